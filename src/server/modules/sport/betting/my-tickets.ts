import { sql } from 'kysely';
import type { ReplyOf } from '#contract/calls.ts';
import { formatFen } from '#rules/core/money.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { sportVenues } from '#rules/wallet/venues.ts';
import { NEWEST, splitPage } from '#server/db/paging.ts';
import type { Reader } from '#server/db/reader.ts';
import type { Wager } from '#server/ledger/wagers.ts';
import type { MemberContext } from '#server/platform/http/context.ts';
import type { Platform } from '#server/platform/platform.ts';
import type { MatchCache } from '../matches/match-cache.ts';
import { matchIdsOf, ticketOf } from '../settlement/settle-tickets.ts';
import { cashOutOffer } from './cash-out.ts';
import { viewTicket } from './ticket-view.ts';

interface TicketsQuery {
  readonly show: 'open' | 'settled' | 'all';
  readonly before?: number | undefined;
  readonly pageSize: number;
}

/** A page and one ticket more, each view in the order of its own index. */
async function readPage(
  { query }: Reader,
  memberId: number,
  { show, before, pageSize }: TicketsQuery,
): Promise<Wager[]> {
  const own = query.selectFrom('wagers').selectAll().where('memberId', '=', memberId).where('venue', 'in', sportVenues);
  if (show === 'open')
    return own
      .where('state', '=', sql.lit('open'))
      .where('id', '<', before ?? NEWEST)
      .orderBy('id', 'desc')
      .limit(pageSize + 1)
      .execute();
  const last = before === undefined ? undefined : await own.where('id', '=', before).executeTakeFirst();
  return own
    .$if(show === 'settled', (all) => all.where('state', '!=', 'open'))
    .$if(before !== undefined, (all) =>
      all.where((eb) => eb(eb.refTuple('placedAtMs', 'id'), '<', eb.tuple(last?.placedAtMs ?? 0, last?.id ?? 0))),
    )
    .orderBy('placedAtMs', 'desc')
    .orderBy('id', 'desc')
    .limit(pageSize + 1)
    .execute();
}

export async function listTickets(
  platform: Platform,
  matchCache: MatchCache,
  { input, member, language }: MemberContext<TicketsQuery>,
): Promise<ReplyOf<'POST /game/api/v1/sport/tickets'>> {
  const { db, clock } = platform;
  const rows = await readPage(db, member.id, input);
  const { page: wagers, next } = splitPage(rows, input.pageSize, ({ id }) => id);
  const listings = await matchCache.read(db, matchIdsOf(wagers.map(ticketOf)));
  return {
    tickets: wagers.map((wager) => {
      const offer = cashOutOffer(platform, wager, listings, clock.now());
      return {
        ...viewTicket(wager, (matchId) => nonNull(listings.get(matchId)).match, language),
        cashOut: offer ? formatFen(offer.paysFen) : null,
        cashOutCost: offer ? formatFen(offer.costFen) : null,
      };
    }),
    next,
  };
}
