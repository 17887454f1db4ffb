import type { LeagueMode } from '../terms.ts';
import { bankroll } from './bankroll.ts';
import { margin } from './margin.ts';
import type { Mode } from './mode.ts';
import { tipping } from './tipping.ts';
import { winner } from './winner.ts';

export const modes: Readonly<Record<LeagueMode, Mode>> = { bankroll, tipping, winner, margin };

/** Whether members place tickets from a bankroll, in place of tips. */
export const hasBankrolls = (mode: LeagueMode): boolean => !modes[mode].tips;

/** Whether a tip made in one mode says enough to stand in another. */
export const tipCarries = (from: LeagueMode, to: LeagueMode): boolean =>
  (modes[from].tips?.detail ?? 0) >= (modes[to].tips?.detail ?? Number.POSITIVE_INFINITY);
