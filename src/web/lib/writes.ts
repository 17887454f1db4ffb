import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import type { CallName, InputOf, ReplyOf } from '#contract/calls.ts';
import { type ApiError, api } from './api.ts';
import { refresh } from './queries.ts';
import { toast, toastError } from './toast.ts';

interface WriteOptions<Name extends CallName> {
  /** The reads that this write makes old. */
  readonly refreshes?: readonly CallName[];
  /** A toast for success. */
  readonly done?: string;
  readonly onSuccess?: (reply: ReplyOf<Name>, input: InputOf<Name>) => void;
  /** By default the refusal is a toast. */
  readonly onError?: (error: ApiError) => void;
}

export function useWrite<Name extends CallName>(
  name: Name,
  { refreshes = [], done, onSuccess, onError = toastError }: WriteOptions<Name> = {},
): UseMutationResult<ReplyOf<Name>, ApiError, InputOf<Name>> {
  return useMutation({
    // Offline, a write fails at once. It must not wait and then act by surprise.
    networkMode: 'always',
    mutationFn: (input: InputOf<Name>) => api(name, input),
    onError,
    onSuccess(reply, input) {
      if (done) toast(done, 'success');
      onSuccess?.(reply, input);
      return refresh(...refreshes);
    },
  });
}
