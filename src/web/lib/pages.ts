import { type UseInfiniteQueryResult, useInfiniteQuery } from '@tanstack/react-query';
import type { CallName, InputOf, ReplyOf } from '#contract/calls.ts';
import { type ApiError, api } from './api.ts';

/** A list that pages by key; `data` is the replies so far. `next` gives the input fields for the page after a reply. */
export function usePages<Name extends CallName>(
  name: Name,
  input: InputOf<Name>,
  next: (last: ReplyOf<Name>) => Partial<InputOf<Name>> | null,
): UseInfiniteQueryResult<ReplyOf<Name>[], ApiError> {
  return useInfiniteQuery({
    queryKey: [name, input, 'pages'],
    initialPageParam: {},
    queryFn: ({ pageParam }) => api(name, Object.assign({}, input, pageParam)),
    getNextPageParam: (last: ReplyOf<Name>): object | null => next(last),
    select: ({ pages }) => pages,
  });
}
