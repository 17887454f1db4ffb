import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { LoadMore } from '#web/ui/load-more.tsx';
import { EmptyState, QueryState } from '#web/ui/states.tsx';

interface PagedListProps<Item> {
  readonly query: UseInfiniteQueryResult<unknown> & { readonly data: { list: Item[] }[] | undefined };
  readonly empty: string;
  readonly children: (item: Item) => ReactNode;
}

export const nextPage = ({ next }: { next: string | null }): { before: string } | null =>
  next ? { before: next } : null;

export function PagedList<Item extends { id: number }>({ query, empty, children }: PagedListProps<Item>): ReactNode {
  return (
    <QueryState<{ list: Item[] }[]>
      query={query}
      isEmpty={([first]) => first?.list.length === 0}
      empty={<EmptyState title={empty} />}
    >
      {(pages) => (
        <>
          <ul className="divide-y">
            {pages
              .flatMap(({ list }) => list)
              .map((item) => (
                <li key={item.id}>{children(item)}</li>
              ))}
          </ul>
          <LoadMore query={query} />
        </>
      )}
    </QueryState>
  );
}
