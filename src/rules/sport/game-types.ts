import type { SportVenue } from '../wallet/venues.ts';

/** The specification's codes, and DJ for esports. Ask `traitsOf` what a sport can do instead of comparing codes. */
export const gameTypes = ['FT', 'VF', 'BK', 'TN', 'SK', 'BS', 'VB', 'TT', 'OP', 'DJ', 'FS'] as const;
export type GameType = (typeof gameTypes)[number];

/** The sport of a board, a file or a form that names none. */
export const FOOTBALL = 'FT' satisfies GameType;
/** A champion market, which has runners where a match has two sides. */
export const OUTRIGHT = 'FS' satisfies GameType;

export type TwoSidedType = Exclude<GameType, typeof OUTRIGHT>;

export interface SportTraits {
  readonly venue: SportVenue;
  /** What the main score counts. Frames and maps are sets, and a champion market has no score. */
  readonly scoredIn: 'goals' | 'points' | 'runs' | 'sets' | null;
  /** What the screens call one of its sets. */
  readonly setWord: 'set' | 'frame' | 'map';
  /** A host can type or import its matches. */
  readonly hasRealMatches: boolean;
  /** The winner market has a draw to pick. */
  readonly hasDraws: boolean;
  /** A real result may carry a half-time score. */
  readonly hasHalfTime: boolean;
  /** A real result may carry the score of each set, quarter or inning. */
  readonly hasPeriods: boolean;
  /** A level knock-out match goes to extra time and a shoot-out, which the main score leaves out. */
  readonly hasShootOuts: boolean;
  /** Members of a private league can tip its scores. */
  readonly takesTips: boolean;
  /** The site ships names, crests and ratings for its teams and competitions. */
  readonly hasKnownTeams: boolean;
}

const plain = {
  venue: 'TY',
  setWord: 'frame',
  hasRealMatches: true,
  hasDraws: false,
  hasHalfTime: false,
  hasPeriods: true,
  hasShootOuts: false,
  takesTips: false,
  hasKnownTeams: false,
} as const;
const inSets: SportTraits = { ...plain, scoredIn: 'sets' };
const inGoals: SportTraits = { ...plain, scoredIn: 'goals', hasDraws: true, hasHalfTime: true, hasPeriods: false };

const traits: Record<GameType, SportTraits> = {
  FT: { ...inGoals, hasShootOuts: true, takesTips: true, hasKnownTeams: true },
  VF: { ...inGoals, hasRealMatches: false },
  BK: { ...plain, scoredIn: 'points' },
  BS: { ...plain, scoredIn: 'runs' },
  TN: { ...inSets, setWord: 'set' },
  SK: inSets,
  VB: inSets,
  TT: inSets,
  OP: inSets,
  DJ: { ...inSets, setWord: 'map', venue: 'DJ' },
  FS: { ...plain, scoredIn: null, hasRealMatches: false, hasPeriods: false },
};

export const traitsOf = (gameType: GameType): SportTraits => traits[gameType];

type Ability = Exclude<keyof SportTraits, 'venue' | 'scoredIn' | 'setWord'>;

/** For a query or a menu: `gameTypesThat('takesTips')`. */
export const gameTypesThat = (ability: Ability): GameType[] => gameTypes.filter((each) => traits[each][ability]);

/** It also takes a board's `ALL`. */
export const isOutright = (gameType: GameType | 'ALL'): gameType is typeof OUTRIGHT => gameType === OUTRIGHT;

/** Real or virtual. */
export const isFootball = (gameType: GameType): boolean => traits[gameType].scoredIn === 'goals';

/** The views of the board, and their codes in calls and links. */
export const BoardView = {
  inPlay: 'RB',
  today: 'FT',
  early: 'FU',
  outrightsToday: 'FSFT',
  outrightsEarly: 'FSFU',
} as const;
export type ShowType = (typeof BoardView)[keyof typeof BoardView];
export const showTypes = Object.values(BoardView) as [ShowType, ...ShowType[]];

export const showsOutrights = (showType: ShowType): boolean =>
  showType === BoardView.outrightsToday || showType === BoardView.outrightsEarly;

export const showsToday = (showType: ShowType): boolean =>
  showType === BoardView.today || showType === BoardView.outrightsToday;

/** A scoreboard's `se_now` at the break and at the end. */
export const Phase = { halfTime: 'HT', fullTime: 'FT' } as const;
