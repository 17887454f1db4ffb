import { groupBy } from '#rules/core/collections.ts';
import { DAY_MS, HOUR_MS } from '#rules/core/duration.ts';
import { feedFormats } from './fixture.ts';
import { areToldApart, differ, gapMs, type Meeting } from './meeting.ts';
import { pairSlots } from './slot-pairs.ts';

export interface Identified<Stored> {
  readonly stored: Stored;
  /** Only the nearness of two different dates says that they are one match. */
  readonly isGuess: boolean;
}

export interface Identities<Row, Stored> {
  readonly found: Map<Row, Identified<Stored>>;
  /** Rows that could be one of these stored matches, or as well a new one. */
  readonly doubts: Map<Row, Stored[]>;
  /** Stored matches that no row means. */
  readonly unclaimed: readonly Stored[];
}

/** Two zones can put one kick-off on two dates, but consecutive days of a series are further apart than this. */
const SAME_KICKOFF_MS = 16 * HOUR_MS;
/** The games of a doubleheader start at least this far apart. */
const GAME_MS = 2 * HOUR_MS;
const MISDATED_MS = 7 * DAY_MS;
/** A match moves within its weekend. The second leg of a tie comes later. */
const SAME_WEEKEND_MS = 3 * DAY_MS;
/** Without a season, a longer gap is more likely another season's meeting than a new date. */
const LONGEST_MOVE_MS = 120 * DAY_MS;
/** Neighbours by date that a row is compared with, on each side, so that time grows only with the file. */
const NEIGHBOURS = 6;

const isVague = ({ home, away }: Meeting): boolean =>
  [home, away].some(({ isDecided, slot }) => !isDecided && slot === 'TBD');

function pairingOf(meeting: Meeting): string | undefined {
  return isVague(meeting) ? undefined : `${meeting.competitionKey}\n${meeting.home.key}\n${meeting.away.key}`;
}

function eitherWayRound(meeting: Meeting): string | undefined {
  return isVague(meeting)
    ? undefined
    : `${meeting.competitionKey}\n${[meeting.home.key, meeting.away.key].sort().join('\n')}`;
}

const seasonOf = ({ competitionKey, season }: Meeting): string => `${competitionKey}\n${season}`;
const isSameRound = (a: Meeting, b: Meeting): boolean => a.round !== '' && a.round === b.round;

/** Two sides meet once in a league's numbered round. In "Finals" they may meet seven times. */
const isOneOffRound = (a: Meeting, b: Meeting): boolean => isSameRound(a, b) && /^\d+$/.test(a.round);

function isSameSeason(row: Meeting, stored: Meeting, nowMs: number): boolean {
  if (row.season && stored.season) return row.season === stored.season;
  return Math.min(row.kickoffMs, stored.kickoffMs) > nowMs || gapMs(row, stored) <= LONGEST_MOVE_MS;
}

/** Some sheets count their matches from 1 in each round or each file, so a number needs something to agree with it. */
function numberFits(row: Meeting, stored: Meeting): boolean {
  const teams = [row.home, row.away].filter(({ isDecided }) => isDecided);
  const strangers = teams.filter(({ key }) => key !== stored.home.key && key !== stored.away.key).length;
  const vacancies = [stored.home, stored.away].filter(({ isDecided }) => !isDecided).length;
  if (strangers <= vacancies)
    return row.day === stored.day || stored.status !== 'finished' || !differ(row.round, stored.round);
  if (strangers === 1) return row.day === stored.day || isSameRound(row, stored);
  return row.kickoffMs === stored.kickoffMs && !differ(row.round, stored.round) && !differ(row.group, stored.group);
}

function isSameDay(row: Meeting, stored: Meeting): boolean {
  if (row.day !== stored.day && gapMs(row, stored) >= SAME_KICKOFF_MS) return false;
  if (differ(row.round.replace(/\D/g, ''), stored.round.replace(/\D/g, ''))) return false;
  const isHoursApart = row.isTimed && stored.isTimed && gapMs(row, stored) >= GAME_MS;
  const isSameResult = stored.status === 'finished' && row.score === stored.score;
  return !(isHoursApart && !isSameResult && (row.playsSeries || areToldApart(row, stored)));
}

