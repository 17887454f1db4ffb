import { groupBy, unique } from '#rules/core/collections.ts';
import type { Score } from '#rules/sport/result.ts';
import { pointsOf, type TableMatch, type TieBreak } from './table.ts';

/** Each one triples the outcomes to try. */
const MAX_UNPLAYED = 4;
const OUTCOMES: readonly Score[] = [
  [1, 0],
  [0, 0],
  [0, 1],
];

function endings([match, ...rest]: readonly TableMatch[]): TableMatch[][] {
  if (!match) return [[]];
  const later = endings(rest);
  return OUTCOMES.flatMap((score) => later.map((ending) => [{ ...match, score }, ...ending]));
}

/** For each place, the team that points alone put there. Goals that are still to come could be any number. */
function placesByPoints(matches: readonly TableMatch[], tieBreak: TieBreak | null, pointsForWin: number) {
  const runsOf = (among: readonly TableMatch[]): number[][] =>
    [...groupBy(pointsOf(among, pointsForWin), ([, points]) => points)]
      .sort(([a], [b]) => b - a)
      .map(([, run]) => run.map(([teamId]) => teamId));
  return runsOf(matches)
    .flatMap((level) =>
      level.length > 1 && tieBreak === 'headToHead'
        ? runsOf(matches.filter(({ homeId, awayId }) => level.includes(homeId) && level.includes(awayId)))
        : [level],
    )
    .flatMap((run) => run.map((teamId) => (run.length === 1 ? teamId : null)));
}

/** For each place of an unfinished round robin, the team that holds it however the rest is played, or null. */
export function certainPlaces(
  matches: readonly TableMatch[],
  { tieBreak, pointsForWin }: { tieBreak: TieBreak | null; pointsForWin: number },
): (number | null)[] {
  const [played, unplayed] = [matches.filter(({ score }) => score), matches.filter(({ score }) => !score)];
  if (unplayed.length > MAX_UNPLAYED) return [];
  const tables = endings(unplayed).map((ending) => placesByPoints([...played, ...ending], tieBreak, pointsForWin));
  return (tables[0] ?? []).map((teamId, at) => (unique(tables.map((table) => table[at])).length === 1 ? teamId : null));
}
