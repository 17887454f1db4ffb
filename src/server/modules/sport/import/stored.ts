import { setImmediate as nextTurn } from 'node:timers/promises';
import { dayOf } from '#rules/core/calendar.ts';
import { chunks, groupBy, unique } from '#rules/core/collections.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { aliased, type Competition, type Entry, playsSeries, slotSide } from '#rules/import/entries.ts';
import type { Meeting, MeetingSide } from '#rules/import/meeting.ts';
import { type Named, type NamedCompetition, teamNamed } from '#rules/import/naming.ts';
import { remembering, sharedStrings } from '#rules/import/remembering.ts';
import { roundKey } from '#rules/import/rounds.ts';
import type { Reader } from '#server/db/reader.ts';
import type { Trx } from '#server/db/transaction.ts';
import { droppedKeyOf, releaseRows } from './held-rows.ts';
import { namedToday } from './known-names.ts';

const PAGE = 1000;

export interface StoredMatch extends Meeting {
  readonly id: number;
}

export async function readRevisions(
  { query, oneOf }: Reader,
  competitionKeys: readonly string[],
): Promise<Map<string, number>> {
  const rows = await query
    .selectFrom('fixtureRevisions')
    .selectAll()
    .where(oneOf('competitionKey', competitionKeys))
    .execute();
  return new Map(rows.map(({ competitionKey, revision }) => [competitionKey, revision]));
}

/** Whoever adds real matches calls this first, and is alone in doing so until it commits. Returns the new revisions. */
export async function raiseRevisions(trx: Trx, competitionKeys: readonly string[]): Promise<Map<string, number>> {
  await trx.lock('fixtures');
  const before = await readRevisions(trx, competitionKeys);
  const rows = competitionKeys.map((competitionKey) => ({
    competitionKey,
    revision: (before.get(competitionKey) ?? 0) + 1,
  }));
  await trx.upsertRows('fixtureRevisions', ['competitionKey'], rows);
  return new Map(rows.map(({ competitionKey, revision }) => [competitionKey, revision]));
}

/** Adds the zone and aliases that the site has for each competition. Titles of one competition share their aliases. */
export async function readCompetitions(
  { query, oneOf }: Reader,
  named: readonly NamedCompetition[],
): Promise<Map<NamedCompetition, Competition>> {
  const keys = unique(named.map(({ key }) => key));
  const stored = await query.selectFrom('competitions').select(['key', 'timeZone']).where(oneOf('key', keys)).execute();
  const zones = new Map(stored.map(({ key, timeZone }) => [key, timeZone]));
  const rows = await query.selectFrom('teamAliases').selectAll().where(oneOf('competitionKey', keys)).execute();
  const rowsByKey = groupBy(rows, ({ competitionKey }) => competitionKey);
  const aliasesOf = remembering(
    (key: string) => new Map(rowsByKey.get(key)?.map(({ aliasKey, team }) => [aliasKey, team])),
  );
  return new Map(named.map((one) => [one, { ...one, storedZone: zones.get(one.key), aliases: aliasesOf(one.key) }]));
}

/** For matches that are deleted. */
export async function forgetMatches(trx: Trx, matchIds: readonly number[]): Promise<void> {
  await trx.query.deleteFrom('matchSources').where(trx.oneOf('matchId', matchIds)).execute();
  await releaseRows(trx, matchIds.map(droppedKeyOf));
}

/** For a match that is merged into another, which its feeds then mean. */
export async function moveMatchSources(trx: Trx, fromId: number, intoId: number): Promise<void> {
  const rows = await trx.query.selectFrom('matchSources').selectAll().where('matchId', '=', fromId).execute();
  await forgetMatches(trx, [fromId]);
  await trx.upsertRows(
    'matchSources',
    ['matchId', 'format'],
    rows.map((row) => ({ ...row, matchId: intoId })),
  );
}

export async function readTeamIds({ query, oneOf }: Reader, entries: readonly Entry[]): Promise<Map<string, number>> {
  const keys = unique(entries.flatMap(({ home, away }) => [home.key, away.key]));
  const rows = await query.selectFrom('teams').select(['key', 'id']).where(oneOf('key', keys)).execute();
  return new Map(rows.map(({ key, id }) => [key, id]));
}

