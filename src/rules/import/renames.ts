import { groupBy } from '#rules/core/collections.ts';
import { HOUR_MS } from '#rules/core/duration.ts';
import type { Entry } from './entries.ts';
import type { Identities } from './identity.ts';
import { gapMs, type Meeting, type MeetingSide } from './meeting.ts';
import { differByWords, isShortFor, nameKey } from './name-key.ts';
import { spellingsOf } from './naming.ts';
import { remembering } from './remembering.ts';

/** Sources disagree by an hour or two over summer time. */
const SAME_TIME_MS = 2 * HOUR_MS;
/** Of one day or round, which keeps a long file's time in step with its length. */
const MAX_CANDIDATES = 16;
const SIDES = [
  ['home', 'away'],
  ['away', 'home'],
] as const;

/** A row and a stored match that agree in all but one team. */
export interface Twin<Stored> {
  readonly entry: Entry;
  readonly stored: Stored;
  /** As the file writes the team that differs. */
  readonly spelling: string;
  readonly team: MeetingSide;
  readonly storedTeam: MeetingSide;
  /** The one is new to the competition, and the other is nowhere in the file. */
  readonly couldBeRenamed: boolean;
}

type Near<Stored> = Omit<Twin<Stored>, 'couldBeRenamed'>;

export interface Rename {
  readonly entry: Entry;
  readonly spelling: string;
  readonly storedName: string;
  /** The file is the whole list, or has all the team's matches, so the site takes the file's name. Otherwise the file's is an alias. */
  readonly replacesName: boolean;
}

const isKnown = ({ key }: MeetingSide): boolean => spellingsOf(key).length > 0;

function countMatches(meetings: readonly Meeting[]): (competitionKey: string, team: MeetingSide) => number {
  const counts = new Map<string, number>();
  for (const { competitionKey, home, away } of meetings)
    for (const { key } of [home, away]) counts.set(competitionKey + key, (counts.get(competitionKey + key) ?? 0) + 1);
  return (competitionKey, { key }) => counts.get(competitionKey + key) ?? 0;
}

const has = ({ home, away }: Meeting, { key }: MeetingSide): boolean => home.key === key || away.key === key;

function resembles({ spelling, storedTeam }: Twin<unknown>): boolean {
  const names = [storedTeam.name['zh-CN'], ...spellingsOf(storedTeam.key)];
  return names.some((name) => isShortFor(spelling, name) || isShortFor(name, spelling));
}

/**
 * The twins that a shared opponent and time do not show, because the match has also moved, or its other side is renamed
 * or undecided too. Each name must be the stored one with words added or taken away, on that day or in that round.
 */
function lookalikes<Stored extends Meeting>(rows: readonly Entry[], unclaimed: readonly Stored[]): Near<Stored>[] {
  const indexes = [
    ({ competitionKey, day }: Meeting) => `${competitionKey}\n${day}`,
    ({ competitionKey, season, round }: Meeting) => round && `${competitionKey}\n${season}\n${round}`,
  ].map((keyOf) => ({ keyOf, matches: groupBy(unclaimed, keyOf) }));
  const compare = remembering((a: MeetingSide) =>
    remembering(
      (b: MeetingSide) => a.isDecided && b.isDecided && a.key !== b.key && differByWords(a.name.en, b.name.en),
    ),
  );
  const fits = (a: MeetingSide, b: MeetingSide): boolean => a.key === b.key || !b.isDecided || compare(a)(b);
  return rows.flatMap((entry) =>
    indexes
      .flatMap(({ keyOf, matches }) => (keyOf(entry) && matches.get(keyOf(entry))?.slice(0, MAX_CANDIDATES)) || [])
      .flatMap((stored) =>
        SIDES.flatMap(([side, other]) =>
          SIDES.filter(([own, rest]) => compare(entry[side])(stored[own]) && fits(entry[other], stored[rest])).map(
            ([own]) => ({ entry, stored, spelling: entry.fixture[side], team: entry[side], storedTeam: stored[own] }),
          ),
        ),
      ),
  );
}

