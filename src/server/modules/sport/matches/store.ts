import { indexBy } from '#rules/core/collections.ts';
import { HOUR_MS } from '#rules/core/duration.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { mirrorLeg } from '#rules/tournament/mirror.ts';
import type { Trx } from '#server/db/transaction.ts';
import { isUndecided, takesPicks } from './availability.ts';
import {
  blankMatch,
  type ChangePlan,
  type MatchChange,
  type MatchValues,
  type NewMatch,
  type Origin,
  planChange,
} from './change-plan.ts';
import { rewriteLegs } from './ticket-legs.ts';

export interface MatchReport extends Omit<ChangePlan, 'values'> {
  readonly matchId: number;
  /** It had kicked off, or been closed by a result, and now takes picks again. */
  readonly reopened?: boolean;
}

/** Stakes share it; whatever changes a match takes it alone. */
export const MATCH_LOCK = 'match';

/** When a match that nobody reports on first needs the settler: well after the last bet can have committed. */
export const firstLookMs = ({ kickoffMs }: Pick<MatchValues, 'kickoffMs'>): number => kickoffMs + HOUR_MS;

const hasNewResult = ({ changed }: Pick<ChangePlan, 'changed'>): boolean =>
  changed.includes('result') || changed.includes('voidMarket');

const concernsTickets = (plan: ChangePlan): boolean =>
  hasNewResult(plan) || plan.changed.some((field) => field === 'kickoff' || field === 'sides' || field === 'firstLeg');

/** Tickets follow their teams to the other end, and are void once a team is replaced. */
async function followSides(trx: Trx, { matchId, sides, values }: ChangePlan & MatchReport): Promise<void> {
  if (!sides) return;
  await rewriteLegs(trx, matchId, sides === 'swapped' ? mirrorLeg : (leg) => ({ ...leg, withdrawn: true }));
  // The price chart would show another team's prices.
  await trx.query.deleteFrom('earlierPrices').where('matchId', '=', matchId).execute();
  const { sidesVersion, resultVersion } = values;
  trx.emit('matchSidesChanged', { matchId, kind: sides, sidesVersion, resultVersion });
}

async function recordResults(
  trx: Trx,
  plans: readonly (Pick<ChangePlan, 'values' | 'changed'> & { matchId: number })[],
  origin: Origin,
  atMs: number,
): Promise<void> {
  await trx.insertRows(
    'matchResults',
    plans.filter(hasNewResult).map(({ matchId, values: { resultVersion, result, voidedMarkets } }) => ({
      matchId,
      version: resultVersion,
      result,
      voidedMarkets,
      source: origin.source,
      hostId: origin.hostId,
      atMs,
    })),
  );
}

const reportOf = ({ values: _, ...report }: ChangePlan & MatchReport): MatchReport => report;

export function planAddition(match: NewMatch, origin: Origin, nowMs: number): ChangePlan {
  const plan = planChange(blankMatch(match, origin, nowMs), match, origin, nowMs);
  const { values } = plan;
  // Nobody can have picked a match that arrives with its score.
  values.earlyResultAtMs = null;
  values.settleDueMs = values.kickoffMs > nowMs ? firstLookMs(values) : null;
  return plan;
}

export async function storeAdditions(
  trx: Trx,
  plans: readonly ChangePlan[],
  origin: Origin,
  nowMs: number,
): Promise<MatchReport[]> {
  const ids = await trx.insertRowsForIds(
    'matches',
    plans.map(({ values }) => values),
  );
  const added = plans.map(({ values, changed }, index) => ({ values, changed, matchId: nonNull(ids[index]) }));
  for (const { matchId, values } of added) if (values.status === 'scheduled') trx.emit('matchChanged', matchId);
  await recordResults(trx, added, origin, nowMs);
  return plans.map(({ changed, kept, corrected, problem }, index) => ({
    matchId: nonNull(ids[index]),
    changed,
    kept,
    corrected,
    problem,
  }));
}

/** Adds matches that the caller knows to be new, and reports on each in order. */
export const addMatches = (
  trx: Trx,
  matches: readonly NewMatch[],
  origin: Origin,
  nowMs: number,
): Promise<MatchReport[]> =>
  storeAdditions(
    trx,
    matches.map((match) => planAddition(match, origin, nowMs)),
    origin,
    nowMs,
  );

/** Changes matches, each named once, and reports on each in order. The settler pays for any new result. */
export async function changeMatches(
  trx: Trx,
  changes: readonly (MatchChange & { readonly id: number })[],
  origin: Origin,
  nowMs: number,
): Promise<MatchReport[]> {
  const ids = changes.map(({ id }) => id);
  await trx.lock(MATCH_LOCK, ids);
  const rows = indexBy(
    await trx.query.selectFrom('matches').selectAll().where(trx.oneOf('id', ids)).execute(),
    ({ id }) => id,
  );
  const plans = changes.map((change) => {
    const row = nonNull(rows.get(change.id), `match ${change.id}`);
    const plan = planChange(row, change, origin, nowMs);
    const reopened = !takesPicks(row, nowMs) && !isUndecided(row) && takesPicks(plan.values, nowMs);
    return { ...plan, matchId: row.id, reopened };
  });
  const altered = plans.filter(({ changed }) => changed.length > 0);

  await trx.updateRows(
    'matches',
    ['id'],
    altered.map((plan) => ({
      ...plan.values,
      settleDueMs: concernsTickets(plan) ? nowMs : plan.values.settleDueMs,
    })),
  );
  await trx.insertRows(
    'earlierPrices',
    altered.flatMap(({ matchId, changed }) => {
      const { forecast, prices, listedAtMs } = nonNull(rows.get(matchId));
      const repriced = changed.includes('prices') || changed.includes('forecast');
      return repriced && nowMs > listedAtMs && (forecast || prices)
        ? [{ matchId, untilMs: nowMs, forecast, prices }]
        : [];
    }),
  );
  await recordResults(trx, altered, origin, nowMs);
  for (const plan of altered) {
    const { matchId, values } = plan;
    await followSides(trx, plan);
    trx.emit('matchChanged', matchId);
    if (plan.changed.some((field) => field === 'kickoff' || field === 'sides' || field === 'details'))
      trx.emit('matchMoved', matchId);
    // A finished match's new kick-off decides again which tips were in time.
    const isRetimed = values.status === 'finished' && (plan.changed.includes('kickoff') || plan.sides !== undefined);
    if ((hasNewResult(plan) || isRetimed) && values.earlyResultAtMs === null) emitResult(trx, matchId, values);
  }
  return plans.map(reportOf);
}

export function emitResult(
  trx: Trx,
  matchId: number,
  {
    resultVersion,
    status,
    homeScore,
    awayScore,
  }: Pick<MatchValues, 'resultVersion' | 'status' | 'homeScore' | 'awayScore'>,
): void {
  const score = homeScore === null || awayScore === null ? null : ([homeScore, awayScore] as const);
  trx.emit('matchResulted', { matchId, resultVersion, status, score });
}
