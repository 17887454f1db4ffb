import type { UseQueryResult } from '@tanstack/react-query';
import type { ReplyOf } from '#contract/calls.ts';
import type { ApiError } from './api.ts';
import { member } from './pre-info.ts';
import { useRead } from './queries.ts';

export const MEMBER_INFO = 'POST /site/api/v1/user/member/info';

/** The member's profile, which the shell fetches again on every navigation. A visitor has none. */
export const useMemberInfo = (): UseQueryResult<ReplyOf<typeof MEMBER_INFO>, ApiError> =>
  useRead(MEMBER_INFO, {}, { enabled: member !== null });
