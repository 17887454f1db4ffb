export const LIST = 'POST /game/api/v1/league/list';
export const TABLE = 'POST /game/api/v1/league/table';
export const ROUNDS = 'POST /game/api/v1/league/rounds';
export const CHART = 'POST /game/api/v1/league/chart';
export const MATCHES = 'POST /game/api/v1/league/matches';
export const PICKS = 'POST /game/api/v1/league/picks';

export const leaguePath = ({ leagueId }: { leagueId: number }): string => `/league/${leagueId}`;
export const invitationPath = (code: string): string => `/league/join?icode=${encodeURIComponent(code)}`;
