import { addColumn, queryAs } from '../ddl.ts';
import type { Trx } from '../transaction.ts';

interface TablesThen {
  payoutTallies: { memberId: number; capFen: number; day: string; promisedFen: number };
  balances: { memberId: number; account: string; payoutTally: string | null };
}

export async function up(trx: Trx): Promise<void> {
  const query = queryAs<TablesThen>(trx);
  await addColumn(trx, 'balances', 'payoutTally', 'text?');
  const tallies = new Map<number, unknown[]>();
  for (const { memberId, day, capFen, promisedFen } of await query.selectFrom('payoutTallies').selectAll().execute())
    tallies.set(memberId, [...(tallies.get(memberId) ?? []), [day, capFen, promisedFen]]);
  // A member's accounts count together, so any one of them can hold the whole tally.
  for (const [memberId, tally] of tallies)
    await query
      .updateTable('balances')
      .set({ payoutTally: JSON.stringify(tally) })
      .where('memberId', '=', memberId)
      .where('account', '=', (eb) =>
        eb.selectFrom('balances').select(eb.fn.min('account').as('first')).where('memberId', '=', memberId),
      )
      .execute();
  await query.schema.dropTable('payoutTallies').execute();
}
