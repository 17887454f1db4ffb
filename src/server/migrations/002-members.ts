import type { Generated } from 'kysely';
import { createTable } from '../platform/db/schema.ts';
import type { Flag } from '../platform/db/tables.ts';
import type { Trx } from '../platform/db/transaction.ts';

declare module '../platform/db/tables.ts' {
  interface Tables {
    /** Every stake locks and reads this row, so it holds only what a stake needs. */
    members: {
      id: Generated<number>;
      name: string;
      /** The name in lower case: two names may not differ by case alone. */
      nameKey: string;
      isHost: Flag;
      autoTransfer: Flag;
      /** Set while the host has frozen the account. */
      frozenReason: string | null;
      createdAtMs: number;
    };
    credentials: { memberId: number; passwordHash: string };
    logins: { id: Generated<number>; memberId: number; tokenDigest: string; createdAtMs: number; expiresAtMs: number };
  }
}

export async function up(trx: Trx): Promise<void> {
  await createTable(
    trx,
    'members',
    {
      id: 'id',
      name: 'text',
      nameKey: 'text',
      isHost: 'integer',
      autoTransfer: 'integer',
      frozenReason: 'text?',
      createdAtMs: 'integer',
    },
    { unique: [['nameKey']] },
  );
  await createTable(
    trx,
    'credentials',
    { memberId: 'integer -> members', passwordHash: 'text' },
    { primaryKey: ['memberId'] },
  );
  await createTable(
    trx,
    'logins',
    { id: 'id', memberId: 'integer -> members', tokenDigest: 'text', createdAtMs: 'integer', expiresAtMs: 'integer' },
    { unique: [['tokenDigest']], indexes: [['memberId']] },
  );
}