/** A stored team as a file's row would name it, by its competition's aliases. */
function teamSides(competition: Competition): (team: Named) => MeetingSide {
  return remembering((team: Named) => {
    const name = aliased(competition, team.name['zh-CN']);
    return {
      ...(name === team.name['zh-CN'] ? team : teamNamed(competition.gameType, name)),
      isDecided: true,
      slot: null,
    };
  });
}

/** Every match of the entries' competitions, dated in the zone that the file has for each. */
export async function readStoredMatches({ query, oneOf }: Reader, entries: readonly Entry[]): Promise<StoredMatch[]> {
  const entryOf = new Map(entries.map((entry) => [entry.competitionKey, entry]));
  const stored = await query
    .selectFrom('competitions')
    .select(['id', 'key'])
    .where(oneOf('key', [...entryOf.keys()]))
    .execute();
  const competitions = new Map(
    stored.map(({ id, key }) => {
      const { competition, timeZone } = nonNull(entryOf.get(key));
      return [
        id,
        { competition, sideOf: teamSides(competition), dayAt: remembering((atMs: number) => dayOf(atMs, timeZone)) },
      ];
    }),
  );
  const listed = await query
    .selectFrom('matches')
    .select('id')
    .where(oneOf('competitionId', [...competitions.keys()]))
    .where('outright', 'is', null)
    .orderBy('id')
    .execute();
  const teams = new Map<number, Named>();
  const roundKeyOf = remembering(roundKey);
  const shared = sharedStrings();
  const matches: StoredMatch[] = [];

  for (const ids of chunks(
    listed.map(({ id }) => id),
    PAGE,
  )) {
    const rows = await query
      .selectFrom('matches')
      .select(['id', 'competitionId', 'homeId', 'awayId', 'homeSlot', 'awaySlot', 'season', 'round', 'group'])
      .select(['matchNumber', 'kickoffMs', 'dateOnly', 'status', 'homeScore', 'awayScore', 'detailsSource'])
      .where(oneOf('id', ids))
      .orderBy('id')
      .execute();
    const sources = await query.selectFrom('matchSources').selectAll().where(oneOf('matchId', ids)).execute();
    const sourcesOf = groupBy(sources, ({ matchId }) => matchId);
    const unread = unique(rows.flatMap(({ homeId, awayId }) => [homeId, awayId])).flatMap((id) =>
      id === null || teams.has(id) ? [] : [id],
    );
    for (const team of await query.selectFrom('teams').selectAll().where(oneOf('id', unread)).execute())
      teams.set(team.id, namedToday('teams', team));

    for (const row of rows) {
      const { competition, sideOf, dayAt } = nonNull(competitions.get(row.competitionId));
      const side = (teamId: number | null, slot: string | null): MeetingSide => {
        if (teamId === null) return slotSide(slot ?? '');
        const team = sideOf(nonNull(teams.get(teamId)));
        return slot === null ? team : { ...team, slot };
      };
      const own = sourcesOf.get(row.id);
      // The source may still have the round and group that the host has corrected.
      const isRetyped = row.detailsSource !== null;
      matches.push({
        id: row.id,
        competitionKey: competition.key,
        home: side(row.homeId, row.homeSlot),
        away: side(row.awayId, row.awaySlot),
        season: shared(row.season),
        round: isRetyped ? '' : row.round && roundKeyOf(row.round),
        group: isRetyped ? '' : (row.group ?? ''),
        matchNumber: row.matchNumber ?? undefined,
        sourceIds: own && Object.fromEntries(own.map(({ format, sourceId }) => [format, sourceId])),
        kickoffMs: row.kickoffMs,
        isTimed: row.dateOnly === null,
        day: row.dateOnly ?? dayAt(row.kickoffMs),
        status: shared(row.status),
        score: shared(`${row.homeScore},${row.awayScore}`),
        playsSeries: playsSeries(competition.gameType),
      });
    }
    await nextTurn();
  }
  return matches;
}
