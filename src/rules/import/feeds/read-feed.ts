import { messages } from '#messages/sport/import-problems';
import { FOOTBALL, traitsOf } from '#rules/sport/game-types.ts';
import { type Fixture, type ImportOptions, MAX_MATCHES } from '../fixture.ts';
import { type Problems, Unreadable } from '../problems.ts';
import { resultFrom } from '../scores.ts';
import { type FeedRows, listOf, objectOf } from './feed.ts';
import { fixtureDownload } from './fixture-download.ts';
import { footballDataOrg } from './football-data-org.ts';
import { iCalendar } from './i-calendar.ts';
import { openLigaDb } from './open-liga-db.ts';
import { openfootball } from './openfootball.ts';
import { theSportsDb } from './the-sports-db.ts';

const text = messages.file;

/** football-data.org has a list of `matches` too, so it is asked before openfootball. */
const jsonFeeds = [footballDataOrg, openfootball, openLigaDb, theSportsDb, fixtureDownload];

/** The name of a format that Chouma does not read, where it can tell. */
function otherFormatOf(json: unknown): string | undefined {
  const file = objectOf(json);
  const [[item], [event], [match]] = [listOf(json), listOf(file.events), listOf(file.matches)];
  if ('homeTeam' in objectOf(objectOf(match?.score).fullTime)) return 'football-data.org v2';
  if ('response' in file && 'parameters' in file) return 'API-Football';
  if (event && 'competitions' in event) return 'ESPN';
  if (event && 'startTimestamp' in event) return 'Sofascore';
  if ('generated_at' in file) return 'Sportradar';
  return item && 'match_id' in item && 'home_team' in item ? 'StatsBomb' : undefined;
}

/** Ten for each match. Parsing millions of empty ones would take gigabytes. */
const MAX_CONTAINERS = 10 * MAX_MATCHES;

function checkContainers(content: string): void {
  const opening = /[{[]/g;
  for (let count = 0; opening.test(content); count++) if (count > MAX_CONTAINERS) throw new Unreadable(text.tooComplex);
}

function parseJson(content: string): unknown {
  checkContainers(content);
  try {
    return JSON.parse(content);
  } catch (error) {
    throw new Unreadable(text.badJson({ detail: (error as SyntaxError).message.replace(/\p{Cc}+/gu, ' ') }));
  }
}

function rowsOf(content: string, options: ImportOptions): FeedRows {
  if (/^\s*BEGIN:/i.test(content)) return iCalendar(content);
  const json = parseJson(content);
  const format = otherFormatOf(json);
  if (format) throw new Unreadable(text.otherFormat({ format }));
  for (const feed of jsonFeeds) {
    const found = feed(json, options);
    if (found) return found;
  }
  throw new Unreadable(Array.isArray(json) && json.length === 0 ? text.noMatches : text.unknownJson);
}

export const isFeed = (head: string): boolean => /^\s*(\{|\[\s*[{\]]|BEGIN:VCALENDAR)/i.test(head);

/** The matches of any of the JSON formats, or of a calendar. */
export function readFeed(content: string, options: ImportOptions, problems: Problems): Fixture[] {
  const { format, rows } = rowsOf(content, options);
  if (rows.length > MAX_MATCHES) throw new Unreadable(text.tooManyRows({ max: MAX_MATCHES }));
  return rows.flatMap((read, index) => {
    const place = { row: index + 1, isFeed: true };
    // A club's calendar holds its meetings and training too.
    const match = problems.attempt(place, read, format === 'iCalendar' ? 'leaveOut' : 'error');
    if (!match) return [];
    const { status, scores, gameType = options.gameType, competition = '', season = '', round = '', ...rest } = match;
    const { result, waits } = resultFrom(status, scores, traitsOf(gameType ?? FOOTBALL).hasShootOuts);
    if (waits) problems.warn(waits, place);
    return [{ place, layout: format, gameType, competition, season, round, ...rest, result, prices: [] }];
  });
}
