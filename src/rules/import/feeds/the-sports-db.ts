// https://www.thesportsdb.com/documentation
import { groupBy } from '#rules/core/collections.ts';
import { readSport, type StatusWord, vocabulary } from '../cells.ts';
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
  textOf,
} from './feed.ts';

/** Any other status is before or during play, when the score is a running one. */
const statusOf = vocabulary<Exclude<StatusWord, 'scheduled' | 'homeRetired' | 'awayRetired'>>({
  finished: 'ft aet aot pen ap matchfinished',
  postponed: 'pst post matchpostponed',
  cancelled: 'canc matchcancelled',
  abandoned: 'abd matchabandoned',
  awarded: 'awd aw',
  walkover: 'wo',
});

/** Its round numbers from 125 up are codes. */
const roundNames = new Map([
  ['0', ''],
  ['125', 'Quarter-finals'],
  ['150', 'Semi-finals'],
  ['160', 'Play-offs'],
  ['170', 'Play-offs, Semi-finals'],
  ['180', 'Play-offs, Final'],
  ['200', 'Final'],
  ['400', 'Qualifying'],
  ['500', 'Pre-season'],
]);

const CUP = /\b(?:cup|copa|coppa|coupe|pokal|trophy|uefa)\b/i;

/** In a cup, 16 is the round of 16 unless there is a 15 or a 17, and a lone play-off after the semi-finals is for third place. */
function roundNamer(events: readonly Json[]): (round: string, league: unknown) => string {
  const byRound = groupBy(events, ({ strLeague, intRound }) => JSON.stringify([strLeague, Number(intRound)]));
  return (round, league) => {
    const eventsOf = (number: number) => byRound.get(JSON.stringify([league, number])) ?? [];
    const number = Number(round);
    const isCup = typeof league === 'string' && CUP.test(league);
    if (isCup && [16, 32, 64, 128].includes(number) && eventsOf(number - 1).length + eventsOf(number + 1).length === 0)
      return `Round of ${number}`;
    const [[playOff, another], [semiFinal]] = [eventsOf(160), eventsOf(150)];
    const isThirdPlace =
      number === 160 && !another && semiFinal && textOf(playOff?.dateEvent) > textOf(semiFinal.dateEvent);
    return isThirdPlace ? 'Third place' : (roundNames.get(round) ?? round);
  };
}

/** The score includes any extra time. The "extra" one is a shoot-out's. */
function scoresOf(event: Json): GivenScores {
  const status = textOf(event.strStatus);
  const hadShootOut = /^(pen|ap)$/i.test(status);
  return {
    score: scoreOf(event.intHomeScore, event.intAwayScore),
    penalties: hadShootOut ? scoreOf(event.intHomeScoreExtra, event.intAwayScoreExtra) : undefined,
    includesExtraTime: hadShootOut || /^aet$/i.test(status),
  };
}

function statusOfEvent({ strStatus, strPostponed }: Json): StatusWord | undefined {
  const word = textOf(strStatus);
  const status = statusOf(word);
  if (status) return status;
  if (/^yes$/i.test(textOf(strPostponed))) return 'postponed';
  // Older events have a score and no status.
  return word === '' ? undefined : 'scheduled';
}

export const theSportsDb: JsonFeed = (json) => {
  const { events, results, schedule } = objectOf(json);
  const listed = listOf(events ?? results ?? schedule);
  if (events !== null && !listed.some((event) => 'idEvent' in event)) return undefined;
  const { label, side } = nameReaders();

  const roundName = roundNamer(listed);

  const rows = listed.map((event) => (): FeedMatch => {
    const { day, time } = event.strTimestamp
      ? field(event, 'strTimestamp', readUtc)
      : field(event, 'dateEvent', (date) => readUtc(`${date} ${textOf(event.strTime)}`.trim()));
    const round = field(event, 'intRound', label);
    const isUntimed = event.strStatus === 'TBD' || event.strStatus === 'Time To Be Defined';
    return {
      gameType: event.strSport ? field(event, 'strSport', readSport) : undefined,
      sourceId: field(event, 'idEvent', readId),
      competition: field(event, 'strLeague', label),
      season: field(event, 'strSeason', label),
      round: roundName(round, event.strLeague),
      group: field(event, 'strGroup', label) || undefined,
      home: field(event, 'strHomeTeam', side),
      away: field(event, 'strAwayTeam', side),
      day,
      time: isUntimed ? undefined : time,
      status: statusOfEvent(event),
      scores: inColumn('intHomeScore', () => scoresOf(event)),
    };
  });
  return { format: 'theSportsDb', rows };
};
