import type { Line } from '#rules/betting/line.ts';
import { type DecimalOdds, ODDS_SCALE } from '#rules/betting/odds.ts';
import type { GradedResult } from '#rules/betting/ticket.ts';
import { range } from '#rules/core/collections.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { type GameType, isFootball } from './game-types.ts';
import {
  type Answer,
  answerOf,
  goalTotals,
  gradeAnswer,
  leaderPairs,
  leaders,
  listedScores,
  winningMargins,
} from './grade.ts';
import { type Choice, isHandicap, lineFor, type MarketKind, type MarketType, marketKinds } from './markets.ts';
import type { Score } from './result.ts';
import type { Outcome } from './sport.ts';

export interface PricedChoice extends Choice {
  readonly odds: DecimalOdds;
}

export interface PricedMarket {
  readonly type: MarketType;
  /** The home side's. */
  readonly line: Line | null;
  readonly main: boolean;
  /** The share of a stake that it is expected to lose. */
  readonly margin: number;
  readonly supplied: boolean;
  readonly choices: readonly PricedChoice[];
}

/** The chance of each answer to one type of market. */
export type AnswerChances = ReadonlyMap<Answer, number>;

const ODDS_RANGE = { min: 1010, max: 501_000, step: 10 };
const LINES_OFFERED = 5;
const fewerLines: Partial<Record<MarketType, number>> = { threeWayHandicap: 3, homeTotal: 3, awayTotal: 3 };
const LINES_TRIED = 13;

const sidesByKind: Record<MarketKind, readonly string[]> = {
  winner: leaders,
  handicap: ['home', 'away'],
  total: ['over', 'under'],
  correctScore: [...listedScores.flat(), 'other'],
  bothScore: ['yes', 'no'],
  oddEven: ['odd', 'even'],
  doubleChance: ['home+draw', 'home+away', 'draw+away'],
  halfFull: leaderPairs.flat(),
  threeWayHandicap: leaders,
  totalGoals: goalTotals,
  winningMargin: winningMargins,
  qualify: ['home', 'away'],
  combination: [],
  outright: [],
};

export const sidesOf = (gameType: GameType, type: MarketType): readonly string[] =>
  sidesByKind[marketKinds[type]].filter((side) => side !== 'draw' || isFootball(gameType));

export const hasLine = (type: MarketType): boolean => isHandicap(type) || marketKinds[type] === 'total';

export function answerChances(outcomes: readonly Outcome[], type: MarketType): AnswerChances {
  const chances = new Map<Answer, number>();
  const read = answerOf[type];
  let total = 0;
  for (const outcome of outcomes) if (read(outcome) !== undefined) total += outcome.chance;
  for (const outcome of outcomes) {
    const answer = read(outcome);
    if (answer !== undefined) chances.set(answer, (chances.get(answer) ?? 0) + outcome.chance / total);
  }
  return chances;
}

/** The part of a stake that is paid at the odds, and the part that is handed back. */
export interface Prospect {
  readonly won: number;
  readonly returned: number;
}

export const prospectOfResult: Record<GradedResult, Prospect> = {
  W: { won: 1, returned: 0 },
  LW: { won: 0.5, returned: 0.5 },
  P: { won: 0, returned: 1 },
  LL: { won: 0, returned: 0.5 },
  L: { won: 0, returned: 0 },
};

export function prospectOf(gameType: GameType, choice: Choice, chances: AnswerChances): Prospect {
  const offersDraw = isFootball(gameType);
  let won = 0;
  let returned = 0;
  for (const [answer, chance] of chances) {
    const part = prospectOfResult[gradeAnswer(choice, answer, offersDraw)];
    won += chance * part.won;
    returned += chance * part.returned;
  }
  return { won, returned };
}

/** What a stake of 1 is expected to return. */
export const expectedReturn = ({ won, returned }: Prospect, odds: DecimalOdds): number =>
  (won * odds) / ODDS_SCALE + returned;

/** The price, to the nearest 0.01, that returns all but the margin. There is none for the near-certain or near-impossible. */
export function priceOf({ won, returned }: Prospect, margin: number): DecimalOdds | undefined {
  const odds = Math.round((((1 - margin - returned) / won) * ODDS_SCALE) / ODDS_RANGE.step) * ODDS_RANGE.step;
  return odds >= ODDS_RANGE.min && odds <= ODDS_RANGE.max ? odds : undefined;
}

export interface Pricing {
  readonly gameType: GameType;
  readonly margin: number;
  /** The score of a football match in play. */
  readonly score?: Score | undefined;
}

function priceMarket(
  { gameType, margin }: Pricing,
  type: MarketType,
  line: Line | null,
  chances: AnswerChances,
): PricedMarket {
  const choices: PricedChoice[] = [];
  for (const side of sidesOf(gameType, type)) {
    const choice = { type, side, line: lineFor(type, side, line) };
    const odds = priceOf(prospectOf(gameType, choice, chances), margin);
    if (odds !== undefined) choices.push(Object.assign(choice, { odds }));
  }
  return { type, line, main: line === null, margin, supplied: false, choices };
}

/** A margin's or a total's chances as running sums, so that each line is priced without a pass over them. */
class RunningChances {
  readonly #least: number;
  readonly #below = [0];