/** Whether a row with the same sides and another date is the stored match moved, where the file does not show it. */
function hasMoved(row: Meeting, stored: Meeting): boolean | 'unsure' {
  if (differ(row.round, stored.round) || areToldApart(row, stored)) return false;
  const isOneOff = isOneOffRound(row, stored);
  if (stored.status !== 'finished') {
    const couldBeNextGame = row.playsSeries && stored.status === 'scheduled' && gapMs(row, stored) <= MISDATED_MS;
    return couldBeNextGame && (!isOneOff || row.day === stored.day) ? 'unsure' : true;
  }
  // A played match stays played: the row is its date put right, an older copy from before it moved, or a new meeting.
  if (row.status !== 'finished') return isOneOff && !row.playsSeries ? true : row.day < stored.day;
  if (row.score === stored.score)
    return isOneOff || (gapMs(row, stored) <= MISDATED_MS && (row.playsSeries ? 'unsure' : true));
  return isOneOff && !row.playsSeries && 'unsure';
}

/** Pairs rows with stored matches that share a key, nearest dates first, each at most once. */
function pairNearest<Row extends Meeting, Stored extends Meeting>(
  rows: readonly Row[],
  stored: readonly Stored[],
  keyOf: (meeting: Meeting) => string | undefined,
  allows: (row: Row, stored: Stored) => boolean,
): Map<Row, Stored> {
  const pairs = new Map<Row, Stored>();
  const taken = new Set<Stored>();
  const byDate = (a: Meeting, b: Meeting): number => a.kickoffMs - b.kickoffMs;
  if (rows.length === 0 || stored.length === 0) return pairs;
  const storedByKey = groupBy(stored, keyOf);
  for (const [key, group] of groupBy(rows, keyOf)) {
    const candidates = key === undefined ? undefined : storedByKey.get(key)?.sort(byDate);
    if (!candidates) continue;
    let next = 0;
    const options = group.sort(byDate).flatMap((row) => {
      while ((candidates[next]?.kickoffMs ?? Infinity) < row.kickoffMs) next++;
      const near = candidates.slice(Math.max(0, next - NEIGHBOURS), next + NEIGHBOURS);
      return near.filter((match) => allows(row, match)).map((match) => [row, match] as const);
    });
    for (const [row, match] of options.sort((a, b) => gapMs(...a) - gapMs(...b))) {
      if (pairs.has(row) || taken.has(match)) continue;
      pairs.set(row, match);
      taken.add(match);
    }
  }
  return pairs;
}

class Matcher<Row extends Meeting, Stored extends Meeting> {
  readonly found = new Map<Row, Identified<Stored>>();
  readonly doubts = new Map<Row, Stored[]>();

  /** Both lists shrink as their members are paired. */
  constructor(
    public rows: readonly Row[],
    public stored: readonly Stored[],
  ) {}

  take(pairs: ReadonlyMap<Row, Stored>, isByDateAlone = false): void {
    if (pairs.size === 0) return;
    for (const [row, stored] of pairs)
      this.found.set(row, { stored, isGuess: isByDateAlone && !(row.round && stored.round) });
    const taken = new Set(pairs.values());
    this.rows = this.rows.filter((row) => !pairs.has(row));
    this.stored = this.stored.filter((match) => !taken.has(match));
  }

  pairs(
    keyOf: (meeting: Meeting) => string | undefined,
    allows: (row: Row, stored: Stored) => boolean,
  ): Map<Row, Stored> {
    return pairNearest(this.rows, this.stored, keyOf, allows);
  }
}

/** Whether the file has most of a match's season. Then a match that it leaves out is one of its rows under another date. */
function listedInFull<Stored extends Meeting>(
  all: readonly Stored[],
  unclaimed: readonly Stored[],
): (match: Stored) => boolean {
  if (unclaimed.length === 0) return () => false;
  const [seasons, left] = [groupBy(all, seasonOf), groupBy(unclaimed, seasonOf)];
  return (match) => 2 * (left.get(seasonOf(match))?.length ?? 0) < (seasons.get(seasonOf(match))?.length ?? 0);
}

