import { createTable } from '../ddl.ts';
import type { Trx } from '../transaction.ts';

export async function up(trx: Trx): Promise<void> {
  await createTable(
    trx,
    'fixtureLists',
    { id: 'id', competitionKey: 'text', source: 'text', isSubscription: 'integer', matchIds: 'text' },
    { indexes: [['competitionKey']] },
  );
}
