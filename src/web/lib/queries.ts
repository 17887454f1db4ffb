import { QueryClient, type UseQueryOptions, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { CallName, InputOf, ReplyOf } from '#contract/calls.ts';
import { type ApiError, api } from './api.ts';

// `api` retries what is worth retrying.
export const queryClient = new QueryClient({ defaultOptions: { queries: { retry: false, staleTime: 5000 } } });

type ReadOptions<Name extends CallName> = Omit<UseQueryOptions<ReplyOf<Name>, ApiError>, 'queryKey' | 'queryFn'>;

/** A cached read. Its query key is `[name, input]`. */
export function useRead<Name extends CallName>(
  name: Name,
  input: InputOf<Name>,
  options?: ReadOptions<Name>,
): UseQueryResult<ReplyOf<Name>, ApiError> {
  return useQuery({ ...options, queryKey: [name, input], queryFn: () => api(name, input) });
}

/** Marks these calls' cached reads as old, and fetches again those on screen. */
export async function refresh(...names: CallName[]): Promise<void> {
  await Promise.all(names.map((name) => queryClient.invalidateQueries({ queryKey: [name] })));
}
