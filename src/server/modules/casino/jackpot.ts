import { JACKPOT_SHARE_PERCENT } from '#rules/games/game.ts';
import type { Fen } from '#rules/money.ts';
import type { Reader, Trx } from '../../platform/db/transaction.ts';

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
  // Taken last and only here, so that other groups wait for it as briefly as can be.
  await trx.lock('jackpot');
  let poolFen = await readJackpot(trx);
  const winsFen = spins.map(({ riskFen, wins }) => {
    poolFen += jackpotShareOf(riskFen);
    const wonFen = wins ? poolFen : 0;
    poolFen -= wonFen;
    return wonFen;
  });
  await trx.upsertRows('jackpots', ['venue'], [{ venue: JACKPOT_VENUE, poolFen }]);
  return winsFen;
}
