import { groupBy, sum } from '#rules/core/collections.ts';
import type { Score } from '#rules/sport/result.ts';

/** What parts teams that are level on points first. The other follows it. */
export const tieBreaks = ['headToHead', 'goalDifference'] as const;
export type TieBreak = (typeof tieBreaks)[number];

export interface TableMatch {
  readonly homeId: number;
  readonly awayId: number;
  readonly score: Score | null;
}

export interface TeamRecord {
  readonly teamId: number;
  readonly played: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  readonly scored: number;
  readonly conceded: number;
  readonly points: number;
  /** The last five results, oldest first, as W, D and L. */
  readonly form: string;
}

export interface Ranked {
  /** From 1. Teams that scores cannot part share the best of their places. */
  readonly place: number;
  readonly isTied: boolean;
}

export type Standing = TeamRecord & Ranked;

const FORM_LENGTH = 5;

function recordsOf(matches: readonly TableMatch[], pointsForWin: number): TeamRecord[] {
  const appearances = matches.flatMap(({ homeId, awayId, score }) => [
    { teamId: homeId, score },
    { teamId: awayId, score: score && ([score[1], score[0]] as const) },
  ]);
  return [...groupBy(appearances, ({ teamId }) => teamId)].map(([teamId, own]) => {
    const scores = own.flatMap(({ score }) => (score ? [score] : []));
    const results = scores.map(([scored, conceded]) => 'LDW'.charAt(Math.sign(scored - conceded) + 1));
    const count = (letter: string): number => results.filter((result) => result === letter).length;
    return {
      teamId,
      played: scores.length,
      won: count('W'),
      drawn: count('D'),
      lost: count('L'),
      scored: sum(scores.map(([scored]) => scored)),
      conceded: sum(scores.map(([, conceded]) => conceded)),
      points: count('W') * pointsForWin + count('D'),
      form: results.slice(-FORM_LENGTH).join(''),
    };
  });
}

export const pointsOf = (matches: readonly TableMatch[], pointsForWin: number): [teamId: number, points: number][] =>
  recordsOf(matches, pointsForWin).map(({ teamId, points }) => [teamId, points]);

/** Sorts by each figure in turn, highest first, into runs that are level on all of them. */
function runsBy<Row>(rows: readonly Row[], figuresOf: (row: Row) => readonly number[]): Row[][] {
  const sorted = rows
    .map((row) => ({ row, figures: figuresOf(row) }))
    .sort((a, b) => b.figures.map((figure, at) => figure - (a.figures[at] ?? 0)).find(Boolean) ?? 0);
  return [...groupBy(sorted, ({ figures }) => String(figures)).values()].map((run) => run.map(({ row }) => row));
}

function withPlaces<Row>(runs: readonly Row[][]): (Row & Ranked)[] {
  const ranked: (Row & Ranked)[] = [];
  for (const run of runs) {
    const place = ranked.length + 1;
    ranked.push(...run.map((row) => ({ ...row, place, isTied: run.length > 1 })));
  }
  return ranked;
}

const overall = ({ points, scored, conceded }: TeamRecord): number[] => [points, scored - conceded, scored];

/** A table from matches in date order. A draw earns one point. */
export function rankTeams(
  matches: readonly TableMatch[],
  { tieBreak, pointsForWin }: { tieBreak: TieBreak; pointsForWin: number },
): Standing[] {
  function byMeetings(level: TeamRecord[]): TeamRecord[][] {
    if (level.length < 2) return [level];
    const ids = new Set(level.map(({ teamId }) => teamId));
    const meetings = matches.filter(({ homeId, awayId }) => ids.has(homeId) && ids.has(awayId));
    const figures = new Map(recordsOf(meetings, pointsForWin).map((record) => [record.teamId, overall(record)]));
    return runsBy(level, ({ teamId }) => figures.get(teamId) ?? [0, 0, 0]);
  }
  /** Teams that are still level are compared again, on their own meetings alone. */
  function headToHead(level: TeamRecord[]): TeamRecord[][] {
    const runs = byMeetings(level);
    return runs.length > 1 ? runs.flatMap(headToHead) : runsBy(level, overall);
  }
  const records = recordsOf(matches, pointsForWin);
  return withPlaces(
    tieBreak === 'headToHead'
      ? runsBy(records, ({ points }) => [points]).flatMap(headToHead)
      : runsBy(records, overall).flatMap(byMeetings),
  );
}

/** Ranks one team from each group: by points, difference and goals, and in the Euro then by wins. */
export const rankThirds = <Row extends TeamRecord>(rows: readonly Row[], countsWins = false): (Row & Ranked)[] =>
  withPlaces(runsBy(rows, (row) => [...overall(row), countsWins ? row.won : 0]));
