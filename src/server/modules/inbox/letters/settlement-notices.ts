import { siteSettings } from '#contract/site/settings.ts';
import { messages } from '#messages/inbox/server';
import { type Day, dayOf } from '#rules/core/calendar.ts';
import { groupBy, indexBy, sum, unique } from '#rules/core/collections.ts';
import { displayFen, type Fen } from '#rules/core/money.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { isLeagueAccount } from '#rules/wallet/accounts.ts';
import { isSportVenue } from '#rules/wallet/venues.ts';
import type { Trx } from '#server/db/transaction.ts';
import type { WagerSettled } from '#server/ledger/events.ts';
import type { Consumer } from '#server/platform/events/consumers.ts';
import type { Platform } from '#server/platform/platform.ts';
import { deletedAmong, type Words } from '#server/shared/letters.ts';

/** One member's tickets of one day and kind. */
export interface Digest {
  readonly kind: 'settled' | 'league' | 'corrected';
  readonly day: Day;
  readonly count: number;
  readonly riskFen: Fen;
  readonly returnChangeFen: Fen;
}

// The same words for a win and a loss.
const text = messages.settlementNotices;

export function wordsOfDigest({ kind, day, count, riskFen, returnChangeFen }: Digest): Words {
  const change = displayFen(Math.abs(returnChangeFen));
  const body =
    kind === 'corrected'
      ? text[returnChangeFen < 0 ? 'less' : 'more']({ day, change })
      : text.totals({ day, risk: displayFen(riskFen), paid: change });
  return { title: text[kind]({ count }), body, path: '/mine/betRecord' };
}

const kindOf = ({ revision, account }: WagerSettled): Digest['kind'] =>
  revision > 1 ? 'corrected' : isLeagueAccount(account) ? 'league' : 'settled';

async function addToDigests(trx: Trx, tickets: readonly WagerSettled[], zone: string): Promise<void> {
  const deleted = await deletedAmong(
    trx,
    tickets.map(({ memberId }) => memberId),
  );
  const days = new Map(unique(tickets.map(({ atMs }) => atMs)).map((atMs) => [atMs, dayOf(atMs, zone)]));
  const groups = groupBy(
    tickets.filter(({ memberId }) => !deleted.has(memberId)),
    (ticket) => `${days.get(ticket.atMs)}:${ticket.memberId}:${kindOf(ticket)}`,
  );
  const stored = trx.query
    .selectFrom('letters')
    .select(['digestKey', 'content', 'isRead'])
    .where(trx.oneOf('digestKey', [...groups.keys()]));
  const earlier = indexBy(await stored.execute(), ({ digestKey }) => digestKey);

  const rows = [...groups].map(([digestKey, group]) => {
    const last = nonNull(group.at(-1));
    const letter = earlier.get(digestKey);
    const before: Partial<Digest> = letter ? JSON.parse(letter.content) : {};
    const digest: Digest = {
      kind: kindOf(last),
      day: nonNull(days.get(last.atMs)),
      count: (before.count ?? 0) + group.length,
      riskFen: (before.riskFen ?? 0) + sum(group.map(({ riskFen }) => riskFen)),
      returnChangeFen: (before.returnChangeFen ?? 0) + sum(group.map(({ returnChangeFen }) => returnChangeFen)),
    };
    if (letter?.isRead !== 0) trx.emit('inboxChanged', last.memberId);
    const { memberId, atMs } = last;
    return { memberId, category: 'fd', digestKey, content: JSON.stringify(digest), isRead: 0, atMs } as const;
  });
  await trx.upsertRows('letters', ['digestKey'], rows);
}

/** A member watches a casino round or a cash-out end, so only sports results are written about. */
export const settlementNotices = ({ settings }: Platform): Consumer => ({
  name: 'settlement notices',
  on: {
    async wagerSettled(trx, settled) {
      const tickets = settled.filter(({ venue, state }) => isSportVenue(venue) && state !== 'cashedOut');
      if (tickets.length > 0) await addToDigests(trx, tickets, settings.get(siteSettings).timeZone);
    },
  },
});
