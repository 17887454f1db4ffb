// Version 4: https://docs.football-data.org/general/v4/
import { FOOTBALL } from '#rules/sport/game-types.ts';
import { addScores, type Score } from '#rules/sport/result.ts';
import { readStatus, type StatusWord, vocabulary } from '../cells.ts';
import { inColumn } from '../problems.ts';
import type { GivenScores } from '../scores.ts';
import {
  type FeedMatch,
  field,
  type Json,
  type JsonFeed,
  listOf,
  nameReaders,
  objectOf,
  readId,
  readUtc,
  scoreOf,
  seasonBetween,
  textOf,
} from './feed.ts';

/** Until a match is over, `fullTime` is a running score. */
const underWay = vocabulary({ scheduled: 'paused extra_time penalty_shootout suspended' });

const readMatchStatus = (word: string): StatusWord => underWay(word) ?? readStatus(word) ?? 'scheduled';

/** It calls these Primera and Segunda División, as many countries do theirs. */
const competitionsByCode = new Map<unknown, string>([
  ['PD', 'La Liga'],
  ['SD', 'La Liga 2'],
]);

const MATCHDAY_STAGES = ['', 'REGULAR_SEASON', 'GROUP_STAGE', 'LEAGUE_STAGE'];

function roundOf(stage: string, matchday: string): string {
  if (MATCHDAY_STAGES.includes(stage)) return matchday && `Matchday ${matchday}`;
  const words = stage
    .replace(/^LAST_/, 'ROUND_OF_')
    .replace(/^(QUARTER|SEMI)_/, '$1-')
    .replaceAll('_', ' ');
  return words.charAt(0) + words.slice(1).toLowerCase();
}

/** `fullTime` adds up the whole match, shoot-out included, and `extraTime` has only its own goals. */
function scoresOf(score: Json): GivenScores {
  const part = (name: string) => scoreOf(objectOf(score[name]).home, objectOf(score[name]).away);
  const [fullTime, halfTime, extra, penalties] = ['fullTime', 'halfTime', 'extraTime', 'penalties'].map(part);
  if ((score.duration ?? 'REGULAR') === 'REGULAR' || !fullTime) return { score: fullTime, halfTime };
  const without = (side: 0 | 1): number => fullTime[side] - (extra?.[side] ?? 0) - (penalties?.[side] ?? 0);
  const worked: Score | undefined = extra && without(0) >= 0 && without(1) >= 0 ? [without(0), without(1)] : undefined;
  const regular = part('regularTime') ?? worked;
  if (!regular) return { score: fullTime, includesExtraTime: true };
  return {
    score: regular,
    halfTime,
    extraTime: extra && addScores([regular, extra]),
    penalties: score.duration === 'PENALTY_SHOOTOUT' ? penalties : undefined,
  };
}

export const footballDataOrg: JsonFeed = (json) => {
  const file = objectOf(json);
  const matches = listOf(file.matches);
  if (!matches.some((match) => 'utcDate' in match)) return undefined;
  const { label, side } = nameReaders();

  const rows = matches.map((match) => (): FeedMatch => {
    const competition = objectOf(match.competition ?? file.competition);
    const { startDate, endDate } = objectOf(match.season);
    const { day, time } = field(match, 'utcDate', readUtc);
    const team = (name: string) => inColumn(name, () => side(textOf(objectOf(match[name]).name)));
    return {
      gameType: FOOTBALL,
      sourceId: field(match, 'id', readId),
      competition: competitionsByCode.get(competition.code) ?? field(competition, 'name', label),
      season: label(seasonBetween(textOf(startDate), textOf(endDate))),
      round: label(roundOf(textOf(match.stage), textOf(match.matchday))),
      group: field(match, 'group', label) || undefined,
      home: team('homeTeam'),
      away: team('awayTeam'),
      day,
      // Until a match is TIMED, midnight stands for a time that is not fixed.
      time: match.status === 'SCHEDULED' && time?.minuteOfDay === 0 ? undefined : time,
      status: field(match, 'status', readMatchStatus),
      scores: inColumn('score', () => scoresOf(objectOf(match.score))),
    };
  });
  return { format: 'footballDataOrg', rows };
};