/**
 * Finds the stored match that each row means: by its source's id, by its number, by its sides on the same day, by its
 * sides at the nearest date, and last by its slots. `answers` are the host's, where null is a new match.
 */
export function identify<Row extends Meeting, Stored extends Meeting>(
  rows: readonly Row[],
  stored: readonly Stored[],
  nowMs: number,
  answers: ReadonlyMap<Row, Stored | null> = new Map(),
): Identities<Row, Stored> {
  const matcher = new Matcher(
    rows.filter((row) => answers.get(row) !== null),
    stored,
  );
  const pass = (...how: Parameters<typeof matcher.pairs>): void => matcher.take(matcher.pairs(...how));
  matcher.take(new Map([...answers].flatMap(([row, match]) => (match ? [[row, match]] : []))));
  for (const format of feedFormats.filter((each) => rows.some(({ sourceIds }) => sourceIds?.[each])))
    pass(
      ({ competitionKey, sourceIds }) => sourceIds?.[format] && `${competitionKey}\n${sourceIds[format]}`,
      (row, match) => !differ(row.season, match.season),
    );
  pass(
    ({ competitionKey, matchNumber }) => (matchNumber === undefined ? undefined : `${competitionKey}\n${matchNumber}`),
    (row, match) => isSameSeason(row, match, nowMs) && numberFits(row, match),
  );
  pass(pairingOf, isSameDay);
  pass(eitherWayRound, isSameDay);

  const isListedInFull = listedInFull(stored, matcher.stored);
  const movedBy = (row: Row, match: Stored) => isSameSeason(row, match, nowMs) && hasMoved(row, match);
  const isRevised = (row: Row, match: Stored): boolean =>
    isListedInFull(match) &&
    isSameSeason(row, match, nowMs) &&
    (match.status !== 'finished' || row.status === 'finished');
  pass(pairingOf, (row, match) => isSameRound(row, match) && (movedBy(row, match) === true || isRevised(row, match)));
  pass(eitherWayRound, (row, match) => {
    const isNear = isOneOffRound(row, match) && gapMs(row, match) <= SAME_WEEKEND_MS && movedBy(row, match) === true;
    return isNear || (isSameRound(row, match) && isRevised(row, match));
  });
  const isMoved = (row: Row, match: Stored): boolean =>
    movedBy(row, match) === true ||
    (isRevised(row, match) && (match.status !== 'finished' || gapMs(row, match) <= MISDATED_MS));
  matcher.take(matcher.pairs(pairingOf, isMoved), true);

  // A draw fills a whole round at once, so undecided matches count as listed if the file has as many rows left,
  // or is most of the list.
  const hasRowsEnough = matcher.rows.length >= matcher.stored.length || 2 * rows.length > stored.length;
  const slots = pairSlots(matcher.rows, matcher.stored, (match) => hasRowsEnough || isListedInFull(match));
  matcher.take(slots.pairs);
  const { found, doubts, stored: unclaimed } = matcher;
  for (const [row, match] of matcher.pairs(pairingOf, (...pair) => movedBy(...pair) === 'unsure'))
    doubts.set(row, [match]);
  const free = new Set(unclaimed);
  for (const [row, matches] of slots.doubts) {
    const left = matches.filter((match) => free.has(match));
    if (left.length > 0) doubts.set(row, left);
  }
  return { found, doubts, unclaimed };
}

/** For rows that were taken as new: a stored match that no row means and that one of them just might. */
export function nearMisses<Row extends Meeting, Stored extends Meeting>(
  newRows: readonly Row[],
  unclaimed: readonly Stored[],
): Map<Row, Stored> {
  return pairNearest(
    newRows,
    unclaimed,
    pairingOf,
    (row, match) =>
      !differ(row.season, match.season) &&
      !differ(row.round, match.round) &&
      !areToldApart(row, match) &&
      (match.status !== 'finished' || (!row.playsSeries && gapMs(row, match) <= MISDATED_MS)),
  );
}
