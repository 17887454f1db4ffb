import { bestReturn, ticketRisk } from '#rules/betting/ticket.ts';
import { formatFen } from '#rules/core/money.ts';
import { judgeTicket, type StoredTicket } from '#rules/sport/judge.ts';
import { replayMatch } from '#rules/sport/simulation.ts';
import { sportVenues } from '#rules/wallet/venues.ts';
import { type Auditor, MAX_AUDIT_PROBLEMS, wagerPages } from '#server/ledger/audit.ts';
import type { Wager } from '#server/ledger/wagers.ts';
import { resultColumns } from './matches/change-plan.ts';
import { type Match, readMatches } from './matches/match.ts';
import { followsResults, matchIdsOf, ticketOf } from './settlement/settle-tickets.ts';

function ticketProblem(wager: Wager, ticket: StoredTicket, matches: ReadonlyMap<number, Match>): string | undefined {
  const own = ticket.legs.flatMap(({ matchId }) => matches.get(matchId) ?? []);
  if (own.length < ticket.legs.length) return 'one of its matches is missing';
  if (Number(ticketRisk(ticket)) !== wager.riskFen) return 'its risk does not follow from its stake';
  if (ticket.rejected && wager.returnFen !== wager.riskFen) return 'it was rejected but not refunded';
  if (wager.state === 'cashedOut' && wager.returnFen > Math.max(wager.riskFen, Number(bestReturn(ticket))))
    return 'it was cashed out for more than it could have returned';
  if (!followsResults(wager, ticket)) return undefined;

  // Deadlines count as they stood when the ticket was settled.
  const judgedAtMs = wager.settledAtMs ?? wager.placedAtMs;
  const { state, returnFen } = judgeTicket(ticket, (id) => matches.get(id) as Match, wager.placedAtMs, judgedAtMs);
  if (state === wager.state && returnFen === wager.returnFen) return undefined;
  const awaitsSettler = own.some((match) => match.settleDueMs !== null && match.settledVersion < match.version);
  if (awaitsSettler) return undefined;
  return `it is ${wager.state} for ${formatFen(wager.returnFen)}, but its results make it ${state} for ${formatFen(returnFen)}`;
}

function departsFromSeed({ id, gameType, forecast, seed, result }: Match): boolean {
  if (seed === null || forecast === null || result.status !== 'finished') return false;
  return resultColumns(replayMatch(gameType, forecast, seed, id).result).result !== resultColumns(result).result;
}

/** Recomputes every ticket from its results, and the result of every simulated match with a ticket from its seed. */
export const audit: Auditor = async (reader) => {
  const problems: string[] = [];
  const replayed = new Set<number>();
  for await (const wagers of wagerPages(reader, sportVenues)) {
    if (problems.length >= MAX_AUDIT_PROBLEMS) return problems;
    const tickets = wagers.map((wager) => ({ wager, ticket: ticketOf(wager) }));
    const matches = await readMatches(reader, matchIdsOf(tickets.map(({ ticket }) => ticket)));
    for (const { wager, ticket } of tickets) {
      const problem = ticketProblem(wager, ticket, matches);
      if (problem) problems.push(`Ticket ${wager.id}: ${problem}.`);
    }
    for (const match of matches.values()) {
      if (!replayed.has(match.id) && departsFromSeed(match))
        problems.push(`Match ${match.id}: its result does not follow from its seed.`);
      replayed.add(match.id);
    }
  }
  return problems;
};
