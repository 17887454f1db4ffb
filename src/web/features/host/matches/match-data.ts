import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import type { InputOf, ReplyOf } from '#contract/calls.ts';
import { usePages } from '#web/lib/pages.ts';
import { refresh } from '#web/lib/queries.ts';
import { toast } from '#web/lib/toast.ts';

const LIST = 'POST /host/api/v1/matches/list';
export const DETAIL = 'POST /host/api/v1/matches/detail';

export type Detail = ReplyOf<typeof DETAIL>;

export const useMatches = (query: InputOf<typeof LIST>): UseInfiniteQueryResult<ReplyOf<typeof LIST>[]> =>
  usePages(LIST, query, ({ next }) => next && { after: next });

export const hostMatchPath = (gameId: number): string => `/host/matches?match=${gameId}`;

/** After any change to a match. */
export function showChanged(message: string): Promise<void> {
  toast(message, 'success');
  return refresh(LIST, DETAIL, 'POST /host/api/v1/log/list', 'GET /game/api/v1/sport/competitions');
}
