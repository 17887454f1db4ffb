import { useEffect } from 'react';
import { ChatId } from '#rules/chat/message-ids.ts';
import { refresh } from '#web/lib/queries.ts';
import { whenOpen } from '#web/lib/socket.ts';
import { useLoggingIn } from '../login.ts';
import { onPush } from '../requests.ts';

export const ROOMS = 'POST /host/api/v1/chat/rooms';
export const REPORTS = 'POST /host/api/v1/chat/reports';
export const RESTRICTED = 'POST /host/api/v1/chat/restricted';
export const THREADS = 'POST /host/api/v1/support/list';

/** Keeps the reports and the support inbox up to date. */
export function useNotifications(): void {
  useLoggingIn();
  useEffect(() => whenOpen(() => refresh(REPORTS, THREADS)), []);
  useEffect(() => onPush(ChatId.notification, ({ kind }) => refresh(kind === 'report' ? REPORTS : THREADS)), []);
}
