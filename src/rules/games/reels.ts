import { drawBelow, type Random } from '../random.ts';

/** A reel, one letter a symbol. It is a loop, and every stop on it is equally likely. */
export type Strip = string;

export const SLOT_ROWS = 3;

/** A stake of this size has one chance in this many fen of winning the pool, and twice the stake twice the chance. */
export const JACKPOT_ODDS_FEN = 20_000_000;

export const symbolAt = (strip: Strip, place: number): string =>
  strip.charAt(((place % strip.length) + strip.length) % strip.length);

/** The place on each reel that shows in the top row. */
export const drawStops = (random: Random, strips: readonly Strip[]): number[] =>
  strips.map(({ length }) => drawBelow(random, length));

export const drawJackpot = (random: Random, stakeFen: number): boolean =>
  drawBelow(random, JACKPOT_ODDS_FEN) < stakeFen;
