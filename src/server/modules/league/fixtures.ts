import type { Selectable } from 'kysely';
import { Code } from '#contract/core/codes.ts';
import type { FixtureView } from '#contract/league/picks.ts';
import { messages } from '#messages/league/server';
import { indexBy, unique } from '#rules/core/collections.ts';
import type { Language, Text } from '#rules/core/language.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { roundName } from '#rules/import/rounds.ts';
import type { Chances, Played } from '#rules/league/extras/extra.ts';
import { weightOf } from '#rules/league/extras/rising.ts';
import { groupRounds } from '#rules/league/group-rounds.ts';
import { modes } from '#rules/league/modes/index.ts';
import { phaseOf } from '#rules/league/terms.ts';
import { gameTypes } from '#rules/sport/game-types.ts';
import type { Score } from '#rules/sport/result.ts';
import type { Side } from '#rules/sport/sport.ts';
import { teamsLeftIn, winnerOf } from '#rules/tournament/stages.ts';
import type { Reader } from '#server/db/reader.ts';
import type { Tables } from '#server/db/schema.ts';
import { closedReason, takesPicks } from '#server/modules/sport/matches/availability.ts';
import { viewNames } from '#server/modules/sport/matches/game-view.ts';
import { readMatches } from '#server/modules/sport/matches/match.ts';
import type { Outlook } from '#server/modules/sport/matches/outlook.ts';
import { Refusal } from '#server/platform/refusal.ts';
import type { League } from './league.ts';

export const fixtureColumns = [
  'id',
  'competitionId',
  'gameType',
  'season',
  'round',
  'stage',
  'leg',
  'firstLeg',
  'homeId',
  'awayId',
  'sidesVersion',
  'outright',
  'kickoffMs',
  'status',
  'result',
  'resultVersion',
  'earlyResultAtMs',
  'seed',
  'version',
] as const;

/** As much of a match's row as a league needs, without its names. Its round is the league's: see `groupRounds`. */
export type Fixture = Pick<Selectable<Tables['matches']>, (typeof fixtureColumns)[number]>;

const text = messages.coverage;

// The third-place match, and a round whose name gives no size, count as early knock-out rounds.
const MANY_TEAMS = 128;

export const againstTerms = (problem: Text, more: object = {}): Refusal =>
  new Refusal(Code.warning, problem, { reason: 'leagueTerms', ...more });

/** The group matches of a match's season. */
export const groupStageOf = ({ query }: Reader, { competitionId, season }: Fixture) =>
  query
    .selectFrom('matches')
    .where('competitionId', '=', competitionId)
    .where('season', '=', season)
    .where('stage', '=', 'group');

/** One of these fixtures from each season's group stage. */
export function oneOfEachGroupStage(fixtures: readonly Fixture[]): Fixture[] {
  const inGroups = fixtures.filter(({ stage }) => stage === 'group');
  return [...indexBy(inGroups, ({ competitionId, season }) => `${competitionId} ${season}`).values()];
}

/** Every read of fixtures ends here, so that all of a league's parts agree on a match's round. */
export async function inLeagueRounds(reader: Reader, rows: readonly Fixture[]): Promise<Fixture[]> {
  const rounds = new Map<number, number>();
  for (const fixture of oneOfEachGroupStage(rows)) {
    const stage = await groupStageOf(reader, fixture)
      .select(['id', 'group', 'round', 'homeId', 'awayId', 'homeSlot', 'awaySlot'])
      .execute();
    const matches = stage.map((row) => ({ ...row, sides: [row.homeId ?? row.homeSlot, row.awayId ?? row.awaySlot] }));
    for (const [id, round] of groupRounds(matches)) rounds.set(id, round);
  }
  return rows.map((row) => (rounds.has(row.id) ? { ...row, round: `Group stage, Round ${rounds.get(row.id)}` } : row));
}

export async function readFixtures(reader: Reader, ids: readonly number[]): Promise<Map<number, Fixture>> {
  const rows = await reader.query
    .selectFrom('matches')
    .select(fixtureColumns)
    .where(reader.oneOf('id', unique(ids)))
    .execute();
  return indexBy(await inLeagueRounds(reader, rows), ({ id }) => id);
}

/** Why a match is no part of the league. */
export function coverageProblem(
  league: League,
  { seed, competitionId, gameType, kickoffMs }: Fixture,
): Text | undefined {
  const { includeSimulated, competitionIds, mode } = league.terms;
  if (!modes[mode].covers(gameType)) return text.sport;
  if (seed !== null && !includeSimulated) return text.simulated;
  if (competitionIds.length > 0 && !competitionIds.includes(competitionId)) return text.competition;
  return phaseOf(league, kickoffMs) === 'running' ? undefined : text.dates;
}

