/** The spec's codes, and DJ for esports. FS is a champion (outright) market. */
export const gameTypes = ['FT', 'VF', 'BK', 'TN', 'SK', 'BS', 'VB', 'TT', 'OP', 'DJ', 'FS'] as const;
export type GameType = (typeof gameTypes)[number];
export type TwoSidedType = Exclude<GameType, 'FS'>;

/** In-play, today, early, champion today and champion early. */
export const showTypes = ['RB', 'FT', 'FU', 'FSFT', 'FSFU'] as const;
export type ShowType = (typeof showTypes)[number];

export const isFootball = (gameType: GameType): boolean => gameType === 'FT' || gameType === 'VF';
