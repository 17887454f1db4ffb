import type { Generated } from 'kysely';
import type { LetterCategory } from '#rules/letters.ts';
import { createTable } from '../platform/db/schema.ts';
import type { Flag } from '../platform/db/tables.ts';
import type { Trx } from '../platform/db/transaction.ts';

declare module '../platform/db/tables.ts' {
  interface Tables {
    letters: {
      id: Generated<number>;
      /** Null for a letter to every member, whose state is in `letterMarks`. */
      memberId: number | null;
      category: LetterCategory;
      /** Names a settlement notice, which grows through its day. */
      digestKey: string | null;
      /** JSON: the words in both languages, or a notice's totals. */
      content: string;
      isRead: Flag;
      atMs: number;
    };
    /** The member has read, and perhaps deleted, a letter to everyone. */
    letterMarks: { memberId: number; letterId: number; isDeleted: Flag; letterAtMs: number };
  }
}

export async function up(trx: Trx): Promise<void> {
  await createTable(
    trx,
    'letters',
    {
      id: 'id',
      memberId: 'integer?',
      category: 'text',
      digestKey: 'text?',
      content: 'text',
      isRead: 'integer',
      atMs: 'integer',
    },
    { unique: [['digestKey']], indexes: [['memberId', 'atMs', 'id'], ['atMs']] },
  );
  await createTable(
    trx,
    'letterMarks',
    { memberId: 'integer -> members', letterId: 'integer', isDeleted: 'integer', letterAtMs: 'integer' },
    { primaryKey: ['memberId', 'letterId'], indexes: [['letterAtMs']] },
  );
}
