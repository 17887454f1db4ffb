import type { Bet } from '#contract/records/records.ts';
import type { Ticket, TicketLeg } from '#contract/sport/tickets.ts';
import { messages } from '#messages/records/server';
import { parlayTitle } from '#rules/betting/parlay-title.ts';
import { indexBy } from '#rules/core/collections.ts';
import type { Language } from '#rules/core/language.ts';
import { choiceName, marketName } from '#rules/sport/names.ts';
import { isSportVenue } from '#rules/wallet/venues.ts';
import type { Reader } from '#server/db/reader.ts';
import type { Wager } from '#server/ledger/wagers.ts';
import { describeWager } from '#server/modules/casino/describe-wager.ts';
import { viewTickets } from '#server/modules/sport/betting/ticket-view.ts';

type Description = Pick<Bet, 'title' | 'summary' | 'path' | 'ticket'>;

const text = messages.describe;

function describeLeg(leg: TicketLeg, language: Language): string {
  const match = leg.runner === null ? `${leg.team_h} vs ${leg.team_c}` : leg.league;
  const score = leg.score ? ` (${leg.score.join('-')})` : '';
  return `${match}${score} ${marketName(leg.gameType, leg.type)[language]} ${choiceName(leg, language)} @${leg.odds}`;
}

function describeTicket(ticket: Ticket, language: Language): Description {
  const { legs, folds } = ticket;
  const title = parlayTitle(legs.length, folds ?? [legs.length]);
  return {
    title: title[language],
    summary: legs.map((leg) => describeLeg(leg, language)).join(text.betweenLegs[language]),
    path: null,
    ticket,
  };
}

/** Reads what each venue needs to put these wagers into words. */
export async function describeWagers(
  reader: Reader,
  wagers: readonly Wager[],
  language: Language,
): Promise<(wager: Wager) => Description> {
  const sporting = wagers.filter(({ venue }) => isSportVenue(venue));
  const tickets = indexBy(await viewTickets(reader, sporting, language), ({ ticket_id }) => ticket_id);
  return (wager) => {
    const ticket = tickets.get(wager.id);
    if (ticket) return describeTicket(ticket, language);
    const { title, summary, path } = describeWager(wager);
    return { title: title[language], summary: summary[language], path, ticket: null };
  };
}
