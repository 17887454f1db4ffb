import type { Ticket, TicketLeg } from '#contract/sport-tickets.ts';
import { isLeagueAccount } from '#rules/accounts.ts';
import type { Language } from '#rules/language.ts';
import { formatFen } from '#rules/money.ts';
import { formatOdds } from '#rules/odds.ts';
import { present } from '#rules/present.ts';
import { countedChoice, type StoredLeg, type StoredTicket } from '#rules/sport/judge.ts';
import { selectionIdOf } from '#rules/sport/markets.ts';
import { bestReturn } from '#rules/ticket.ts';
import type { Wager } from '../../ledger/wagers.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { viewLine, viewNames } from './game-view.ts';
import { type Match, readMatches } from './match.ts';
import { matchIdsOf, ticketOf } from './settle-tickets.ts';

function viewLeg(leg: StoredLeg, match: Match, language: Language): TicketLeg {
  const { type, side, line, scoreAtBet = null } = leg;
  const { gameId, gameType, league, team_h, team_c, simulated, runners } = viewNames(match, language);
  return {
    selectionId: selectionIdOf(match.id, countedChoice(gameType, leg)),
    gameId,
    gameType,
    league,
    team_h,
    team_c,
    simulated,
    kickoffMs: leg.kickoffMs,
    type,
    side,
    line: viewLine(line),
    runner: runners[Number(side)] ?? null,
    odds: formatOdds(leg.odds),
    scoreAtBet,
    result: leg.result ?? null,
    deadHeat: leg.deadHeat ?? null,
    score: match.result.score ?? null,
    halfTime: match.result.halfTime ?? null,
    periods: match.result.periods ?? [],
  };
}

function resultOf({ state, returnFen, riskFen }: Wager, { legs }: StoredTicket): string | null {
  if (state === 'open' || state === 'cashedOut') return null;
  if (legs.length === 1 || state === 'void') return legs[0]?.result ?? null;
  return returnFen === riskFen ? 'P' : returnFen > riskFen ? 'W' : 'L';
}

export function viewTicket(wager: Wager, matchOf: (matchId: number) => Match, language: Language): Ticket {
  const ticket = ticketOf(wager);
  const { confirmAtMs = null, legs } = ticket;
  return {
    ticket_id: wager.id,
    state: ticket.rejected ? 'rejected' : confirmAtMs === null ? wager.state : 'confirming',
    result: resultOf(wager, ticket),
    restored: ticket.restored ?? false,
    oddsType: ticket.oddsType,
    stake: formatFen(ticket.stakeFen),
    risk: formatFen(wager.riskFen),
    bestReturn: formatFen(bestReturn(ticket)),
    return: formatFen(wager.returnFen),
    shortfall: formatFen(wager.paidFen - wager.returnFen),
    folds: ticket.folds ?? null,
    leagueId: isLeagueAccount(wager.account) ? Number(wager.account.split(':')[1]) : null,
    placedAtMs: wager.placedAtMs,
    confirmAtMs,
    settledAtMs: wager.settledAtMs,
    legs: legs.map((leg) => viewLeg(leg, matchOf(leg.matchId), language)),
  };
}

/** Sports and esports wagers as members see them, in the same order. */
export async function viewTickets(reader: Reader, wagers: readonly Wager[], language: Language): Promise<Ticket[]> {
  const matches = await readMatches(reader, matchIdsOf(wagers.map(ticketOf)));
  return wagers.map((wager) =>
    viewTicket(wager, (matchId) => present(matches.get(matchId), `match ${matchId}`), language),
  );
}
