import { sum } from '#rules/collections.ts';
import { JACKPOT_SHARE_PERCENT } from '#rules/games/game.ts';
import type { Fen } from '#rules/money.ts';
import type { Reader } from '../../platform/db/reader.ts';
import type { Trx } from '../../platform/db/transaction.ts';

export const JACKPOT_VENUE = 'DZ';

export const jackpotShareOf = (riskFen: Fen): Fen => (riskFen * JACKPOT_SHARE_PERCENT) / 100;

export async function readJackpot({ query }: Reader): Promise<Fen> {
  const row = await query
    .selectFrom('jackpots')
    .select('poolFen')
    .where('venue', '=', JACKPOT_VENUE)
    .executeTakeFirst();
  return row?.poolFen ?? 0;
}

/** Adds each spin's share in turn, and returns what each won: the whole pool, or nothing. */
export async function feedJackpot(trx: Trx, spins: readonly { riskFen: Fen; wins: boolean }[]): Promise<Fen[]> {
  if (spins.length === 0) return [];
  const addedFen = sum(spins.map(({ riskFen }) => jackpotShareOf(riskFen)));
  // This locks the pool's row until the commit.
  const fed = await trx.query
    .insertInto('jackpots')
    .values({ venue: JACKPOT_VENUE, poolFen: addedFen })
    .onConflict((conflict) =>
      conflict.column('venue').doUpdateSet((eb) => ({ poolFen: eb('jackpots.poolFen', '+', addedFen) })),
    )
    .returning('poolFen')
    .executeTakeFirstOrThrow();
  let poolFen = fed.poolFen - addedFen;
  const winsFen = spins.map(({ riskFen, wins }) => {
    poolFen += jackpotShareOf(riskFen);
    const wonFen = wins ? poolFen : 0;
    poolFen -= wonFen;
    return wonFen;
  });
  if (poolFen !== fed.poolFen) await trx.updateRows('jackpots', ['venue'], [{ venue: JACKPOT_VENUE, poolFen }]);
  return winsFen;
}