  constructor(chances: AnswerChances) {
    const answers = [...chances.keys()] as number[];
    const most = Math.max(...answers);
    this.#least = Math.min(...answers);
    for (let answer = this.#least, total = 0; answer <= most; answer++) {
      total += chances.get(answer) ?? 0;
      this.#below.push(total);
    }
  }

  get median(): number {
    return this.#least + this.#below.findIndex((chance) => chance >= 0.5) - 1;
  }

  below(answer: number): number {
    return this.#below[Math.max(0, answer - this.#least)] ?? 1;
  }
}

/** Only the answer nearest the line can be pushed or halved. Those on one side of it win, and on the other lose. */
function priceTwoWay({ margin, score }: Pricing, type: MarketType, line: Line, running: RunningChances): PricedMarket {
  const isTotal = marketKinds[type] === 'total';
  const scoreAtBet = isTotal ? undefined : score;
  const nearest = Math.round(isTotal ? line : (scoreAtBet ? scoreAtBet[0] - scoreAtBet[1] : 0) - line);
  const [below, notAbove] = [running.below(nearest), running.below(nearest + 1)];
  const choices: PricedChoice[] = [];
  for (const side of sidesByKind[marketKinds[type]]) {
    const choice = { type, side, line: lineFor(type, side, line), scoreAtBet, odds: 0 };
    const { won, returned } = prospectOfResult[gradeAnswer(choice, nearest, true)];
    const beyond = side === 'home' || side === 'over' ? 1 - notAbove : below;
    choice.odds =
      priceOf({ won: beyond + won * (notAbove - below), returned: returned * (notAbove - below) }, margin) ?? 0;
    if (choice.odds > 0) choices.push(choice);
  }
  return { type, line, main: false, margin, supplied: false, choices };
}

const OFFSETS = range(LINES_TRIED).map((index) => index - (LINES_TRIED - 1) / 2);

/** Lines around the median. Football's main markets have quarter lines; the rest have half lines, which cannot push. */
function linesToTry({ gameType, score }: Pricing, type: MarketType, median: number): Line[] {
  const centre = isHandicap(type) ? (score ? score[0] - score[1] : 0) - median : median;
  // A three-way handicap counts the whole match's goals, and at 0 it would repeat the winner market.
  if (type === 'threeWayHandicap') return OFFSETS.map((offset) => offset - median).filter((line) => line !== 0);
  if (isFootball(gameType) && type !== 'homeTotal' && type !== 'awayTotal')
    return OFFSETS.map((offset) => centre + offset / 4);
  // A handicap of half a set, run or point would repeat the winner market.
  return OFFSETS.map((offset) => centre + offset + 0.5).filter((line) => !isHandicap(type) || Math.abs(line) > 0.5);
}

function distanceFromEvens(market: PricedMarket | undefined): number {
  if (!market) return Number.POSITIVE_INFINITY;
  let distance = 0;
  for (const { side, odds } of market.choices)
    if (side !== 'draw') distance += Math.abs(Math.log(odds / ODDS_SCALE - 1));
  return distance;
}

/** Undefined where a side has no price. */
type MarketAt = (line: Line) => PricedMarket | undefined;

/** The line nearest even money. Prices only get further from it on each side, so few lines are tried. */
function mainLine(lines: readonly Line[], marketAt: MarketAt): PricedMarket | undefined {
  const middle = lines.length >> 1;
  let main = marketAt(nonNull(lines[middle]));
  let least = distanceFromEvens(main);
  for (const step of [-1, 1])
    for (let at = middle + step; at >= 0 && at < lines.length; at += step) {
      const market = marketAt(nonNull(lines[at]));
      const distance = distanceFromEvens(market);
      if (distance > least) break;
      // Of two that are as near, the lower.
      if (distance < least || step < 0) [main, least] = [market, distance];
    }
  return main && Object.assign(main, { main: true });
}

/** All of a type's lines, or the main one alone. */
export type Lines = 'all' | 'main';

/** A type's markets in order of their lines. None once its answer is certain. */
export function priceMarkets(
  pricing: Pricing,
  type: MarketType,
  chances: AnswerChances,
  wanted: Lines,
): PricedMarket[] {
  if (chances.size < 2) return [];
  if (!hasLine(type)) {
    const market = priceMarket(pricing, type, null, chances);
    return market.choices.length > 0 ? [market] : [];
  }
  const running = new RunningChances(chances);
  const sideCount = sidesByKind[marketKinds[type]].length;
  const marketAt: MarketAt = (line) => {
    const market =
      sideCount === 2 ? priceTwoWay(pricing, type, line, running) : priceMarket(pricing, type, line, chances);
    return market.choices.length === sideCount ? market : undefined;
  };
  const lines = linesToTry(pricing, type, running.median);
  const main = mainLine(lines, marketAt);
  if (!main) return [];
  if (wanted === 'main') return [main];
  const others = lines
    .flatMap((line) => (line === main.line ? [] : (marketAt(line) ?? [])))
    .sort((a, b) => distanceFromEvens(a) - distanceFromEvens(b));
  return [main, ...others].slice(0, fewerLines[type] ?? LINES_OFFERED).sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
}
