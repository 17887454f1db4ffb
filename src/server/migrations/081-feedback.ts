import type { Generated } from 'kysely';
import type { FeedbackState, FeedbackType } from '#rules/feedback.ts';
import { createTable } from '../platform/db/schema.ts';
import type { Flag } from '../platform/db/tables.ts';
import type { Trx } from '../platform/db/transaction.ts';

// The member's lock covers their threads.
declare module '../platform/db/tables.ts' {
  interface Tables {
    feedback: {
      id: Generated<number>;
      memberId: number;
      type: FeedbackType;
      state: FeedbackState;
      excerpt: string;
      wagerId: number | null;
      promotionId: number | null;
      /** By the member. */
      isUnread: Flag;
      updatedAtMs: number;
    };
    feedbackPosts: {
      id: Generated<number>;
      feedbackId: number;
      /** Whose thread it is, whoever wrote the post. */
      memberId: number;
      isFromHost: Flag;
      content: string;
      /** JSON: the ids of uploads. */
      images: string;
      atMs: number;
    };
  }
}

export async function up(trx: Trx): Promise<void> {
  const owned = { id: 'id', memberId: 'integer -> members' } as const;
  await createTable(
    trx,
    'feedback',
    {
      ...owned,
      type: 'text',
      state: 'text',
      excerpt: 'text',
      wagerId: 'integer?',
      promotionId: 'integer?',
      isUnread: 'integer',
      updatedAtMs: 'integer',
    },
    {
      indexes: [
        ['memberId', 'updatedAtMs', 'id'],
        ['state', 'updatedAtMs', 'id'],
      ],
    },
  );
  await createTable(
    trx,
    'feedbackPosts',
    {
      ...owned,
      feedbackId: 'integer -> feedback',
      isFromHost: 'integer',
      content: 'text',
      images: 'text',
      atMs: 'integer',
    },
    { indexes: [['feedbackId'], ['memberId', 'id']] },
  );
}
