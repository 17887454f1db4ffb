import type { ReplyOf } from '#contract/calls.ts';
import { formatFen } from '#rules/money.ts';
import { present } from '#rules/present.ts';
import type { MemberContext } from '../../platform/http/context.ts';
import type { Platform } from '../../platform/platform.ts';
import { cashOutOffer } from './cash-out.ts';
import type { Catalogue } from './catalogue.ts';
import { matchIdsOf, sportVenues, ticketOf } from './settle-tickets.ts';
import { viewTicket } from './ticket-view.ts';

interface TicketsQuery {
  readonly show: 'open' | 'settled' | 'all';
  readonly before?: number | undefined;
  readonly pageSize: number;
}

export async function listTickets(
  platform: Platform,
  catalogue: Catalogue,
  { input: { show, before, pageSize }, member, language }: MemberContext<TicketsQuery>,
): Promise<ReplyOf<'POST /game/api/v1/sport/tickets'>> {
  const { db, clock } = platform;
  const own = db.query.selectFrom('wagers').where('memberId', '=', member.id);
  const last =
    before === undefined
      ? undefined
      : await own.select(['placedAtMs', 'id']).where('id', '=', before).executeTakeFirst();
  const rows = await own
    .selectAll()
    .where('venue', 'in', sportVenues)
    .$if(show !== 'all', (all) => all.where('state', show === 'open' ? '=' : '!=', 'open'))
    .$if(before !== undefined, (all) =>
      all.where((eb) => eb(eb.refTuple('placedAtMs', 'id'), '<', eb.tuple(last?.placedAtMs ?? 0, last?.id ?? 0))),
    )
    .orderBy('placedAtMs', 'desc')
    .orderBy('id', 'desc')
    .limit(pageSize + 1)
    .execute();

  const wagers = rows.slice(0, pageSize);
  const listings = await catalogue.read(db, matchIdsOf(wagers.map(ticketOf)));
  return {
    tickets: wagers.map((wager) => {
      const offerFen = cashOutOffer(platform, wager, listings, clock.now());
      return {
        ...viewTicket(wager, (matchId) => present(listings.get(matchId)).match, language),
        cashOut: offerFen === undefined ? null : formatFen(offerFen),
      };
    }),
    next: rows.length > pageSize ? present(wagers.at(-1)).id : null,
  };
}
