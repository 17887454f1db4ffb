import { Code } from '#contract/core/codes.ts';
import { sportSettings } from '#contract/sport/settings.ts';
import { messages } from '#messages/sport/host-server';
import { chunks, unique } from '#rules/core/collections.ts';
import { HOUR_MS, MINUTE_MS } from '#rules/core/duration.ts';
import type { Text } from '#rules/core/language.ts';
import { traitsOf } from '#rules/sport/game-types.ts';
import { lacksPeriodScores } from '#rules/sport/grade-leg.ts';
import { isVoided } from '#rules/sport/judge.ts';
import { lineFor } from '#rules/sport/markets.ts';
import type { MatchResult } from '#rules/sport/result.ts';
import type { Trx } from '#server/db/transaction.ts';
import type { App } from '#server/module.ts';
import type { MemberContext } from '#server/platform/http/context.ts';
import type { Platform } from '#server/platform/platform.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { hostWrite } from '#server/shared/host-write.ts';
import { reprice } from '../import/forecasts.ts';
import { heldUntil, withdrawsPrices } from '../import/held-prices.ts';
import type { MatchChange, Origin } from '../matches/change-plan.ts';
import { type Match, readMatches } from '../matches/match.ts';
import { changeMatches, MATCH_LOCK } from '../matches/store.ts';
import { pickedAmong, wagerIdsOn } from '../matches/ticket-legs.ts';
import { followsResults, ticketOf } from '../settlement/settle-tickets.ts';
import { advanceTournaments, unfinishedTournaments } from '../tournament/advance.ts';
import { realMatch, voidableTypesOf } from './list.ts';
import { logMatchChanges } from './match-actions.ts';

type TypedChange = MatchChange & { readonly id: number; readonly reason?: string | undefined };

const TICKET_PAGE = 2000;

const text = messages.change;

export const heldFor = (leftMs: number): Text => text.held({ minutes: Math.ceil(leftMs / MINUTE_MS) });

function problemOf(
  match: Match,
  { result, voidMarket, prices, home, away, isTypedDetails }: MatchChange,
  nowMs: number,
  graceMs: number,
): Text | undefined {
  if (result?.status === 'finished' && !match.outright) {
    if (match.kickoffMs > nowMs) return text.early;
    if (match.earlyResultAtMs !== null && String(result.score) === String(match.result.score)) return text.needsKickoff;
    // Its stakes have been returned, and a score at the old kick-off would take them back.
    if (match.result.status === 'postponed' && nowMs >= match.kickoffMs + graceMs) return text.postponed;
  }
  if (match.outright && (home || away || isTypedDetails)) return text.noSides;
  if (match.outright && prices?.length === 0) return text.needsPrices;
  const isOffered = voidableTypesOf(match).some(
    ({ type, hasLine }) => type === voidMarket?.type && (hasLine || voidMarket.line === null),
  );
  return voidMarket && !isOffered ? text.noMarket : undefined;
}

/** Leaving out a score that tickets rest on would refund them, which is the host's choice of whom to spare. */
async function missingScores(trx: Trx, match: Match, result: MatchResult | undefined): Promise<Text | undefined> {
  if (result?.status !== 'finished' || !result.score) return undefined;
  for (const ids of chunks(await wagerIdsOn(trx, match.id), TICKET_PAGE)) {
    const wagers = await trx.query
      .selectFrom('wagers')
      .select(['state', 'detail'])
      .where(trx.oneOf('id', ids))
      .execute();
    const waiting = wagers
      .flatMap((wager) => {
        const ticket = ticketOf(wager);
        return wager.state !== 'void' && followsResults(wager, ticket) ? ticket.legs : [];
      })
      .filter(({ matchId, withdrawn }) => matchId === match.id && !withdrawn)
      .filter(({ type, side, line }) => !isVoided(match.voidedMarkets, type, lineFor(type, side, line)))
      .find((leg) => lacksPeriodScores(leg, { ...match, result }));
    if (waiting?.type === 'qualify') return text.needsWinner;
    if (waiting) return traitsOf(match.gameType).hasHalfTime ? text.needsHalfTime : text.needsPeriods;
  }
  return undefined;
}

/**
 * Stores all of the host's changes and logs them publicly, or refuses them all and names the match.
 * `sharedReason` goes only to the changes that call for one.
 */
export async function storeChanges(
  trx: Trx,
  platform: Platform,
  hostId: number,
  changes: readonly TypedChange[],
  sharedReason?: string,
): Promise<void> {
  const ids = changes.map(({ id }) => id);
  if (unique(ids).length < ids.length) throw new Refusal(Code.invalidParameter, text.repeated);
  await trx.lock(MATCH_LOCK, ids);
  const atMs = platform.clock.now();
  const matches = await readMatches(trx, ids);
  const held = await heldUntil(trx, ids, atMs);
  const graceMs = platform.settings.get(sportSettings).postponementHours * HOUR_MS;
  for (const change of changes) {
    const match = realMatch(matches, change.id);
    const untilMs = held.get(change.id);
    const problem =
      problemOf(match, change, atMs, graceMs) ??
      (withdrawsPrices(change, untilMs)
        ? heldFor(Number(untilMs) - atMs)
        : await missingScores(trx, match, change.result));
    if (problem) throw new Refusal(Code.warning, problem, { gameId: change.id });
  }

  const origin: Origin = { source: 'typed', hostId };
  const picked = await pickedAmong(trx, ids);
  const reports = (await changeMatches(trx, changes, origin, atMs)).map((report, index) => {
    const { matchId: gameId, problem, corrected, sides } = report;
    if (problem) throw new Refusal(Code.invalidParameter, problem, { gameId });
    const status = changes[index]?.result?.status;
    const needsReason = corrected || status === 'void' || (sides === 'replaced' && picked.has(gameId));
    const takesShared = needsReason || status === 'postponed' || changes.length === 1;
    const reason = changes[index]?.reason ?? (takesShared ? sharedReason : undefined);
    if (needsReason && !reason) throw new Refusal(Code.invalidParameter, text.needsReason, { gameId, field: 'reason' });
    return { ...report, reason };
  });
  await logMatchChanges(trx, platform, reports, { origin, atMs });
}

/** A host's write to real matches, and then what follows from it: slots fill, and the model prices them again. */
export async function writeMatches<Reply>(
  app: App,
  context: MemberContext,
  write: (trx: Trx) => Promise<Reply>,
): Promise<Reply> {
  // The write may finish a tournament, or start one.
  const before = await unfinishedTournaments(app.db);
  const reply = await hostWrite(app, context, write);
  await advanceTournaments(app, [...before, ...(await unfinishedTournaments(app.db))]);
  await reprice(app);
  await app.events.catchUp();
  return reply;
}
