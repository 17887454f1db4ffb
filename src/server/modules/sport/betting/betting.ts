import { siteSettings } from '#contract/site/settings.ts';
import { sportSettings } from '#contract/sport/settings.ts';
import type { BetRequest, Ticket } from '#contract/sport/tickets.ts';
import { dayOf } from '#rules/core/calendar.ts';
import { nonNull } from '#rules/core/non-null.ts';
import type { Tables } from '#server/db/schema.ts';
import type { StakeHandler, StakeRequest } from '#server/ledger/staking.ts';
import type { App } from '#server/module.ts';
import type { MemberContext } from '#server/platform/http/context.ts';
import type { MatchCache } from '../matches/match-cache.ts';
import { MATCH_LOCK } from '../matches/store.ts';
import { type Bet, draftTicket, readBet, type TicketDraft } from './draft-ticket.ts';
import { tallyWithTicket } from './payout-cap.ts';
import { viewTicket, viewTickets } from './ticket-view.ts';

interface TalliedDraft extends TicketDraft {
  readonly payoutTally: string;
}

function matchIdsOf(stakes: readonly StakeRequest<Bet>[]): number[] {
  const ids = new Set<number>();
  for (const { request } of stakes) for (const { matchId } of request.legs) ids.add(matchId);
  return [...ids];
}

function sportHandler({ settings }: App, matchCache: MatchCache): StakeHandler<Bet, TalliedDraft> {
  return {
    lock: (trx, stakes) => trx.lock(MATCH_LOCK, matchIdsOf(stakes), 'shared'),

    async read(trx, stakes) {
      const listings = await matchCache.read(trx, matchIdsOf(stakes));
      return (request, member, nowMs, books) => {
        const day = dayOf(nowMs, settings.get(siteSettings).timeZone);
        const draft = draftTicket(
          request,
          member.isHost === 1,
          (id) => listings.get(id)?.at(nowMs),
          settings.get(sportSettings),
        );
        return Object.assign(draft, { payoutTally: tallyWithTicket(books, member.id, draft, day) });
      };
    },

    async write({ trx, books }, placed) {
      const legs: Tables['ticketLegs'][] = [];
      const confirming: Tables['confirmingTickets'][] = [];
      for (const { wager, draft } of placed) {
        for (const matchId of draft.matchIds) legs.push({ matchId, wagerId: wager.id, memberId: wager.memberId });
        if (draft.detail.confirmAtMs) confirming.push({ wagerId: wager.id, dueMs: draft.detail.confirmAtMs });
        books.setPayoutTally(wager.memberId, draft.account, draft.payoutTally);
      }
      await trx.insertRows('ticketLegs', legs);
      await trx.insertRows('confirmingTickets', confirming);
    },
  };
}

export function betHandler(app: App, matchCache: MatchCache): (context: MemberContext<BetRequest>) => Promise<Ticket> {
  const place = app.staking.placer(sportHandler(app, matchCache));
  return async ({ input, member, key, language }) => {
    const bet = readBet(input);
    const wager = await place(member.id, key, bet);
    const isAtHand = wager.revision === 0 && bet.legs.every(({ matchId }) => matchCache.peek(matchId));
    return isAtHand
      ? viewTicket(wager, (matchId) => nonNull(matchCache.peek(matchId)).match, language)
      : nonNull((await viewTickets(app.db, [wager], language))[0]);
  };
}
