import { groupBy, unique } from '#rules/core/collections.ts';
import { roundKey } from '#rules/import/rounds.ts';

export interface GroupMatch {
  readonly id: number;
  readonly group: string | null;
  readonly round: string;
  /** Its two teams, or their slots. */
  readonly sides: readonly (number | string | null)[];
}

/**
 * Some sources number a group stage by the day, which gives the World Cup 17 rounds. A pool wants the three in which
 * every team plays once. This gives each match's place among those, or nothing where the source's rounds will do.
 * It goes by the source's numbers and not by kick-offs, so a postponed match stays in its round.
 */
export function groupRounds(stage: readonly GroupMatch[]): Map<number, number> {
  const dayOf = ({ round }: GroupMatch): number => Number(roundKey(round));
  const rounds = new Map<number, number>();
  if (stage.some((match) => Number.isNaN(dayOf(match)))) return rounds;
  for (const matches of groupBy(stage, ({ group }) => group).values()) {
    const teamCount = unique(matches.flatMap(({ sides }) => sides)).length;
    const isRoundRobin = matches.length % ((teamCount * (teamCount - 1)) / 2) === 0;
    // In an odd group somebody always rests, and only the source knows who.
    if (!isRoundRobin || teamCount % 2 === 1) return new Map();
    const inOrder = matches.toSorted((a, b) => dayOf(a) - dayOf(b) || a.id - b.id);
    for (const [index, { id }] of inOrder.entries()) rounds.set(id, Math.floor(index / (teamCount / 2)) + 1);
  }
  return unique(stage.map(dayOf)).length > Math.max(...rounds.values()) ? rounds : new Map();
}
