import { Code } from '#contract/core/codes.ts';
import type { SportSettings } from '#contract/sport/settings.ts';
import type { BetRequest, LegsRefused } from '#contract/sport/tickets.ts';
import { messages } from '#messages/sport/betting-server';
import { acceptsOdds, parseOdds, type ShownOdds, showOdds } from '#rules/betting/odds.ts';
import { bestReturn, riskProblem, ticketProblem, ticketRisk } from '#rules/betting/ticket.ts';
import { meanProduct, ticketChances } from '#rules/betting/ticket-chances.ts';
import { unique } from '#rules/core/collections.ts';
import type { Text } from '#rules/core/language.ts';
import type { Fen } from '#rules/core/money.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { isFootball, isOutright, traitsOf } from '#rules/sport/game-types.ts';
import type { StoredLeg, StoredTicket } from '#rules/sport/judge.ts';
import { partsOfSelection } from '#rules/sport/markets.ts';
import { payoutCapOf } from '#rules/sport/payout-caps.ts';
import { CONFIRMING_STEPS } from '#rules/sport/sport.ts';
import { sports } from '#rules/sport/sports/index.ts';
import type { Draft } from '#server/ledger/staking.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { viewSelection } from '../matches/game-view.ts';
import type { Quote, Snapshot } from '../matches/snapshot.ts';
import { nearestQuote } from './selections.ts';

interface SeenLeg {
  readonly selectionId: string;
  readonly matchId: number;
  readonly odds: ShownOdds;
}

export interface Bet extends Omit<BetRequest, 'legs'> {
  readonly legs: readonly SeenLeg[];
}

export interface TicketDraft extends Draft {
  readonly detail: StoredTicket;
  readonly matchIds: readonly number[];
  readonly capFen: Fen;
  readonly bestReturnFen: bigint;
}

const text = messages.draftTicket;

const invalid = (problem: Text, reason: string, field: string): Refusal =>
  new Refusal(Code.invalidParameter, problem, { reason, field });

/** All that can be checked without the database, so that a bad bet never waits in a group. */
export function readBet(request: BetRequest): Bet {
  const legs = request.legs.map(({ selectionId, odds }) => {
    const parsed = parseOdds(String(odds), request.oddsType);
    if (!parsed.ok) throw invalid(parsed.problem, 'badOdds', 'legs');
    return { selectionId, matchId: partsOfSelection(selectionId).gameId, odds: parsed.value };
  });
  const problem = ticketProblem({ oddsType: request.oddsType, stakeFen: request.stake, legs, folds: request.folds });
  if (problem) throw invalid(problem, 'badTicket', 'legs');
  if (unique(legs.map(({ matchId }) => matchId)).length < legs.length)
    throw invalid(text.sameMatch, 'sameMatch', 'legs');
  return { ...request, legs };
}

type Fault = LegsRefused['reason'];
const faultsByWeight: readonly Fault[] = ['closed', 'suspended', 'lineChanged', 'oddsChanged'];

function faultOf(bet: Bet, leg: SeenLeg, snapshot?: Snapshot, quote?: Quote): Fault | undefined {
  if (snapshot?.status !== 'open') return snapshot?.status === 'suspended' ? 'suspended' : 'closed';
  if (!quote) return nearestQuote(snapshot, leg.selectionId) ? 'lineChanged' : 'closed';
  const { acceptOdds, oddsType } = bet;
  return acceptsOdds(acceptOdds, leg.odds, showOdds(quote.choice.odds, oddsType), oddsType) ? undefined : 'oddsChanged';
}

function quoteLegs(
  bet: Bet,
  snapshotOf: (matchId: number) => Snapshot | undefined,
): { snapshot: Snapshot; quote: Quote }[] {
  const legs = bet.legs.map((leg) => {
    const snapshot = snapshotOf(leg.matchId);
    const quote = snapshot?.status === 'open' ? snapshot.quote(leg.selectionId) : undefined;
    return { selectionId: leg.selectionId, snapshot, quote, fault: faultOf(bet, leg, snapshot, quote) };
  });
  const reason = faultsByWeight.find((kind) => legs.some(({ fault }) => fault === kind));
  if (!reason) return legs.map(({ snapshot, quote }) => ({ snapshot: nonNull(snapshot), quote: nonNull(quote) }));

  const refused = legs
    .filter(({ fault }) => fault)
    .map(({ selectionId, snapshot }) => {
      const quote = snapshot?.status === 'open' ? nearestQuote(snapshot, selectionId) : undefined;
      return { selectionId, now: snapshot && quote ? viewSelection(snapshot.match, quote) : null };
    });
  throw new Refusal(Code.warning, text[reason], { reason, legs: refused } satisfies LegsRefused);
}

