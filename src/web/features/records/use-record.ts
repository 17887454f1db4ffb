import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import type { CallName, InputOf, ReplyOf } from '#contract/calls.ts';
import type { ApiError } from '#web/lib/api.ts';
import { useLedgerRefresh } from '#web/lib/ledger-changes.ts';
import { usePages } from '#web/lib/pages.ts';
import { useRead } from '#web/lib/queries.ts';

interface Page {
  readonly next: string | null;
}

/** A list's pages and its totals under one filter, kept current by push. */
export function useRecord<List extends CallName, Total extends CallName>(
  list: List,
  total: Total,
  filter: InputOf<List> & InputOf<Total>,
): { pages: UseInfiniteQueryResult<ReplyOf<List>[], ApiError>; totals: ReplyOf<Total> | undefined } {
  useLedgerRefresh(list, total);
  const pages = usePages(list, filter, (last) => {
    const { next } = last as Page;
    return next === null ? null : ({ before: next } as unknown as InputOf<List>);
  });
  return { pages, totals: useRead(total, filter).data };
}
