import type { GradedResult } from '#rules/betting/ticket.ts';
import type { ResultChances } from '#rules/betting/ticket-chances.ts';
import { type GameType, isFootball, type TwoSidedType } from './game-types.ts';
import { gradeAnswer, gradePicks } from './grade.ts';
import { type Choice, isOnPeriod, type MarketType, picksOf } from './markets.ts';
import { type AnswerChances, answerChances } from './pricing.ts';
import type { Forecast, Outcome, Play, Sport } from './sport.ts';

/** Outcomes that state the facts which a type of market asks about. */
export type OutcomesFor = (type: MarketType) => readonly Outcome[];

/** What may yet happen in one match. Each part is worked out when first asked for, so a board pays only for its own. */
export class Distribution {
  readonly #answers = new Map<MarketType, AnswerChances>();

  constructor(
    readonly gameType: GameType,
    private readonly outcomesFor: OutcomesFor,
  ) {}

  /** A champion market: each runner's share of a win. */
  static ofShares(gameType: GameType, shares: readonly number[]): Distribution {
    const distribution = new Distribution(gameType, () => []);
    distribution.#answers.set('outright', new Map(shares.map((share, runner) => [String(runner), share])));
    return distribution;
  }

  /** A board asks once for each of a thousand matches, and so does not `keep` them. */
  answers(type: MarketType, keep = true): AnswerChances {
    const chances = this.#answers.get(type) ?? answerChances(this.outcomesFor(type), type);
    if (keep) this.#answers.set(type, chances);
    return chances;
  }

  /** Undefined if nothing here answers the choice's market. */
  chancesOf(choice: Choice): ResultChances | undefined {
    if (choice.type === 'combination') return this.#chancesOfAll(picksOf(choice.side));
    const answers = this.answers(choice.type);
    if (answers.size === 0) return undefined;
    const chances: Partial<Record<GradedResult, number>> = {};
    for (const [answer, chance] of answers) {
      const result = gradeAnswer(choice, answer, isFootball(this.gameType));
      if (result !== 'L') chances[result] = (chances[result] ?? 0) + chance;
    }
    return chances;
  }

  #chancesOfAll(picks: readonly Choice[]): ResultChances | undefined {
    let [won, all] = [0, 0];
    for (const outcome of this.outcomesFor(picks.some(({ type }) => isOnPeriod(type)) ? 'halfFull' : 'correctScore')) {
      all += outcome.chance;
      if (gradePicks(picks, outcome) === 'W') won += outcome.chance;
    }
    return all > 0 ? { W: won / all } : undefined;
  }
}

/** A list of outcomes is long, so it is kept only while it is in use, and made again after that. */
export function keptWhileUsed(make: () => readonly Outcome[], first?: readonly Outcome[]): () => readonly Outcome[] {
  let kept = first && new WeakRef(first);
  return () => {
    const outcomes = kept?.deref() ?? make();
    kept = new WeakRef(outcomes);
    return outcomes;
  };
}

/** A sport's own outlook from a state. */
export function modelledOutcomes(sport: Sport, state: Play, forecast: Forecast): OutcomesFor {
  const kept: (() => readonly Outcome[])[] = [];
  return (type) => {
    const short = sport.shortOutlook?.(state, forecast, type);
    if (short) return short;
    const byPeriod = isOnPeriod(type);
    const outcomes = kept[Number(byPeriod)] ?? keptWhileUsed(() => sport.outlook(state, forecast, byPeriod));
    kept[Number(byPeriod)] = outcomes;
    return outcomes();
  };
}

export const modelled = (gameType: TwoSidedType, sport: Sport, state: Play, forecast: Forecast): Distribution =>
  new Distribution(gameType, modelledOutcomes(sport, state, forecast));
