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
      /** The member's own limits as JSON. Null until they set one, so that other members' stakes read nothing more. */
      limits: string | null;
      /** The end of a time-out or self-exclusion. */
      breakUntilMs: number | null;
      /** The end of the day without stakes that follows a reset with the host's help. */
      heldUntilMs: number | null;
      createdAtMs: number;
      /** A deleted member keeps this row, under a neutral name, so that the ledger stays whole. */
      deletedAtMs: number | null;
    };
    credentials: { memberId: number; passwordHash: string; secondPasswordHash: string | null };
    /** Browsers in which the member has logged in, by the digest of their device cookie. */
    devices: {
      id: Generated<number>;
      memberId: number;
      digest: string;
      label: string;
      network: string;
      lastLoginAtMs: number;
    };
    logins: {
      id: Generated<number>;
      memberId: number;
      deviceId: number | null;
      tokenDigest: string;
      createdAtMs: number;
      expiresAtMs: number;
    };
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
      limits: 'text?',
      breakUntilMs: 'integer?',
      heldUntilMs: 'integer?',
      createdAtMs: 'integer',
      deletedAtMs: 'integer?',
    },
    { unique: [['nameKey']] },
  );
  await createTable(
    trx,
    'credentials',
    { memberId: 'integer -> members', passwordHash: 'text', secondPasswordHash: 'text?' },
    { primaryKey: ['memberId'] },
  );
  await createTable(
    trx,
    'devices',
    {
      id: 'id',
      memberId: 'integer -> members',
      digest: 'text',
      label: 'text',
      network: 'text',
      lastLoginAtMs: 'integer',
    },
    { unique: [['memberId', 'digest']], indexes: [['lastLoginAtMs']] },
  );
  await createTable(
    trx,
    'logins',
    {
      id: 'id',
      memberId: 'integer -> members',
      deviceId: 'integer?',
      tokenDigest: 'text',
      createdAtMs: 'integer',
      expiresAtMs: 'integer',
    },
    { unique: [['tokenDigest']], indexes: [['memberId'], ['expiresAtMs']] },
  );
}
