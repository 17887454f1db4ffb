import { addDays, type Day } from '#rules/core/calendar.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { type CompetitionKey, findCompetition, type KnownCompetition, seasonOn } from './competitions.ts';
import type { Fixture } from './fixture.ts';

/** Each league's file in openfootball/football.json. Its Chinese Super League stops at 2025, so that is not offered. */
const files: Partial<Record<CompetitionKey, string>> = {
  englishpremierleague: 'en.1',
  spainprimeradivision: 'es.1',
  deutschebundesliga: 'de.1',
  italianseriea: 'it.1',
  frenchligue1: 'fr.1',
  englishchampionship: 'en.2',
  netherlandseredivisie: 'nl.1',
  portugueseprimeiraliga: 'pt.1',
};

/** By mid-June a European season is over, and the next one's fixtures are coming out. */
const DAYS_BEFORE_SEASON = 45;

export interface ReadySource {
  readonly competition: KnownCompetition;
  readonly season: string;
  /** Within the repository. */
  readonly path: string;
}

/** The leagues that a host can subscribe to in one tap, each in the season that is current on that day. */
export const readySources = (today: Day): ReadySource[] =>
  Object.entries(files).map(([key, file]) => {
    const competition = nonNull(findCompetition(key));
    const season = seasonOn(addDays(today, DAYS_BEFORE_SEASON), competition);
    return { competition, season, path: `${season.replace('/', '-')}/${file}.json` };
  });

/** For a ready subscription's path in the season before, its path today. */
export function nextSeasonOf(path: string, today: Day): string | undefined {
  const index = readySources(addDays(today, -365)).findIndex((source) => source.path === path);
  const next = readySources(today)[index]?.path;
  return next === path ? undefined : next;
}

export interface Freshness {
  readonly matches: number;
  readonly played: number;
  readonly lastResultDay: Day | null;
  /** Matches before yesterday that still have no result. */
  readonly overdue: number;
}

export function freshnessOf(fixtures: readonly Fixture[], today: Day): Freshness {
  const daysOf = (status: string): Day[] =>
    fixtures.filter(({ result }) => result.status === status).map(({ day }) => day);
  const [played, yesterday] = [daysOf('finished').sort(), addDays(today, -1)];
  return {
    matches: fixtures.length,
    played: played.length,
    lastResultDay: played.at(-1) ?? null,
    overdue: daysOf('scheduled').filter((day) => day < yesterday).length,
  };
}
