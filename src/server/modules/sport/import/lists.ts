import { messages } from '#messages/sport/import-problems';
import { groupBy, indexBy } from '#rules/core/collections.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { compareLists, type FixtureList } from '#rules/import/dropped.ts';
import type { Competition, Entry } from '#rules/import/entries.ts';
import type { Problems } from '#rules/import/problems.ts';
import { flag } from '#server/db/columns.ts';
import type { Reader } from '#server/db/reader.ts';
import type { Trx } from '#server/db/transaction.ts';
import { pickedAmong } from '../matches/ticket-legs.ts';
import { type HeldRow, holdDropped } from './held-rows.ts';
import type { StoredMatch } from './stored.ts';

const text = messages.dropped;

interface StoredList extends FixtureList {
  readonly id: number;
}

/** One competition's rows, to be stored as its source's list once each has its match. */
export interface NewList extends Omit<FixtureList, 'matchIds'> {
  readonly competitionKey: string;
  readonly entries: readonly Entry[];
  readonly replaced: readonly StoredList[];
}

export interface Removal {
  readonly competition: Competition;
  readonly stored: StoredMatch;
}

export interface ListChanges {
  readonly lists: readonly NewList[];
  readonly removals: readonly Removal[];
  /** Dropped matches that wait for the host. */
  readonly questions: readonly HeldRow[];
}

async function readLists({ query, oneOf }: Reader, keys: readonly string[]): Promise<Map<string, StoredList[]>> {
  const rows = await query.selectFrom('fixtureLists').selectAll().where(oneOf('competitionKey', keys)).execute();
  return groupBy(
    rows.map((row) => ({ ...row, isSubscription: row.isSubscription === 1, matchIds: JSON.parse(row.matchIds) })),
    ({ competitionKey }) => competitionKey,
  );
}

/** The matches that would take nothing with them: no pick, no result, and nothing that the host typed. */
export async function removableAmong(reader: Reader, ids: readonly number[]): Promise<Set<number>> {
  const picked = await pickedAmong(reader, ids);
  const rows = await reader.query
    .selectFrom('matches')
    .select(['id', 'kickoffSource', 'resultSource', 'pricesSource', 'homeSource', 'awaySource', 'detailsSource'])
    .where(reader.oneOf('id', ids))
    .where('status', 'in', ['scheduled', 'postponed'])
    .execute();
  return new Set(
    rows.flatMap(({ id, ...sources }) => (picked.has(id) || Object.values(sources).includes('typed') ? [] : [id])),
  );
}

interface Listing {
  /** The rows that are to be imported. */
  readonly entries: readonly Entry[];
  readonly storedOf: (entry: Entry) => StoredMatch | undefined;
  /** The stored matches that no row means, or might. */
  readonly unlisted: readonly StoredMatch[];
  readonly url: string | undefined;
  readonly hasGaps: boolean;
}

/** Compares a file with what its source listed before, and says what becomes of the matches that it has dropped. */
export async function planLists(
  db: Reader,
  { entries, storedOf, unlisted, url, hasGaps }: Listing,
  nowMs: number,
  problems: Problems,
): Promise<ListChanges> {
  const byCompetition = groupBy(entries, ({ competitionKey }) => competitionKey);
  const stored = await readLists(db, [...byCompetition.keys()]);
  const unlistedById = indexBy(unlisted, ({ id }) => id);
  const lists: NewList[] = [];
  const dropped: (Removal & { isSure: boolean })[] = [];

  for (const [competitionKey, rows] of byCompetition) {
    const { competition, fixture } = nonNull(rows[0]);
    const from = { source: url ?? fixture.layout, isSubscription: url !== undefined };
    const revision = { ...from, rows, hasGaps, matchIds: rows.flatMap((row) => storedOf(row)?.id ?? []) };
    const found = compareLists(revision, stored.get(competitionKey) ?? [], unlistedById, nowMs);
    lists.push({ ...from, competitionKey, entries: rows, replaced: found.replaced });
    if (found.verdict === 'tooMany')
      problems.warn(text.tooMany({ count: found.dropped.length, competition: competition.name }));
    else
      for (const match of found.dropped) dropped.push({ competition, stored: match, isSure: found.verdict === 'sure' });
  }

  const ids = dropped.map((match) => match.stored.id);
  const [removable, picked] = [await removableAmong(db, ids), await pickedAmong(db, ids)];
  const [removals, questions]: [Removal[], HeldRow[]] = [[], []];
  for (const match of dropped) {
    const { id, status, home, away, day } = match.stored;
    if (match.isSure && removable.has(id)) removals.push(match);
    // One whose picks are settled leaves nothing to decide.
    else if (!(picked.has(id) && (status === 'finished' || status === 'void'))) {
      questions.push(holdDropped(match.competition, match.stored, picked.has(id)));
      problems.warn(text.notice({ home: home.name, away: away.name, day }));
    }
  }
  return { lists, removals, questions };
}

export async function storeLists(trx: Trx, lists: readonly NewList[], idOf: (entry: Entry) => number): Promise<void> {
  const changed = lists
    .map((list) => ({ ...list, matchIds: JSON.stringify(list.entries.map(idOf)) }))
    .filter(({ replaced, matchIds }) => replaced.length !== 1 || JSON.stringify(replaced[0]?.matchIds) !== matchIds);
  if (changed.length === 0) return;
  const replacedIds = changed.flatMap(({ replaced }) => replaced.map(({ id }) => id));
  await trx.query.deleteFrom('fixtureLists').where(trx.oneOf('id', replacedIds)).execute();
  await trx.insertRows(
    'fixtureLists',
    changed.map(({ competitionKey, source, isSubscription, matchIds }) => ({
      competitionKey,
      source,
      isSubscription: flag(isSubscription),
      matchIds,
    })),
  );
}
