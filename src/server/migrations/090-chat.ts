import type { Generated } from 'kysely';
import type { MessageKind, ReportReason, Sticker } from '#rules/chat/messages.ts';
import type { RoomId } from '#rules/chat/rooms.ts';
import type { RoomStatus } from '#rules/chat/speaking.ts';
import { createTable } from '../platform/db/schema.ts';
import type { Flag } from '../platform/db/tables.ts';
import type { Trx } from '../platform/db/transaction.ts';

declare module '../platform/db/tables.ts' {
  interface Tables {
    /** A room has a row once somebody has spoken in it, or the host has changed it. */
    chatRooms: {
      rid: RoomId;
      kind: 'public' | 'league' | 'support';
      matchId: number | null;
      status: RoomStatus;
      /** Messages up to this id are hidden. */
      clearedThroughId: number;
      lastMessageId: number;
      /** A support room in which the member spoke last. */
      isWaiting: Flag;
      usedAtMs: number;
    };
    chatMessages: {
      id: Generated<number>;
      rid: RoomId;
      memberId: number;
      key: string | null;
      kind: MessageKind;
      text: string;
      sticker: Sticker | null;
      wagerId: number | null;
      /** JSON: a score. */
      prediction: string | null;
      /** A removed message keeps its row, so that a late retry cannot bring it back. */
      isHidden: Flag;
      atMs: number;
    };
    chatReports: { messageId: number; memberId: number; reason: ReportReason; isOpen: Flag; atMs: number };
    /** A member whom the host has muted, or with no end, blocked. */
    chatRestrictions: { memberId: number; untilMs: number | null; reason: string };
  }
}

export async function up(trx: Trx): Promise<void> {
  await createTable(
    trx,
    'chatRooms',
    {
      rid: 'text',
      kind: 'text',
      matchId: 'integer?',
      status: 'text',
      clearedThroughId: 'integer',
      lastMessageId: 'integer',
      isWaiting: 'integer',
      usedAtMs: 'integer',
    },
    { primaryKey: ['rid'], indexes: [['kind', 'lastMessageId']] },
  );
  await createTable(
    trx,
    'chatMessages',
    {
      id: 'id',
      rid: 'text',
      memberId: 'integer -> members',
      key: 'text?',
      kind: 'text',
      text: 'text',
      sticker: 'text?',
      wagerId: 'integer?',
      prediction: 'text?',
      isHidden: 'integer',
      atMs: 'integer',
    },
    { unique: [['memberId', 'key']], indexes: [['rid', 'id'], ['memberId', 'id'], ['atMs']] },
  );
  await createTable(
    trx,
    'chatReports',
    { messageId: 'integer', memberId: 'integer -> members', reason: 'text', isOpen: 'integer', atMs: 'integer' },
    { primaryKey: ['messageId', 'memberId'], indexes: [['isOpen', 'messageId'], ['memberId'], ['atMs']] },
  );
  await createTable(
    trx,
    'chatRestrictions',
    { memberId: 'integer -> members', untilMs: 'integer?', reason: 'text' },
    { primaryKey: ['memberId'] },
  );
}
