import type { GradedResult } from '../ticket.ts';
import { type Choice, type MarketType, marketKinds } from './markets.ts';
import type { Score } from './result.ts';

/** What markets are settled on. A margin is home less away. A fact that is not known is left out. */
export interface Facts {
  /** 1 for home, 0 for a draw and -1 for away. */
  readonly winner?: number | undefined;
  readonly margin?: number | undefined;
  readonly total?: number | undefined;
  readonly halfMargin?: number;
  readonly halfTotal?: number;
  readonly secondHalfMargin?: number;
  readonly secondHalfTotal?: number;
  readonly lastQuarterMargin?: number;
  readonly lastQuarterTotal?: number;
}

export const factsOfScore = ([home, away]: Score): Facts => ({
  winner: Math.sign(home - away),
  margin: home - away,
  total: home + away,
});

/** A correct score with more goals than this for either side is `other`. */
export const MAX_LISTED_GOALS = 4;

function correctScoreOf(margin: number, total: number): string {
  const score = [(total + margin) / 2, (total - margin) / 2];
  return Math.max(...score) > MAX_LISTED_GOALS ? 'other' : score.join('-');
}

const leaderOf = (margin: number): string => (margin === 0 ? 'draw' : margin > 0 ? 'home' : 'away');

/** The side that wins, or the number to set against a line. */
export type Answer = string | number;

const known = (fact: number | undefined, read: (value: number) => Answer | undefined): Answer | undefined =>
  fact === undefined ? undefined : read(fact);

export const answerOf: Record<MarketType, (facts: Facts) => Answer | undefined> = {
  winner: (facts) => known(facts.winner, leaderOf),
  handicap: (facts) => facts.margin,
  total: (facts) => facts.total,
  halfWinner: (facts) => known(facts.halfMargin, leaderOf),
  halfHandicap: (facts) => facts.halfMargin,
  halfTotal: (facts) => facts.halfTotal,
  secondHalfHandicap: (facts) => facts.secondHalfMargin,
  secondHalfTotal: (facts) => facts.secondHalfTotal,
  lastQuarterHandicap: (facts) => facts.lastQuarterMargin,
  lastQuarterTotal: (facts) => facts.lastQuarterTotal,
  correctScore: (facts) =>
    known(facts.margin, (margin) => known(facts.total, (total) => correctScoreOf(margin, total))),
  bothScore: (facts) =>
    known(facts.margin, (margin) => known(facts.total, (total) => (total > Math.abs(margin) ? 'yes' : 'no'))),
  oddEven: (facts) => known(facts.total, (total) => (total % 2 === 1 ? 'odd' : 'even')),
  doubleChance: (facts) => known(facts.winner, leaderOf),
  halfFull: (facts) =>
    known(facts.halfMargin, (half) => known(facts.winner, (full) => `${leaderOf(half)}/${leaderOf(full)}`)),
  outright: () => undefined,
};

function gradeLead(lead: number): GradedResult {
  if (lead === 0) return 'P';
  if (Math.abs(lead) === 0.25) return lead > 0 ? 'LW' : 'LL';
  return lead > 0 ? 'W' : 'L';
}

/** Where the sport's winner market has no draw to pick, a tie returns the stake. */
export function gradeAnswer(
  { type, side, line, scoreAtBet }: Choice,
  answer: Answer,
  offersDraw: boolean,
): GradedResult {
  if (typeof answer === 'string') {
    if (answer === 'draw' && !offersDraw) return 'P';
    return (type === 'doubleChance' ? side.includes(answer) : side === answer) ? 'W' : 'L';
  }
  if (marketKinds[type] === 'total') return gradeLead((answer - (line ?? 0)) * (side === 'over' ? 1 : -1));
  const margin = scoreAtBet ? answer - scoreAtBet[0] + scoreAtBet[1] : answer;
  return gradeLead((side === 'home' ? margin : -margin) + (line ?? 0));
}

/** Undefined while the fact that the market needs is not known. */
export function gradeChoice(choice: Choice, facts: Facts, offersDraw = true): GradedResult | undefined {
  const answer = answerOf[choice.type](facts);
  return answer === undefined ? undefined : gradeAnswer(choice, answer, offersDraw);
}
