import type { Generated } from 'kysely';
import { createTable } from '../platform/db/schema.ts';
import type { Flag } from '../platform/db/tables.ts';
import type { Trx } from '../platform/db/transaction.ts';

declare module '../platform/db/tables.ts' {
  interface Tables {
    /** Append-only: nothing updates or deletes a row. */
    hostLog: {
      id: Generated<number>;
      /** Null for a command run on the server. */
      hostId: number | null;
      action: string;
      /** JSON: the sentence in both languages. */
      summary: string;
      reason: string | null;
      isPublic: Flag;
      /** Whom it concerns. The name is looked up on reading, so that a deleted member's is gone. */
      memberId: number | null;
      matchId: number | null;
      /** Set for a result or a void, whose effect on each member is in `resultEffects`. */
      resultVersion: number | null;
      atMs: number;
    };
  }
}

export async function up(trx: Trx): Promise<void> {
  await createTable(
    trx,
    'hostLog',
    {
      id: 'id',
      hostId: 'integer? -> members',
      action: 'text',
      summary: 'text',
      reason: 'text?',
      isPublic: 'integer',
      memberId: 'integer?',
      matchId: 'integer?',
      resultVersion: 'integer?',
      atMs: 'integer',
    },
    { indexes: [['isPublic', 'id'], ['matchId']] },
  );
}