/**
 * Finds teams that a file calls by another name: those that meet the same opponents at the same times. One such match
 * is enough if the names resemble each other. The `twins` that are left are for the host to judge.
 */
export function findRenames<Stored extends Meeting>(
  entries: readonly Entry[],
  allStored: readonly Stored[],
  { found, unclaimed }: Identities<Entry, Stored>,
): { renames: Rename[]; twins: Twin<Stored>[] } {
  const byTeamAndDay = new Map<string, Stored>();
  for (const match of unclaimed)
    for (const { key } of [match.home, match.away])
      byTeamAndDay.set(`${match.competitionKey}\n${match.day}\n${key}`, match);
  const near = entries.flatMap((entry) =>
    SIDES.flatMap(([side, other]) => {
      const [team, opponent] = [entry[side], entry[other]];
      const identified = found.get(entry)?.stored;
      const stored =
        identified ??
        (unclaimed.length > 0 && byTeamAndDay.get(`${entry.competitionKey}\n${entry.day}\n${opponent.key}`));
      if (!stored || has(stored, team) || !has(stored, opponent) || !team.isDecided || !opponent.isDecided) return [];
      if (!identified && entry.isTimed && stored.isTimed && gapMs(entry, stored) > SAME_TIME_MS) return [];
      const storedTeam = stored.home.key === opponent.key ? stored.away : stored.home;
      return storedTeam.isDecided ? [{ entry, stored, spelling: entry.fixture[side], team, storedTeam }] : [];
    }),
  );
  const unplaced = unclaimed.length === 0 ? [] : entries.filter((entry) => !found.has(entry));
  const alike = lookalikes(unplaced, unclaimed);
  if (near.length + alike.length === 0) return { renames: [], twins: [] };

  const [onSite, inFile] = [countMatches(allStored), countMatches(entries)];
  const judged = (twin: Near<Stored>): Twin<Stored> => {
    const { entry, team, storedTeam, spelling } = twin;
    const isLone = onSite(entry.competitionKey, team) === 0 && inFile(entry.competitionKey, storedTeam) === 0;
    const isSettled = entry.competition.aliases.has(nameKey(spelling)) || (isKnown(team) && isKnown(storedTeam));
    return { ...twin, couldBeRenamed: isLone && !isSettled };
  };
  const twins = near.map(judged);
  const candidates = [...twins, ...alike.map(judged)].filter(({ couldBeRenamed }) => couldBeRenamed);
  const renamed = new Set(candidates.map(({ stored }) => stored));
  const leftOut = unclaimed.filter((match) => !renamed.has(match)).length;
  const isWholeList = 2 * leftOut < allStored.length;
  const renames = [...groupBy(candidates, ({ entry, team }) => entry.competitionKey + team.key).values()].flatMap(
    ([first, ...more]) => {
      if (!first || more.some(({ storedTeam }) => storedTeam.key !== first.storedTeam.key)) return [];
      const { entry, stored, spelling, team, storedTeam } = first;
      const hasSameResult = stored.status === 'finished' && stored.score === entry.score;
      if (more.length === 0 && !hasSameResult && !resembles(first)) return [];
      const hasAll = isWholeList || inFile(entry.competitionKey, team) >= onSite(entry.competitionKey, storedTeam);
      return [{ entry, spelling, storedName: storedTeam.name['zh-CN'], replacesName: hasAll && !isKnown(storedTeam) }];
    },
  );
  const isDoubtful = ({ entry, stored, spelling, couldBeRenamed }: Twin<Stored>): boolean =>
    !found.has(entry) &&
    !entry.competition.aliases.has(nameKey(spelling)) &&
    (couldBeRenamed || (entry.isTimed && entry.kickoffMs === stored.kickoffMs));
  return { renames, twins: twins.filter(isDoubtful) };
}
