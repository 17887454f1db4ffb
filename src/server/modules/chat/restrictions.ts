import type { ReplyOf } from '#contract/calls.ts';
import { Code } from '#contract/core/codes.ts';
import { messages } from '#messages/chat/server';
import { ChatId } from '#rules/chat/message-ids.ts';
import { MINUTE_MS } from '#rules/core/duration.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { NEWEST, splitPage } from '#server/db/paging.ts';
import type { Tables } from '#server/db/schema.ts';
import type { Trx } from '#server/db/transaction.ts';
import { lockMembers } from '#server/ledger/books.ts';
import type { Platform } from '#server/platform/platform.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { facesOf } from '#server/shared/faces.ts';
import { audiences, push } from './audiences.ts';
import { type Acting, HOST_PAGE, log, notifyHosts } from './host-action.ts';
import { viewRestriction } from './speakers.ts';

interface Sanction {
  readonly memberId: number;
  readonly reason: string;
}

const text = messages.restrictions;

/** Under the member's lock, which sending takes too: nothing is stored after this commits. */
async function setRestriction(trx: Trx, memberId: number, row?: Tables['chatRestrictions']): Promise<void> {
  const member = (await lockMembers(trx, [memberId])).get(memberId);
  if (!member || member.deletedAtMs !== null) throw new Refusal(Code.notFound);
  if (member.isHost) throw new Refusal(Code.accessDenied, text.host);
  if (row) await trx.upsertRows('chatRestrictions', ['memberId'], [row]);
  else await trx.query.deleteFrom('chatRestrictions').where('memberId', '=', memberId).execute();
  push(trx, audiences.member(memberId), { msgId: ChatId.muted, msgData: viewRestriction(row) });
}

export async function mute(
  acting: Acting,
  { memberId, reason, minutes }: Sanction & { minutes: number },
): Promise<void> {
  await setRestriction(acting.trx, memberId, { memberId, reason, untilMs: acting.atMs + minutes * MINUTE_MS });
  await log(acting, { action: 'chat.mute', summary: text.muted({ minutes }), reason, memberId });
}

export async function block(acting: Acting, { memberId, reason }: Sanction): Promise<void> {
  const { trx } = acting;
  await setRestriction(trx, memberId, { memberId, reason, untilMs: null });
  await trx.query
    .updateTable('chatMessages')
    .set({ isHidden: 1 })
    .where('memberId', '=', memberId)
    .where('rid', '!=', `support:${memberId}`)
    .execute();
  push(trx, audiences.everyone, { msgId: ChatId.blocked, msgData: { memberId } });
  notifyHosts(trx, 'report');
  await log(acting, { action: 'chat.block', summary: text.blocked, reason, memberId });
}

export async function lift(acting: Acting, { memberId }: { memberId: number }): Promise<void> {
  await setRestriction(acting.trx, memberId);
  await log(acting, { action: 'chat.lift', summary: text.lifted, memberId });
}

export async function listRestricted(
  { db, clock }: Platform,
  { beforeId = NEWEST }: { beforeId?: number | undefined },
): Promise<ReplyOf<'POST /host/api/v1/chat/restricted'>> {
  const rows = await db.query
    .selectFrom('chatRestrictions')
    .selectAll()
    .where('memberId', '<', beforeId)
    .where((eb) => eb('untilMs', 'is', null).or('untilMs', '>', clock.now()))
    .orderBy('memberId', 'desc')
    .limit(HOST_PAGE + 1)
    .execute();
  const { page, next: nextBeforeId } = splitPage(rows, HOST_PAGE, ({ memberId }) => memberId);
  const faces = await facesOf(
    db,
    page.map(({ memberId }) => memberId),
  );
  const members = page.map(({ memberId, untilMs, reason }) => ({
    member: nonNull(faces.get(memberId)),
    mutedUntilMs: untilMs,
    reason,
  }));
  return { members, nextBeforeId };
}
