import { Code } from '#contract/codes.ts';
import { phrases } from '#rules/language.ts';
import { casinoVenues } from '#rules/venues.ts';
import type { Wager } from '../../ledger/wagers.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { Refusal } from '../../platform/refusal.ts';

const text = phrases({ missing: '没有找到这一局' });

export const missingRound = (): Refusal => new Refusal(Code.notFound, text.missing);

/** In id order. */
export const readWagers = async (reader: Reader, ids: readonly number[]): Promise<Wager[]> =>
  ids.length === 0
    ? []
    : reader.query.selectFrom('wagers').selectAll().where(reader.oneOf('id', ids)).orderBy('id').execute();

export async function readOwnWager(reader: Reader, memberId: number, wagerId: number): Promise<Wager> {
  const [wager] = await readWagers(reader, [wagerId]);
  if (wager?.memberId !== memberId || !casinoVenues.some((venue) => venue === wager.venue)) throw missingRound();
  return wager;
}
