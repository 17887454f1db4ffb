// The JSON feeds of https://fixturedownload.com
import { groupBy } from '#rules/core/collections.ts';
import { readMatchNumber } from '../cells.ts';
import { inColumn } from '../problems.ts';
import { type FeedMatch, field, type Json, type JsonFeed, listOf, nameReaders, readUtc, scoreOf } from './feed.ts';

const roundsBySize = new Map([
  [16, 'Round of 32'],
  [8, 'Round of 16'],
  [4, 'Quarter-finals'],
  [2, 'Semi-finals'],
  [1, 'Final'],
]);

/** The matches in a round of UEFA's league phase, after which come play-offs for the round of 16. */
const LEAGUE_PHASE_MATCHES = 18;
const MOST_TIES = 32;
const LEAST_LEAGUE_MATCHES = 4;

/** The rounds after the groups, or after a league whose rounds are all of one size and at least twice theirs. */
function laterRounds(matches: readonly Json[]): { rounds: Json[][]; leagueSize: number } {
  const ungrouped = matches.filter(({ Group }) => !Group).sort((a, b) => Number(a.MatchNumber) - Number(b.MatchNumber));
  const rounds = [...groupBy(ungrouped, ({ RoundNumber }) => RoundNumber).values()];
  if (ungrouped.length < matches.length) return { rounds, leagueSize: 0 };
  const leagueSize = rounds[0]?.length ?? 0;
  const count = rounds.findIndex((round) => round.length !== leagueSize);
  const later = count > 1 && leagueSize >= LEAST_LEAGUE_MATCHES ? rounds.slice(count) : [];
  return { rounds: later.every((round) => 2 * round.length <= leagueSize) ? later : [], leagueSize };
}

/** Its rounds are only numbered, so the size of each tells which knock-out round it is. */
function knockoutsOf(matches: readonly Json[]): Map<Json, { round: string; isFirstLeg: boolean }> {
  const { rounds, leagueSize } = laterRounds(matches);
  const semiFinals = rounds.findIndex((round) => round.length === 2);
  const last = semiFinals < 0 ? [] : rounds.slice(semiFinals + 1).flat();
  const hasReturn = ({ HomeTeam, AwayTeam }: Json, next: readonly Json[] = []): boolean =>
    HomeTeam !== AwayTeam && next.some((match) => match.HomeTeam === AwayTeam && match.AwayTeam === HomeTeam);
  const isLegged = hasReturn(rounds[semiFinals]?.[0] ?? {}, last);
  const nameOf = (match: Json, index: number): string => {
    if (last.length === 2 && !isLegged && last.includes(match)) return match === last[0] ? 'Third place' : 'Final';
    const isPlayOff = leagueSize === LEAGUE_PHASE_MATCHES && index < 2;
    return (!isPlayOff && roundsBySize.get(rounds[index]?.length ?? 0)) || 'Play-offs';
  };
  return new Map(
    rounds.flatMap((round, index) =>
      round.map((match) => [
        match,
        { round: nameOf(match, index), isFirstLeg: hasReturn(match, rounds[index + 1]?.slice(0, MOST_TIES)) },
      ]),
    ),
  );
}

export const fixtureDownload: JsonFeed = (json) => {
  const matches = listOf(json);
  if (!matches.some((match) => 'DateUtc' in match)) return undefined;
  const { label, side } = nameReaders();
  const knockouts = knockoutsOf(matches);

  const rows = matches.map(
    (match) => (): FeedMatch => ({
      matchNumber: field(match, 'MatchNumber', readMatchNumber),
      round: knockouts.get(match)?.round ?? field(match, 'RoundNumber', label),
      group: field(match, 'Group', label) || undefined,
      home: field(match, 'HomeTeam', side),
      away: field(match, 'AwayTeam', side),
      ...field(match, 'DateUtc', readUtc),
      status: undefined,
      scores: {
        score: inColumn('HomeTeamScore', () => scoreOf(match.HomeTeamScore, match.AwayTeamScore)),
        // It has one score, and does not say whether there was extra time. A first leg has none.
        includesExtraTime: knockouts.get(match)?.isFirstLeg === false,
      },
    }),
  );
  return { format: 'fixtureDownload', rows };
};
