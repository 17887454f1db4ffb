import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import type { InputOf, ReplyOf } from '#contract/calls.ts';
import { instantOf } from '#rules/calendar.ts';
import { usePages } from '#web/lib/pages.ts';
import { site } from '#web/lib/pre-info.ts';
import { refresh } from '#web/lib/queries.ts';
import { showDateTime } from '#web/lib/time.ts';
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

/** A `datetime-local` input's value, on the site's clock whatever zone this device is in. */
export const toTimeInput = (atMs: number): string => showDateTime(atMs).slice(0, 16).replace(' ', 'T');

export function fromTimeInput(value: string): number {
  const [day = '', hours, minutes] = value.split(/[T:]/);
  return instantOf(day, site.timeZone, Number(hours) * 60 + Number(minutes));
}
