import { messages } from '#messages/sport/import-server';
import { indexBy, unique } from '#rules/core/collections.ts';
import { nonNull } from '#rules/core/non-null.ts';
import type { Entry } from '#rules/import/entries.ts';
import type { FeedFormat } from '#rules/import/fixture.ts';
import type { Trx } from '#server/db/transaction.ts';
import type { Platform } from '#server/platform/platform.ts';
import { logImportedChanges } from '../host/match-actions.ts';
import { removeAndLog } from '../host/merge.ts';
import type { Origin } from '../matches/change-plan.ts';
import { ensureCompetitions, ensureTeams } from '../matches/competitions.ts';
import { readMatches } from '../matches/match.ts';
import { changeMatches, MATCH_LOCK, planAddition, storeAdditions } from '../matches/store.ts';
import { advanceTournaments } from '../tournament/advance.ts';
import { reprice } from './forecasts.ts';
import { heldUntil, isHeldBack, withdrawsPrices } from './held-prices.ts';
import { storeHeldRows } from './held-rows.ts';
import { type Removal, removableAmong, storeLists } from './lists.ts';
import type { ImportJob, Plan, Step } from './plan.ts';
import { newMatchOf, sidesOf, type TeamIds } from './row-change.ts';
import { inPreparedTransactions, inShortTransactions } from './short-transactions.ts';
import { raiseRevisions } from './stored.ts';

export type Progress = (done: number, total: number) => void;

/** What the plan rests on has changed, as when another import adds matches, so it must be made again. */
export class Overtaken extends Error {}

interface Ids {
  readonly competitions: Map<string, number>;
  readonly teams: Map<string, number>;
}

async function storeNames({ db }: Platform, { steps, aliases }: Plan): Promise<Ids> {
  const entries = steps.map(({ entry }) => entry);
  const ids: Ids = { competitions: new Map(), teams: new Map() };
  const keepIn = (all: Map<string, number>) => (_page: unknown, found: Map<string, number>) => {
    for (const [key, id] of found) all.set(key, id);
  };
  const competitions = [...indexBy(entries, ({ competition }) => competition.key).values()].map(
    ({ competition, timeZone }) => ({ ...competition, timeZone: competition.known?.timeZone ?? timeZone }),
  );
  await inShortTransactions(db, competitions, ensureCompetitions, keepIn(ids.competitions));
  // Of two spellings of a new team, the first in the file is kept.
  const teams = indexBy(
    unique(entries.flatMap(({ home, away }) => [home, away]))
      .filter(({ isDecided }) => isDecided)
      .reverse(),
    ({ key }) => key,
  );
  await inShortTransactions(db, [...teams.values()], ensureTeams, keepIn(ids.teams));
  const distinct = indexBy(aliases, ({ competitionKey, aliasKey }) => `${competitionKey}\n${aliasKey}`);
  await inShortTransactions(db, [...distinct.values()], (trx, page) =>
    trx.upsertRows('teamAliases', ['competitionKey', 'aliasKey'], page),
  );
  return ids;
}

/** Returns the competitions' next revisions, which the plan takes once they are committed. */
async function claimCompetitions(trx: Trx, keys: readonly string[], { revisions }: Plan): Promise<Map<string, number>> {
  const raised = await raiseRevisions(trx, unique(keys));
  if ([...raised].some(([key, revision]) => revision !== (revisions.get(key) ?? 0) + 1)) throw new Overtaken();
  return raised;
}

const hasNewSourceId = ({ entry: { fixture }, stored }: Step): boolean =>
  fixture.sourceId !== undefined && stored?.sourceIds?.[fixture.layout] !== fixture.sourceId;

async function storeSourceIds(trx: Trx, steps: readonly Step[], matchIds: readonly number[]): Promise<void> {
  const rows = steps.flatMap((step, index) => {
    const { layout, sourceId } = step.entry.fixture;
    return hasNewSourceId(step)
      ? [{ matchId: nonNull(matchIds[index]), format: layout as FeedFormat, sourceId: nonNull(sourceId) }]
      : [];
  });
  await trx.upsertRows('matchSources', ['matchId', 'format'], rows);
}

