import type { TableGame } from './game.ts';

// Round n of a table starts n round-lengths after 1970, so every process knows the timetable without storing it.
type Timed = Pick<TableGame, 'roundMs' | 'bettingMs'>;

export const roundAt = ({ roundMs }: Timed, atMs: number): number => Math.floor(atMs / roundMs);

export const closingOf = ({ roundMs, bettingMs }: Timed, round: number): number => round * roundMs + bettingMs;

export const endOf = ({ roundMs }: Timed, round: number): number => (round + 1) * roundMs;

export const lastClosedAt = (game: Timed, atMs: number): number => roundAt(game, atMs - game.bettingMs);
