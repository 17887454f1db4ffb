import type { Generated } from 'kysely';
import { createTable } from '../platform/db/schema.ts';
import type { Flag } from '../platform/db/tables.ts';
import type { Trx } from '../platform/db/transaction.ts';

declare module '../platform/db/tables.ts' {
  interface Tables {
    /** Within one competition, a source's name for a team and the name that the site knows it by. */
    teamAliases: { competitionKey: string; aliasKey: string; team: string };
    /** Rises whenever matches are added, so that an import can tell that another got there first. */
    fixtureRevisions: { competitionKey: string; revision: number };
    subscriptions: {
      id: Generated<number>;
      url: string;
      timeZone: string | null;
      dueMs: number;
      checkedAtMs: number;
      succeeded: Flag;
      /** JSON: what the last fetch did, or why it failed, in both languages. */
      outcome: string;
    };
  }
}

export async function up(trx: Trx): Promise<void> {
  await createTable(
    trx,
    'teamAliases',
    { competitionKey: 'text', aliasKey: 'text', team: 'text' },
    { primaryKey: ['competitionKey', 'aliasKey'] },
  );
  await createTable(
    trx,
    'fixtureRevisions',
    { competitionKey: 'text', revision: 'integer' },
    { primaryKey: ['competitionKey'] },
  );
  await createTable(
    trx,
    'subscriptions',
    {
      id: 'id',
      url: 'text',
      timeZone: 'text?',
      dueMs: 'integer',
      checkedAtMs: 'integer',
      succeeded: 'integer',
      outcome: 'text',
    },
    { unique: [['url']] },
  );
}
