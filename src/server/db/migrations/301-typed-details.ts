import { addColumn } from '../ddl.ts';
import type { Trx } from '../transaction.ts';

export async function up(trx: Trx): Promise<void> {
  await addColumn(trx, 'matches', 'detailsSource', 'text?');
}
