import type { Text } from '#rules/core/language.ts';
import type { Fen } from '#rules/core/money.ts';
import type { Random } from '#rules/core/random.ts';
import type { CasinoVenue } from '#rules/wallet/venues.ts';

/** Stakes are whole yuan and pay tables are in hundredths, so no return is ever rounded. */
export const STAKE_UNIT_FEN = 100;
export const MIN_ROUND_MS = 2500;
/** How many times a member can put chips on one shared round. */
export const MAX_BETS_PER_ROUND = 20;
/** The most that a member can win from the house in a day: 600,000 dollars at 7 play yuan. */
export const DAILY_WIN_CAP_FEN = 420_000_000;
/** The part of each stake on a jackpot game that goes to the pool. */
export const JACKPOT_SHARE_PERCENT = 1;
/** Each fen staked has one chance in this many of winning the pool. */
export const JACKPOT_ODDS_FEN = 20_000_000;

export interface Edge {
  readonly percent: number;
  /** Half the 95% interval of a simulated figure. An exact figure has none. */
  readonly margin?: number;
}
export type Edges = Readonly<Record<string, Edge>>;

/** How far a stake's result strays from its mean. */
export interface Spread {
  /** Of a return above the stake. */
  readonly profitChance: number;
  /** For a stake of 1. */
  readonly variance: number;
}
export type Spreads = Readonly<Record<string, Spread>>;

/** What a member is told before they stake. */
export interface Outlook {
  readonly profitChance: number;
  /** Not rounded. Below zero for a move that gains on average, such as doubling a good hand. */
  readonly expectedLossFen: number;
  /** The chance comes from a simulation. */
  readonly isEstimate?: boolean;
}

interface GameInfo {
  readonly id: string;
  readonly venue: CasinoVenue;
  /** Its place in its venue's list. */
  readonly order: number;
  readonly name: Text;
  readonly tagline: Text;
  readonly rules: readonly Text[];
  /** The output of `measureEdges`, stored so that no page or server waits for it. */
  readonly edges: Edges;
  /** Under the same keys as `edges`. */
  readonly betNames: Readonly<Record<string, Text>>;
  /** For a solo game, the opening stake; for a table, one member's chips in one round. */
  readonly maxStakeFen: Fen;
}

export interface Bet {
  readonly stakeFen: Fen;
  /** What the member chose besides the stake, in the game's own words. */
  readonly picks: readonly string[];
}

interface Price {
  readonly riskFen: Fen;
  /** No way of playing the round wins more than this. */
  readonly bestWinFen: Fen;
  /** A key of `edges`. */
  readonly edge: string;
}

export interface Offer {
  readonly move: string;
  /** A move with a cost is a further stake. */
  readonly costFen: Fen;
}

/** A hand that waits for the member. Its first offer is free, and is taken for one who never comes back. */
export interface Turn<Shown> {
  readonly shown: Shown;
  readonly offers: readonly Offer[];
}

export interface Ending<Shown> {
  readonly shown: Shown;
  /** One for each stake, in the order in which they were placed. */
  readonly returnsFen: readonly Fen[];
  readonly winsJackpot?: boolean;
}

/** `Shown` is all that leaves the server, so it holds no hidden card. */
interface Solo<Shown> extends GameInfo {
  readonly hasJackpot?: boolean;
  /** Undefined for picks that the game does not offer. */
  price(bet: Bet): Price | undefined;
  /** Of a bet that has a price, for each fen at risk, and apart from any jackpot. */
  spread(bet: Bet): Spread;
  describe(shown: Shown): Text;
}

export interface InstantGame<Shown = unknown> extends Solo<Shown> {
  readonly kind: 'instant';
  play(random: Random, bet: Bet): Ending<Shown>;
}

export type Deal<Shown> = Generator<Turn<Shown>, Ending<Shown>, string>;

export interface HandGame<Shown = unknown> extends Solo<Shown> {
  readonly kind: 'hand';
  readonly moveNames: Readonly<Record<string, Text>>;
  /** Yields each turn, and is sent back the offer that the member took. */
  deal(random: Random, bet: Bet): Deal<Shown>;
  /** The moves that are bets of their own, under the same keys as in `edges`. */
  readonly sideBets?: Spreads;
  /** The hand in play, its earlier stake included, if the member pays for this move. It uses only what they can see. */
  outlookAfter(shown: Shown, move: string, stakeFen: Fen): Outlook;
  /** The play that `edges` assumes. It has a cost only where `outlookAfter` values the whole round. */
  bestMove(turn: Turn<Shown>): string;
}

/** A place on a layout that takes chips. */
export interface Spot<Outcome = unknown> {
  readonly id: string;
  readonly name: Text;
  /** The two halves of its name, for a board that prints the first once for a whole row. */
  readonly parts?: readonly [row: Text, pick: Text];
  /** A key of `edges`. */
  readonly edge: string;
  /** For a draw of several numbers: the places that it reads. */
  readonly places?: readonly number[];
  /** The highest value of `returns`. */
  readonly best: number;
  /** What a yuan staked here returns, in fen, the stake included. */
  returns(outcome: Outcome): number;
}

export type Visit<Outcome> = (outcome: Outcome, weight: number) => void;

/** Shared rounds on a timetable: live tables and lottery draws. */
export interface TableGame<Outcome = unknown> extends GameInfo {
  readonly kind: 'table';
  readonly roundMs: number;
  readonly bettingMs: number;
  readonly spots: ReadonlyMap<string, Spot<Outcome>>;
  draw(random: Random): Outcome;
  /** Visits every outcome that these spots can tell apart. A visitor must not keep it: it may be reused. */
  eachOutcome(spots: readonly Spot<Outcome>[], visit: Visit<Outcome>): void;
  /** Spots that read more places than this have too many outcomes to visit. */
  readonly maxPlaces?: number;
  describe(outcome: Outcome): Text;
}

export type SoloGame<Shown = unknown> = InstantGame<Shown> | HandGame<Shown>;
export type Game = SoloGame | TableGame;
