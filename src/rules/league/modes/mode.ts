import type { Fen } from '#rules/core/money.ts';
import type { GameType } from '#rules/sport/game-types.ts';
import type { Score } from '#rules/sport/result.ts';
import type { Season, Terms, TipPoints } from '../terms.ts';

/** How near a tip came. All but `miss` name an entry of the league's points. */
export type Grade = keyof TipPoints | 'miss';

/** Every kind of tip is stored as a score, so one table, call and scorer serve them all. */
export interface TipRules {
  /** A tip can be copied to a mode whose detail is no greater: a score implies a margin, and a margin a winner. */
  readonly detail: number;
  /** The highest number that a stored tip may hold. */
  readonly highest: number;
  /** Keeps what the mode asks about, such as `[2, 0]` for the margin of 3–1. */
  reduce(score: Score): Score;
  grade(tip: Score, result: Score, terms: Pick<Terms, 'closeMargin'>): Grade;
  /** The grade that breaks ties in the table. */
  readonly best: Grade;
}

export interface Grant {
  /** What every member should have been given by now, whenever they joined. */
  readonly totalFen: Fen;
  /** When that next rises. */
  readonly nextAtMs: number | null;
}

export interface TermsCheck {
  readonly field: string;
  /** Names a message in the league's rules catalogue. */
  readonly problem: 'bankroll' | 'weekly' | 'allIn' | 'minStake' | 'points' | 'outcomePoints';
  holds(terms: Terms): boolean;
}

/** A way to play a league. To add one, write a file like these and name it in `leagueModes`. The type checker then asks for its screens. */
export interface Mode {
  readonly checks: readonly TermsCheck[];
  /** Absent where members place tickets instead. */
  readonly tips?: TipRules;
  covers(gameType: GameType): boolean;
  grantAt(terms: Terms, season: Season, nowMs: number): Grant;
  /** The score of a latecomer who starts level with the last member. */
  levelWith(lowestScore: number): number;
}

export const marginOf = ([home, away]: Score): number => home - away;

/** 0 for a home win, 1 for a draw and 2 for an away win: an index into chances and splits. */
export const outcomeOf = (score: Score): 0 | 1 | 2 => (1 - Math.sign(marginOf(score))) as 0 | 1 | 2;

/** The smallest score with this margin. */
export const scoreOfMargin = (margin: number): Score => [Math.max(0, margin), Math.max(0, -margin)];

/** What the modes that are played for points share. */
export const forPoints = {
  grantAt: () => ({ totalFen: 0, nextAtMs: null }),
  levelWith: (lowestScore) => lowestScore,
} as const satisfies Partial<Mode>;

export const pointsDescend: TermsCheck = {
  field: 'points',
  problem: 'points',
  holds: ({ points: { exact, difference, outcome } }) => exact >= Math.max(1, difference) && difference >= outcome,
};
