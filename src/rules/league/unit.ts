import type { LeagueMode } from './terms.ts';

type Unit = 'money' | 'points';

// Apart from the modes, so that a page can show a score without loading their rules.
const units: Readonly<Record<LeagueMode, Unit>> = {
  bankroll: 'money',
  tipping: 'points',
  winner: 'points',
  margin: 'points',
};

/** Scores are fen won or lost, or whole points. */
export const unitOf = ({ mode }: { mode: LeagueMode }): Unit => units[mode];
