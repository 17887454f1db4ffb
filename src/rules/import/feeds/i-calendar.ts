// RFC 5545
import ICAL from 'ical.js';
import { messages } from '#messages/sport/import-problems';
import { isTimeZone } from '#rules/core/calendar.ts';
import { mirrorScore } from '#rules/tournament/mirror.ts';
import { readScore, readStatus } from '../cells.ts';
import { readWholeDate } from '../dates.ts';
import { readLabel, readPairing } from '../labels.ts';
import { inColumn, Unreadable, unreadable } from '../problems.ts';
import { type FeedMatch, type FeedRows, readId, textOf } from './feed.ts';

type Component = InstanceType<typeof ICAL.Component>;

const text = messages.cell;

/** A score after both sides: `Aldby - Brinton (2-1)`. */
const TRAILING_SCORE = / (?:\((\d{1,3} ?[-:] ?\d{1,3})\)|(\d{1,3}[-:]\d{1,3}))$/;
/** As in `Aldby vs Brinton - Harbour Cup Round 3`. */
const TRAILING_NOTE = /(?<= vs?\.? .+) [-|] .*$/i;
/** As in `Harbour Cup - Aldby - Brinton`, where it must be the same for every event to be told from a side. */
const LEADING_TITLE = /^(?:(?! - ).)+ - (?=.+ - )/;
const STATUS = /^(postponed|cancell?ed|延期|取消) ?[:：-] ?| ?[(（[](postponed|cancell?ed|延期|取消)[)）\]]/i;
const ROUND = /\b(?:round|matchday|week) \d+\b|第\d+[轮輪]|\d+\. Spieltag/i;

function startOf(event: Component): Pick<FeedMatch, 'day' | 'time'> {
  const property = event.getFirstProperty('dtstart');
  const [, date, clock = '', utc] = /^(\d{4}-\d\d-\d\d)(?:T(\d\d:\d\d):\d\d(Z)?)?/.exec(property?.toJSON()[3]) ?? [];
  if (!property || !date) throw new Unreadable(text.missing);
  const { day, time } = readWholeDate(`${date} ${clock}`.trim());
  if (!time) return { day, time };
  const { minuteOfDay } = time;
  const zone = textOf(property.getParameter('tzid'));
  if (utc || zone === '') return { day, time: { minuteOfDay, offsetMinutes: utc ? 0 : undefined } };
  if (isTimeZone(zone)) return { day, time: { minuteOfDay, zone } };
  // Outlook names zones its own way, and defines them in the file.
  if (!event.parent?.getTimeZoneByID(zone)) throw unreadable(text.zone, zone);
  const start = property.getFirstValue() as InstanceType<typeof ICAL.Time>;
  return { day, time: { minuteOfDay, offsetMinutes: start.utcOffset() / 60 } };
}

const valueIn = (event: Component, name: string): string =>
  String(event.getFirstProperty(name)?.toJSON()[3] ?? '').trim();

function readEvent(event: Component, competition: string, prefix: string): FeedMatch {
  const value = (name: string): string => valueIn(event, name);
  if (event.hasProperty('rrule')) throw new Unreadable(text.recurring, 'RRULE');
  const summary = value('summary')
    .slice(prefix.length)
    .replace(/[\p{Extended_Pictographic}\p{Regional_Indicator}]|\ufe0f/gu, '')
    .trim();
  const word = STATUS.exec(summary)?.slice(1).find(Boolean);
  const title = summary
    .replace(STATUS, '')
    .replace(TRAILING_NOTE, '')
    .replace(/(?:^| )\[[^\]]*\]/g, '');
  const trailing = TRAILING_SCORE.exec(title)?.slice(1).find(Boolean);
  const {
    home,
    away,
    score: between,
    isAwayFirst,
  } = inColumn('SUMMARY', () => readPairing(title.replace(TRAILING_SCORE, '')));
  const score = trailing || between ? readScore(trailing ?? between) : undefined;
  return {
    sourceId: readId(value('uid')),
    competition,
    round: ROUND.exec(summary)?.[0] ?? '',
    home,
    away,
    ...inColumn('DTSTART', () => startOf(event)),
    status: value('status') === 'CANCELLED' ? 'cancelled' : word ? readStatus(word) : undefined,
    scores: { score: score && isAwayFirst ? mirrorScore(score) : score },
  };
}

function parse(content: string): { name: unknown; events: Component[] } {
  try {
    const calendar = new ICAL.Component(ICAL.parse(content.trim()));
    const name = calendar.getFirstPropertyValue('x-wr-calname') ?? calendar.getFirstPropertyValue('name');
    return { name, events: calendar.getAllSubcomponents('vevent') };
  } catch {
    throw new Unreadable(messages.file.badCalendar);
  }
}

export function iCalendar(content: string): FeedRows {
  const { name, events } = parse(content);
  const summaries = events.map((event) => valueIn(event, 'summary'));
  const [first = ''] = LEADING_TITLE.exec(summaries[0]?.slice(0, 300) ?? '') ?? [];
  const isTitled = (summary: string) => summary.startsWith(first) && !/ vs?\.? /i.test(first);
  // In a club's `Aldby - Brinton - Round 3`, it is the home side that repeats.
  const ends = new Set(summaries.map((summary) => summary.split(' - ').at(-1)?.replace(/\d+/g, '')));
  const isVaried = ends.size > Math.max(1, summaries.length / 20);
  const prefix = isVaried && summaries.every(isTitled) ? first : '';
  const competition = readLabel(textOf(name) || prefix.replace(/ - $/, ''));
  return { format: 'iCalendar', rows: events.map((event) => () => readEvent(event, competition, prefix)) };
}