/** The league's matches from `fromMs` on, in order. A simulated match that is over is one only if somebody picked it. */
export async function readSchedule(
  reader: Reader,
  { id, terms, startMs, endMs }: League,
  nowMs: number,
  fromMs = startMs,
): Promise<Fixture[]> {
  const { query, oneOf } = reader;
  const rows = await query
    .selectFrom('matches')
    .select(fixtureColumns)
    .where('kickoffMs', '>=', Math.max(startMs, fromMs))
    .where('kickoffMs', '<', endMs)
    .where(oneOf('gameType', gameTypes.filter(modes[terms.mode].covers)))
    .$if(terms.competitionIds.length > 0, (all) => all.where(oneOf('competitionId', terms.competitionIds)))
    .where((eb) => {
      const picks = eb.selectFrom('leaguePicks').select('matchId').where('leagueId', '=', id);
      const simulated = terms.includeSimulated ? [eb('kickoffMs', '>', nowMs), eb('id', 'in', picks)] : [];
      return eb.or([eb('seed', 'is', null), ...simulated]);
    })
    .orderBy('kickoffMs')
    .orderBy('id')
    .execute();
  return inLeagueRounds(reader, rows);
}

/** From then on everyone sees its picks. A postponed match will be open again, although its first kick-off has passed. */
export const hasKickedOff = ({ kickoffMs, status }: Pick<Fixture, 'kickoffMs' | 'status'>, nowMs: number): boolean =>
  kickoffMs <= nowMs && status !== 'postponed';

/** A score that came before the kick-off counts for nothing yet. */
export const isFinished = ({ status, earlyResultAtMs }: Fixture): boolean =>
  status === 'finished' && earlyResultAtMs === null;

export function stateOf(fixture: Fixture, nowMs: number): FixtureView['state'] {
  const reason = closedReason(fixture, nowMs) ?? 'open';
  return reason === 'finished' && !isFinished(fixture) ? 'started' : reason;
}

/**
 * Whether members are expected to pick it now. Tips can be made ahead of the season, but tickets wait for their bankroll.
 * A champion market may be bet on, but nobody is asked to.
 */
export const isDue = (league: League, fixture: Fixture, nowMs: number): boolean =>
  takesPicks(fixture, nowMs) &&
  fixture.outright === null &&
  (modes[league.terms.mode].tips !== undefined || phaseOf(league, nowMs) === 'running');

export const decidesTie = ({ stage, leg }: Fixture): boolean => stage === 'knockout' && leg !== 1;

const teamsLeftOf = ({ stage, round }: Fixture): number | null =>
  stage === 'knockout' ? (teamsLeftIn(round) ?? MANY_TEAMS) : null;

export const resultOf = (fixture: Fixture): Score | null =>
  isFinished(fixture) ? (JSON.parse(fixture.result).score ?? null) : null;

const throughOf = (fixture: Fixture): Side | null =>
  winnerOf({ ...fixture, firstLeg: JSON.parse(fixture.firstLeg ?? 'null'), result: JSON.parse(fixture.result) });

/** Undefined until the match has a score that counts. */
export function playedOf(fixture: Fixture, chances: Chances | null): Played | undefined {
  const score = resultOf(fixture);
  return score ? { score, chances, through: throughOf(fixture), teamsLeft: teamsLeftOf(fixture) } : undefined;
}

export const chancesOf = (outlook: Outlook | undefined): Chances | null =>
  outlook?.chances ? [outlook.chances.home, outlook.chances.draw, outlook.chances.away] : null;

/** A champion market has a title in place of two sides. */
export const titleOf = ({ team_h, team_c }: { team_h: string; team_c: string }): string =>
  team_c ? `${team_h} vs ${team_c}` : team_h;

/** Reads the names of these matches, and returns what shows each to a member. */
export async function fixtureViewer(
  reader: Reader,
  { terms }: League,
  fixtures: readonly Fixture[],
  nowMs: number,
  language: Language,
): Promise<(fixture: Fixture) => FixtureView> {
  const matches = await readMatches(
    reader,
    fixtures.map(({ id }) => id),
  );
  return (fixture) => {
    const match = nonNull(matches.get(fixture.id));
    return {
      ...viewNames(match, language),
      round: roundName(fixture.round)[language],
      kickoffMs: fixture.kickoffMs,
      timeKnown: match.timeKnown,
      state: stateOf(fixture, nowMs),
      group: match.group,
      decidesTie: decidesTie(fixture),
      firstLeg: match.firstLeg,
      weight: weightOf(terms, teamsLeftOf(fixture)),
      result: resultOf(fixture),
      through: isFinished(fixture) ? throughOf(fixture) : null,
    };
  };
}
