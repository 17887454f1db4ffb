// RFC 5545
import ICAL from 'ical.js';
import { messages } from '#messages/sport/import-problems';
import { isTimeZone } from '#rules/core/calendar.ts';
import { mirrorScore } from '#rules/tournament/mirror.ts';
import { readScore, readStatus } from '../cells.ts';
import { readWholeDate } from '../dates.ts';
import { readLabel, readPairing } from '../labels.ts';
import { inColumn, Unreadable, unreadable } from '../problems.ts';
import { isKnockoutName } from '../rounds.ts';
import { readEventTitle, stageIn } from './event-title.ts';
import { type FeedMatch, type FeedRows, readId, textOf } from './feed.ts';

type Component = InstanceType<typeof ICAL.Component>;

const text = messages.cell;

/** As in `Harbour Cup - Aldby - Brinton`, where it must be the same for every event to be told from a side. */
const LEADING_TITLE = /^(?:(?! - ).)+ - (?=.+ - )/;
/** Left by editing. A space before a folded line's next part belongs to its text. */
const TRAILING_SPACE = /(?<![ \t])[ \t]+(?=\r?\n(?![ \t]))/g;
const LONGEST_SUMMARY = 300;
const LONGEST_DESCRIPTION = 1000;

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
  const title = readEventTitle(value('summary').slice(prefix.length, prefix.length + LONGEST_SUMMARY));
  const { pairing, trailingScore, statusWord, isRunning, notes } = title;
  const { home, away, score: between, isAwayFirst } = inColumn('SUMMARY', () => readPairing(pairing));
  const written = isRunning ? '' : (trailingScore ?? between);
  const score = written ? readScore(written) : undefined;
  const stage = stageIn(notes, value('description').slice(0, LONGEST_DESCRIPTION));
  return {
    sourceId: readId(value('uid')),
    competition,
    ...stage,
    home,
    away,
    ...inColumn('DTSTART', () => startOf(event)),
    status: value('status') === 'CANCELLED' ? 'cancelled' : statusWord ? readStatus(statusWord) : undefined,
    // It has one score, and does not say whether there was extra time.
    scores: {
      score: score && isAwayFirst ? mirrorScore(score) : score,
      includesExtraTime: isKnockoutName(stage.round),
    },
  };
}

function parse(content: string): { name: unknown; events: Component[] } {
  try {
    const calendar = new ICAL.Component(ICAL.parse(content.trim().replace(TRAILING_SPACE, '')));
    const name = calendar.getFirstPropertyValue('x-wr-calname') ?? calendar.getFirstPropertyValue('name');
    return { name, events: calendar.getAllSubcomponents('vevent') };
  } catch {
    throw new Unreadable(messages.file.badCalendar);
  }
}

export function iCalendar(content: string): FeedRows {
  const { name, events } = parse(content);
  const summaries = events.map((event) => valueIn(event, 'summary'));
  const [first = ''] = LEADING_TITLE.exec(summaries[0]?.slice(0, LONGEST_SUMMARY) ?? '') ?? [];
  const isTitled = (summary: string) => summary.startsWith(first) && !/ vs?\.? /i.test(first);
  // In a club's `Aldby - Brinton - Round 3`, it is the home side that repeats.
  const ends = new Set(summaries.map((summary) => summary.split(' - ').at(-1)?.replace(/\d+/g, '')));
  const isVaried = ends.size > Math.max(1, summaries.length / 20);
  const prefix = isVaried && summaries.every(isTitled) ? first : '';
  const competition = readLabel(textOf(name) || prefix.replace(/ - $/, ''));
  return { format: 'iCalendar', rows: events.map((event) => () => readEvent(event, competition, prefix)) };
}
