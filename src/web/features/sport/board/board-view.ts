import type { Day } from '#rules/core/calendar.ts';
import { parseId } from '#rules/core/id.ts';
import { BoardView, FOOTBALL, type GameType, gameTypes, type ShowType, showTypes } from '#rules/sport/game-types.ts';

const pages = ['board', 'favourites', 'results', 'tables', 'bets'] as const;

/** What the sports screen shows. It lives in the address, so links and the back button work. */
export interface ScreenView {
  readonly page: (typeof pages)[number];
  readonly gameType: GameType | 'ALL';
  readonly showType: ShowType;
  readonly date: Day | undefined;
  /** The competition shortcut, which the address calls `leagueId`. */
  readonly competitionId: number | undefined;
  /** The competition filter. Empty, it lets every competition through. */
  readonly only: readonly number[];
  /** A match page, over the rest. */
  readonly match: number | undefined;
}

const defaults = { page: 'board', gameType: FOOTBALL, showType: BoardView.today } as const;

const isDay = (written: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(written) && new Date(written).toJSON()?.startsWith(written) === true;

/** Whatever is not understood takes its default. */
export function parseView(params: URLSearchParams): ScreenView {
  const date = params.get('date') ?? '';
  return {
    page: pages.find((page) => page === params.get('page')) ?? defaults.page,
    gameType: (['ALL', ...gameTypes] as const).find((type) => type === params.get('gameType')) ?? defaults.gameType,
    showType: showTypes.find((type) => type === params.get('showType')) ?? defaults.showType,
    date: isDay(date) ? date : undefined,
    competitionId: parseId(params.get('leagueId')),
    only: (params.get('only') ?? '').split('-').flatMap((id) => parseId(id) ?? []),
    match: parseId(params.get('match')),
  };
}

export function formatView({ competitionId, only, match, ...board }: ScreenView): string {
  const fields = Object.entries({ ...board, leagueId: competitionId, only: only.join('-'), match });
  const said = fields.filter(([name, value]) => value && value !== defaults[name as keyof typeof defaults]);
  return `?${new URLSearchParams(said.map(([name, value]) => [name, String(value)]))}`;
}

/**
 * A new sport, view, date or competition clears the competition filter, and any view but the early one also returns to
 * football with no date. What the change itself names wins over these resets.
 */
export function changeView(view: ScreenView, change: Partial<ScreenView>): ScreenView {
  const names = (...fields: (keyof ScreenView)[]) => fields.some((field) => field in change);
  return {
    ...view,
    match: undefined,
    ...(names('gameType', 'showType', 'date', 'competitionId') && { only: [] }),
    ...(names('gameType', 'showType') && { competitionId: undefined }),
    ...(change.showType && change.showType !== BoardView.early && { gameType: defaults.gameType, date: undefined }),
    ...(change.page && change.page !== view.page && { date: undefined, competitionId: undefined }),
    ...change,
  };
}
