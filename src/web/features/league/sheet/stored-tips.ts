import { member } from '#web/lib/pre-info.ts';

// One entry a tip, so that two tabs never overwrite each other's.
const prefix = `tip:${member?.userId}:`;

export const keyOf = (leagueId: number, gameId: number): string => `${prefix}${leagueId}:${gameId}`;

/** The tips that wait on this device, as keys and JSON. */
export const storedTips = (): [string, string][] =>
  Object.entries<string>({ ...localStorage }).filter(([key]) => key.startsWith(prefix));
