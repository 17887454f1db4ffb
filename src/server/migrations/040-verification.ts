import type { Generated } from 'kysely';
import type { ChallengePurpose, ContactKind } from '#rules/verification.ts';
import { createTable } from '../platform/db/schema.ts';
import type { Flag } from '../platform/db/tables.ts';
import type { Trx } from '../platform/db/transaction.ts';

declare module '../platform/db/tables.ts' {
  interface Tables {
    /** Counts of failures, registrations and codes sent. Keys are digests, since they hold names and addresses. */
    attempts: { key: string; count: number; expiresAtMs: number };
    captchas: { digest: string; answerDigest: string; expiresAtMs: number };
    /** A step that a member must pass with a code, found by the digest of the id that only their browser holds. */
    challenges: {
      digest: string;
      purpose: ChallengePurpose;
      /** Null when recovery named nobody: such a challenge acts like any other, and sends nothing. */
      memberId: number | null;
      /** What the limits on sending count by. */
      subject: string;
      phone: string | null;
      email: string | null;
      codeDigest: string | null;
      codeExpiresAtMs: number | null;
      wrongTries: number;
      isPassed: Flag;
      expiresAtMs: number;
    };
    /** `mark` is the slow hash of the address that a break leaves behind. */
    contacts: { memberId: number; kind: ContactKind; address: string; mark: string };
    recoveryCodes: { memberId: number; digest: string };
    invitations: {
      id: Generated<number>;
      digest: string;
      /** The code's last characters, by which the host tells one from another. */
      ending: string;
      note: string;
      usedById: number | null;
      createdAtMs: number;
      expiresAtMs: number;
    };
  }
}

export async function up(trx: Trx): Promise<void> {
  await createTable(
    trx,
    'attempts',
    { key: 'text', count: 'integer', expiresAtMs: 'integer' },
    { primaryKey: ['key'], indexes: [['expiresAtMs']] },
  );
  await createTable(
    trx,
    'captchas',
    { digest: 'text', answerDigest: 'text', expiresAtMs: 'integer' },
    { primaryKey: ['digest'], indexes: [['expiresAtMs']] },
  );
  await createTable(
    trx,
    'challenges',
    {
      digest: 'text',
      purpose: 'text',
      memberId: 'integer? -> members',
      subject: 'text',
      phone: 'text?',
      email: 'text?',
      codeDigest: 'text?',
      codeExpiresAtMs: 'integer?',
      wrongTries: 'integer',
      isPassed: 'integer',
      expiresAtMs: 'integer',
    },
    { primaryKey: ['digest'], indexes: [['memberId'], ['expiresAtMs']] },
  );
  await createTable(
    trx,
    'contacts',
    { memberId: 'integer -> members', kind: 'text', address: 'text', mark: 'text' },
    { primaryKey: ['memberId', 'kind'], unique: [['address']] },
  );
  await createTable(
    trx,
    'recoveryCodes',
    { memberId: 'integer -> members', digest: 'text' },
    { primaryKey: ['memberId', 'digest'] },
  );
  await createTable(
    trx,
    'invitations',
    {
      id: 'id',
      digest: 'text',
      ending: 'text',
      note: 'text',
      usedById: 'integer? -> members',
      createdAtMs: 'integer',
      expiresAtMs: 'integer',
    },
    { unique: [['digest']], indexes: [['expiresAtMs']] },
  );
}