/** Held prices are checked again under the locks, in case a bet has been placed since the plan was made. */
async function changePage(
  trx: Trx,
  platform: Platform,
  origin: Origin,
  page: readonly Step[],
  idOf: TeamIds,
): Promise<void> {
  const ids = page.map(({ stored }) => nonNull(stored).id);
  await trx.lock(MATCH_LOCK, ids);
  const present = await trx.query.selectFrom('matches').select('id').where(trx.oneOf('id', ids)).execute();
  if (present.length < ids.length) throw new Overtaken();
  const atMs = platform.clock.now();
  const held = isHeldBack(origin) ? await heldUntil(trx, ids, atMs) : undefined;
  const changes = page
    .map(({ entry, stored, change }) => ({ ...change, ...sidesOf(entry, stored, idOf), id: nonNull(stored).id }))
    .filter((change) => !withdrawsPrices(change, held?.get(change.id)));
  await logImportedChanges(trx, platform, await changeMatches(trx, changes, origin, atMs), { origin, atMs });
  await storeSourceIds(trx, page, ids);
}

/** Safe to interrupt and run again. Returns the ids of the file's competitions. */
export async function applyPlan(
  platform: Platform,
  plan: Plan,
  { origin, url }: ImportJob,
  progress: Progress,
): Promise<number[]> {
  const { db, clock } = platform;
  const ids = await storeNames(platform, plan);
  const idOf = (key: string): number => nonNull(ids.teams.get(key));
  const changes = plan.steps.filter(
    (step) => step.stored && !step.isPutOff && (step.kinds.length > 0 || hasNewSourceId(step)),
  );
  const additions = plan.steps.filter(({ stored }) => !stored);
  let done = 0;
  const advance = (page: readonly Step[]): void => {
    done += page.length;
    progress(done, changes.length + additions.length);
  };

  const matchIds = new Map<Entry, number>();
  for (const { entry, stored } of plan.steps) if (stored) matchIds.set(entry, stored.id);
  const keepRevisions = (revisions: Map<string, number>): void => {
    for (const [key, revision] of revisions) plan.revisions.set(key, revision);
  };

  function prepareAdditions(page: readonly Step[]) {
    const atMs = clock.now();
    const keys = page.map(({ entry }) => entry.competitionKey);
    const plans = page.map(({ entry, change }) =>
      planAddition(newMatchOf(entry, change, nonNull(ids.competitions.get(entry.competitionKey)), idOf), origin, atMs),
    );
    return async (trx: Trx) => {
      const revisions = await claimCompetitions(trx, keys, plan);
      const reports = await storeAdditions(trx, plans, origin, atMs);
      // A command is run by whoever holds the server, and a subscription brings no prices.
      if (origin.hostId !== null) await logImportedChanges(trx, platform, reports, { origin, atMs });
      const addedIds = reports.map(({ matchId }) => matchId);
      await storeSourceIds(trx, page, addedIds);
      return { revisions, addedIds };
    };
  }

  async function removePage(trx: Trx, page: readonly Removal[]): Promise<Map<string, number>> {
    const revisions = await claimCompetitions(
      trx,
      page.map(({ competition }) => competition.key),
      plan,
    );
    const droppedIds = page.map(({ stored }) => stored.id);
    await trx.lock(MATCH_LOCK, droppedIds);
    // One may have been picked since the plan was made.
    if ((await removableAmong(trx, droppedIds)).size < page.length) throw new Overtaken();
    const matches = await readMatches(trx, droppedIds);
    await removeAndLog(trx, origin.hostId, [...matches.values()], messages.log.dropped, clock.now());
    return revisions;
  }

  await inShortTransactions(db, changes, (trx, page) => changePage(trx, platform, origin, page, idOf), advance);
  await inPreparedTransactions(db, additions, prepareAdditions, (page, { revisions, addedIds }) => {
    keepRevisions(revisions);
    for (const [index, { entry }] of page.entries()) matchIds.set(entry, nonNull(addedIds[index]));
    advance(page);
  });
  await inShortTransactions(db, plan.removals, removePage, (_page, revisions) => keepRevisions(revisions));
  // These outlast a subscription's next answer, which will not know that the matches were ever listed.
  if (plan.questions.length > 0)
    await db.transaction((trx) => storeHeldRows(trx, { held: plan.questions, released: [] }, null, clock.now()));
  await inShortTransactions(db, plan.lists, (trx, page) =>
    storeLists(trx, page, (entry) => nonNull(matchIds.get(entry))),
  );
  if (url || plan.held.length + plan.released.length > 0)
    await db.transaction((trx) => storeHeldRows(trx, plan, url ?? null, clock.now()));
  const competitionIds = [...ids.competitions.values()];
  await advanceTournaments(platform, competitionIds);
  await reprice(platform);
  return competitionIds;
}
