import { Code } from '#contract/core/codes.ts';
import { sportSettings } from '#contract/sport/settings.ts';
import type { Ticket } from '#contract/sport/tickets.ts';
import { messages } from '#messages/sport/betting-server';
import { displayFen, type Fen, formatFen } from '#rules/core/money.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { countedChoice } from '#rules/sport/grade-leg.ts';
import { judgeTicket, type StoredLeg } from '#rules/sport/judge.ts';
import { type CashOut, cashOutValue, type OpenLegNow } from '#rules/sport/ticket-value.ts';
import { isLeagueAccount } from '#rules/wallet/accounts.ts';
import { sportVenues } from '#rules/wallet/venues.ts';
import { lockWagers, settleWagers, type Wager } from '#server/ledger/wagers.ts';
import type { MemberContext } from '#server/platform/http/context.ts';
import { once } from '#server/platform/http/once.ts';
import type { Platform } from '#server/platform/platform.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { PRICE_NOTICE_MS } from '../matches/change-plan.ts';
import type { Listing, MatchCache } from '../matches/match-cache.ts';
import type { Snapshot } from '../matches/snapshot.ts';
import { MATCH_LOCK } from '../matches/store.ts';
import type { PricedMatch } from '../pricing/bases.ts';
import { recordParlayEffects } from '../settlement/parlay-effects.ts';
import { followsResults, matchIdsOf, ticketOf } from '../settlement/settle-tickets.ts';
import { viewTicket } from './ticket-view.ts';

const text = messages.cashOut;

function openLegNow(leg: StoredLeg, snapshot: Snapshot): OpenLegNow | undefined {
  const { gameType, seed, timeKnown } = snapshot.match;
  if (snapshot.status !== 'open' || !timeKnown) return undefined;
  const chances = snapshot.distribution.chancesOf(countedChoice(gameType, leg));
  return chances && { chances, isReal: seed === null };
}

/** Otherwise a host could show a price for just as long as a friend needs to cash out at it. */
const isNewlyRepriced = ({ pricesAtMs, basis }: PricedMatch, placedAtMs: number, nowMs: number): boolean =>
  [pricesAtMs, basis?.movedAtMs].some((atMs) => atMs && placedAtMs < atMs && nowMs < atMs + PRICE_NOTICE_MS);

/** What cashing out pays now, if the ticket can be. A league's tickets run to their results. */
export function cashOutOffer(
  { settings }: Platform,
  wager: Wager,
  listings: ReadonlyMap<number, Listing>,
  nowMs: number,
): (CashOut & { readonly legs: readonly StoredLeg[] }) | undefined {
  const ticket = ticketOf(wager);
  // A ticket that a correction reopened has a history of payments, and runs to its result too.
  if (wager.revision > 0 || isLeagueAccount(wager.account) || !followsResults(wager, ticket)) return undefined;
  const listingOf = (matchId: number) => nonNull(listings.get(matchId));
  const { state, legs, deadlines } = judgeTicket(ticket, (id) => listingOf(id).match, wager.placedAtMs, nowMs);
  const isPutOff = deadlines.some(([matchId, dueMs]) => dueMs < listingOf(matchId).match.kickoffMs);
  const isRepriced = legs.some(
    ({ result, matchId }) => !result && isNewlyRepriced(listingOf(matchId).match, wager.placedAtMs, nowMs),
  );
  if (state !== 'open' || isPutOff || isRepriced) return undefined;
  const margin = settings.get(sportSettings).marginPercent / 100;
  const value = cashOutValue({ ...ticket, legs }, (leg) => openLegNow(leg, listingOf(leg.matchId).at(nowMs)), margin);
  return value && { ...value, legs };
}

export function cashOut(
  platform: Platform,
  matchCache: MatchCache,
  context: MemberContext<{ ticket_id: number; amount: Fen }>,
): Promise<Ticket> {
  const { input, member, language } = context;
  return once(platform, context, async (trx) => {
    const own = await trx.query
      .selectFrom('wagers')
      .select('detail')
      .where('id', '=', input.ticket_id)
      .where('memberId', '=', member.id)
      .where('venue', 'in', sportVenues)
      .executeTakeFirst();
    if (!own) throw new Refusal(Code.notFound, text.notFound);
    const matchIds = matchIdsOf([ticketOf(own)]);
    await trx.lock(MATCH_LOCK, matchIds, 'shared');
    const wager = nonNull((await lockWagers(trx, [input.ticket_id]))[0]);
    if (wager.state !== 'open') throw new Refusal(Code.warning, text.settled, { reason: 'settled' });

    const listings = await matchCache.read(trx, matchIds);
    const nowMs = platform.clock.now();
    const offer = cashOutOffer(platform, wager, listings, nowMs);
    if (!offer) throw new Refusal(Code.warning, text.unavailable, { reason: 'unavailable' });
    const returnFen = offer.paysFen;
    if (returnFen < input.amount)
      throw new Refusal(Code.warning, text.changed({ amount: displayFen(returnFen) }), {
        reason: 'amountChanged',
        cashOut: formatFen(returnFen),
      });

    // Only what was won or lost is turnover, so that betting and cashing straight out earns no rebate to speak of.
    const turnoverFen = Math.min(wager.riskFen, Math.abs(returnFen - wager.riskFen));
    // The legs that were still open are kept, since the cash-out is undone if one of them had really started.
    const detail = { ...ticketOf(wager), legs: offer.legs };
    const settlements = [{ wager, state: 'cashedOut' as const, returnFen, turnoverFen, detail }];
    const [paid] = await settleWagers(trx, settlements, nowMs);
    await recordParlayEffects(trx, settlements);
    return viewTicket(nonNull(paid), (matchId) => nonNull(listings.get(matchId)).match, language);
  });
}