/** When the steps that could reject an in-play football leg will all have been played; 0 for any other leg. */
function confirmedAtMs({ match: { gameType, kickoffMs }, step }: Snapshot): number {
  if (step === undefined || isOutright(gameType) || !sports[gameType].confirmed) return 0;
  return kickoffMs + (step + CONFIRMING_STEPS) * sports[gameType].stepMs;
}

/** Strikes a bet at the prices that stand now, or throws the reason why not. */
export function draftTicket(
  bet: Bet,
  isHost: boolean,
  snapshotOf: (matchId: number) => Snapshot | undefined,
  settings: SportSettings,
): TicketDraft {
  const { oddsType, leagueId } = bet;
  const quoted = quoteLegs(bet, snapshotOf);
  const gameTypes = unique(quoted.map(({ snapshot }) => snapshot.match.gameType));
  if (quoted.length > 1 && gameTypes.some(isOutright)) throw invalid(text.champion, 'champion', 'legs');
  // Every real match was supplied by the host, whether typed, uploaded or imported on the server.
  if (isHost && !leagueId && quoted.some(({ snapshot }) => snapshot.match.seed === null))
    throw new Refusal(Code.accessDenied, text.host, { reason: 'hostSupplied' });

  const ticket: StoredTicket = {
    oddsType,
    stakeFen: bet.stake,
    folds: bet.folds ?? undefined,
    graceHours: settings.postponementHours,
    confirmAtMs: quoted.reduce((latest, { snapshot }) => Math.max(latest, confirmedAtMs(snapshot)), 0) || undefined,
    legs: quoted.map(
      ({
        quote: {
          choice: { type, side, line, odds },
          chances,
        },
        snapshot: { match, step, state },
      }): StoredLeg => ({
        matchId: match.id,
        type,
        side,
        line,
        odds: showOdds(odds, oddsType),
        kickoffMs: match.kickoffMs,
        scoreAtBet: state?.score,
        step,
        untimed: match.timeKnown ? undefined : true,
        chances,
        needsHalfTime: (match.basis?.unproven && isFootball(match.gameType)) || undefined,
        bestOf: (type !== 'winner' && traitsOf(match.gameType).scoredIn === 'sets' && match.basis?.length) || undefined,
      }),
    ),
  };
  const malformed = ticketProblem(ticket);
  if (malformed) throw invalid(malformed, 'badTicket', 'legs');
  const riskFen = ticketRisk(ticket);
  const outOfLimits = riskProblem(riskFen, { minFen: settings.minRiskFen, maxFen: settings.maxRiskFen });
  if (outOfLimits) throw invalid(outOfLimits, 'riskLimit', 'stake');

  const known = ticketChances(ticket);
  // An unrated price is counted at its stated margin.
  const returned = meanProduct(
    quoted.map(({ quote }) => 1 - quote.market.margin),
    ticket.folds,
  );
  const game = gameTypes.length === 1 ? nonNull(gameTypes[0]) : 'ALL';
  return {
    venue: game === 'ALL' ? 'TY' : traitsOf(game).venue,
    game,
    account: leagueId ? `league:${leagueId}` : 'wallet',
    riskFen: Number(riskFen),
    expectedLossMilliFen: Math.round(1000 * (known?.expectedLossFen ?? Number(riskFen) * (1 - returned))),
    detail: Object.assign(ticket, { profitChance: known && Number(known.profitChance.toPrecision(6)) }),
    matchIds: bet.legs.map(({ matchId }) => matchId),
    capFen: payoutCapOf(gameTypes),
    bestReturnFen: bestReturn(ticket),
  };
}
