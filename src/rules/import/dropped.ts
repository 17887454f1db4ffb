import { hasOpenSide, type Meeting } from './meeting.ts';

/** The matches that one source listed for one competition, in its order. */
export interface FixtureList {
  /** A subscription's address, or a file's layout. */
  readonly source: string;
  readonly isSubscription: boolean;
  readonly matchIds: readonly number[];
}

/** A source's list as it has just been read. `matchIds` are those of its matches that the site has. */
export interface Revision extends FixtureList {
  readonly rows: readonly Meeting[];
  /** Some rows could not be read, and may be the missing ones. */
  readonly hasGaps: boolean;
}

export interface Comparison<List, Match> {
  /** The stored lists that the revision takes the place of. */
  readonly replaced: readonly List[];
  readonly dropped: readonly Match[];
  /** `sure`: the source means it. `unsure`: the host should say. `tooMany`: this is only a part of the list. */
  readonly verdict: 'sure' | 'unsure' | 'tooMany';
}

/** What a list may lose at once and still plainly be whole: two matches, or a tenth. */
const FEW = { matches: 2, share: 0.1 };
const MAX_QUESTIONS = 10;

/** Whether these are the matches of one team that has left the list. */
function isWithdrawal(dropped: readonly Meeting[], rows: readonly Meeting[]): boolean {
  const [first] = dropped;
  if (!first || hasOpenSide(first)) return false;
  return [first.home, first.away].some(({ key }) => {
    const plays = ({ home, away }: Meeting): boolean => home.key === key || away.key === key;
    return dropped.every(plays) && !rows.some(plays);
  });
}

/**
 * Finds the matches that a source has dropped. A revision is of a stored list if each has more than half of the other.
 * `unlisted` are the stored matches that none of its rows means, or might.
 */
export function compareLists<List extends FixtureList, Match extends Meeting>(
  revision: Revision,
  lists: readonly List[],
  unlisted: ReadonlyMap<number, Match>,
  nowMs: number,
): Comparison<List, Match> {
  const { source, isSubscription, rows, hasGaps } = revision;
  const listed = new Set(revision.matchIds);
  const own = lists.filter((list) => list.source === source);
  const contained = own.filter(({ matchIds }) => !matchIds.some((id) => unlisted.has(id)));
  const [earlier] = own
    .filter(
      ({ matchIds }) => 2 * matchIds.filter((id) => listed.has(id)).length > Math.max(matchIds.length, rows.length),
    )
    .sort((a, b) => b.matchIds.length - a.matchIds.length);
  const isOfResults = !isSubscription && !rows.some(({ status }) => status === 'scheduled');
  if (!earlier || contained.includes(earlier) || isOfResults)
    return { replaced: contained, dropped: [], verdict: 'sure' };

  const { matchIds } = earlier;
  const listedElsewhere = new Set(
    lists
      .filter((list) => (list.isSubscription && list.source !== source) || list.matchIds.length > matchIds.length)
      .flatMap((list) => list.matchIds),
  );
  // Many lists leave out what is past.
  const startMs = rows.reduce((least, { kickoffMs }) => Math.min(least, kickoffMs), nowMs);
  const droppedAmong = (ids: readonly number[]): Match[] =>
    ids
      .flatMap((id) => (listedElsewhere.has(id) ? [] : (unlisted.get(id) ?? [])))
      .filter(({ kickoffMs }) => kickoffMs > startMs);
  const dropped = droppedAmong(matchIds);
  // A list that was cut short looks like one that has dropped its last matches.
  const atEnd = droppedAmong(matchIds.slice(matchIds.findLastIndex((id) => listed.has(id)))).length;
  const isFew = dropped.length <= Math.max(FEW.matches, FEW.share * matchIds.length);
  const isSure = !hasGaps && ((isFew && atEnd === 0) || (atEnd < dropped.length && isWithdrawal(dropped, rows)));
  if (!isSure && dropped.length > MAX_QUESTIONS) return { replaced: contained, dropped, verdict: 'tooMany' };
  return { replaced: [earlier, ...contained], dropped, verdict: isSure ? 'sure' : 'unsure' };
}
