import { groupBy, unique } from '#rules/core/collections.ts';
import { nonNull } from '#rules/core/non-null.ts';
import type { MatchResult, Score } from '#rules/sport/result.ts';
import type { Side } from '#rules/sport/sport.ts';
import { mirrorScore } from './mirror.ts';
import { parseSlot } from './slots.ts';
import { isThirdPlace, type KnockoutMatch, type Leg, teamsLeftIn, winnerOf, withoutLeg } from './stages.ts';

export interface SeasonMatch extends KnockoutMatch {
  readonly id: number;
  readonly round: string;
  readonly group: string | null;
  readonly matchNumber: number | null;
  readonly kickoffMs: number;
  readonly homeId: number | null;
  readonly awayId: number | null;
  readonly homeSlot: string | null;
  readonly awaySlot: string | null;
  /** `derived` where the results put the team there, and so may change it. */
  readonly homeSource: string | null;
  readonly awaySource: string | null;
}

/** Two sides in one knock-out round: a match, two legs, or the games of a series. */
export interface Tie<Match extends SeasonMatch = SeasonMatch> {
  readonly round: string;
  /** In date order, with their legs and first-leg scores worked out. */
  readonly matches: readonly [Match, ...Match[]];
  readonly winnerId: number | null;
  readonly loserId: number | null;
}

export interface Round<Match extends SeasonMatch = SeasonMatch> {
  readonly round: string;
  readonly ties: readonly Tie<Match>[];
}

export const SIDES = ['home', 'away'] as const;

/** Undefined for a side that could be anyone. */
function sideKey(match: SeasonMatch, side: Side): string | undefined {
  const [id, slot] = [match[`${side}Id`], match[`${side}Slot`]];
  if (id !== null) return `#${id}`;
  return slot === null || slot === 'TBD' ? undefined : slot;
}

function tieKey(match: SeasonMatch): string {
  const keys = SIDES.map((side) => sideKey(match, side));
  return keys.includes(undefined) ? String(match.id) : JSON.stringify([withoutLeg(match.round), ...keys.sort()]);
}

const finalScore = ({ status, score, extraTime }: MatchResult): Score | null =>
  (status === 'finished' && (extraTime ?? score)) || null;

/** Sources seldom mark legs, so two meetings at opposite ends are taken as legs in a sport that plays them. */
function withLegs<Match extends SeasonMatch>(matches: Match[], playsLegs: boolean): Match[] {
  const [first, second] = matches;
  if (!first || !second || matches.length > 2) return matches.map((match) => ({ ...match, firstLeg: null }));
  const isReturn = sideKey(first, 'home') === sideKey(second, 'away');
  if (!(second.leg === 2 || (playsLegs && isReturn))) return matches;
  const score = finalScore(first.result);
  const asLeg = (match: Match, leg: Leg, firstLeg: Score | null): Match => ({ ...match, leg, firstLeg });
  return [asLeg(first, 1, null), asLeg(second, 2, score && (isReturn ? mirrorScore(score) : score))];
}

/** No source says how long a series is, but none is longer than the best of seven. */
const SERIES_WINS = 4;

/** The side of a series' last listed game that has won it. */
function seriesWinner(games: readonly SeasonMatch[], last: SeasonMatch): Side | null {
  const winnerIds = games.map((game) => {
    const side = winnerOf(game);
    return side && game[`${side}Id`];
  });
  const hasWon = (side: Side) =>
    winnerIds.filter((id) => id !== null && id === last[`${side}Id`]).length >= SERIES_WINS;
  return SIDES.find(hasWon) ?? null;
}

/** The knock-out ties of a season whose matches are in date order. */
export function tiesOf<Match extends SeasonMatch>(season: readonly Match[], playsLegs: boolean): Tie<Match>[] {
  const knockouts = season.filter(({ stage }) => stage === 'knockout');
  return [...groupBy(knockouts, tieKey).values()].map((own) => {
    const matches = withLegs(own, playsLegs) as [Match, ...Match[]];
    const last = nonNull(matches.at(-1));
    const side = matches.length === 1 || last.leg === 2 ? winnerOf(last) : seriesWinner(matches, last);
    return {
      round: withoutLeg(last.round),
      matches,
      winnerId: side && last[`${side}Id`],
      loserId: side && last[side === 'home' ? 'awayId' : 'homeId'],
    };
  });
}

export const tieNumbered = <Own extends Tie>(ties: readonly Own[], number: number): Own | undefined =>
  ties.find(({ matches }) => matches.some(({ matchNumber }) => matchNumber === number));

/** The ties of the round before that a tie's sides come from, home first. */
function feeders<Own extends Tie>({ matches: [match] }: Tie, before: readonly Own[]): Own[] {
  return SIDES.flatMap((side) => {
    const slot = parseSlot(match[`${side}Slot`] ?? '');
    const teamId = match[`${side}Id`];
    const byTeam = before.find(({ matches: [{ homeId, awayId }] }) => teamId && [homeId, awayId].includes(teamId));
    return byTeam ?? (slot?.kind === 'winner' ? tieNumbered(before, slot.matchNumber) : undefined) ?? [];
  });
}

/** Rounds in playing order, third place last, with each pair of ties beside the tie that they feed. */
export function bracketOf<Match extends SeasonMatch>(ties: readonly Tie<Match>[]): Round<Match>[] {
  const rounds = [...groupBy(ties, ({ round }) => round)].map(([round, own]) => ({ round, ties: own }));
  const main = rounds.filter(({ round }) => !isThirdPlace(round));
  let later: Round<Match> | undefined;
  for (const round of [...main].reverse()) {
    const isOnPath = teamsLeftIn(round.round) !== null;
    if (later) round.ties = unique([...later.ties.flatMap((tie) => feeders(tie, round.ties)), ...round.ties]);
    if (isOnPath || !later) later = round;
  }
  return [...main, ...rounds.filter((round) => !main.includes(round))];
}
