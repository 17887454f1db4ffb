import { groupBy, unique } from '#rules/core/collections.ts';
import type { Season } from '#rules/tournament/season.ts';
import { parseSlot } from '#rules/tournament/slots.ts';
import { teamsLeftIn } from '#rules/tournament/stages.ts';
import { type Round, type SeasonMatch, SIDES, type Tie } from '#rules/tournament/ties.ts';

/** What a champion market that prices itself asks about a season. */
export interface Question {
  readonly kind: 'winner' | 'groupWinner' | 'reaches';
  /** The group's name, or how many teams are left in the round. */
  readonly of: string | number | null;
  /** The runners, in order. */
  readonly teamIds: readonly number[];
}

const ROUNDS_ASKED = [2, 4, 8];
const LEAST_TEAMS = 3;
/** A longer list in which everyone meets once is more likely half a season. */
const MAX_SINGLE_ROUND_ROBIN = 12;

export const subjectOf = ({ kind, of }: Question): string => `${kind} ${of}`;

export const placesOf = ({ kind, of }: Question): number => (kind === 'reaches' ? Number(of) : 1);

const isDrawn = ({ homeId, awayId }: SeasonMatch): boolean => homeId !== null && awayId !== null;

/** Whether the list holds a whole round robin, so that its table can name a winner. */
function isRoundRobin(matches: readonly SeasonMatch[], teamCount: number): boolean {
  const pairs = [...groupBy(matches, ({ homeId, awayId }) => String([homeId, awayId].sort())).values()];
  const [meetings = 0, ...others] = unique(pairs.map(({ length }) => length));
  const isWhole = matches.every(isDrawn) && others.length === 0 && pairs.length === (teamCount * (teamCount - 1)) / 2;
  return (
    isWhole && teamCount >= LEAST_TEAMS && (meetings === 2 || (meetings === 1 && teamCount <= MAX_SINGLE_ROUND_ROBIN))
  );
}

export const matchesOfGroup = <Match extends SeasonMatch>({ matches }: Season<Match>, name: string): Match[] =>
  matches.filter(({ stage, group }) => stage === 'group' && group === name);

const roundOf = ({ rounds }: Season, teamsLeft: number): Round | undefined =>
  rounds.filter(({ round, ties }) => teamsLeftIn(round) === teamsLeft && ties.length === teamsLeft / 2).at(-1);

const teamsIn = ({ ties }: Round): (number | null)[] =>
  ties.flatMap(({ matches: [first] }) => [first.homeId, first.awayId]);

/** A draw still to be made, a lone leg or a series of unknown length cannot be played out. */
const followsFromResults = ({ matches }: Tie): boolean =>
  (matches.length === 1 ? matches[0].leg === null : matches.at(-1)?.leg === 2) &&
  SIDES.every(
    (side) =>
      matches[0][`${side}Id`] !== null || (parseSlot(matches[0][`${side}Slot`] ?? '')?.kind ?? 'open') !== 'open',
  );

/** The questions that the season's own list of matches can answer. */
export function questionsOf(season: Season): Question[] {
  const { matches, groups, league, rounds } = season;
  const ask = (kind: Question['kind'], of: Question['of'], teamIds: readonly number[]): Question => ({
    kind,
    of,
    teamIds: [...teamIds].sort((a, b) => a - b),
  });
  const whole = groups.filter(({ name, teamIds }) => isRoundRobin(matchesOfGroup(season, name), teamIds.length));
  const byGroup = whole.map(({ name, teamIds }) => ask('groupWinner', name, teamIds));
  if (league.teamIds.length > 0)
    return groups.length === 0 && rounds.length === 0 && isRoundRobin(matches, league.teamIds.length)
      ? [ask('winner', null, league.teamIds)]
      : [];

  const isPlayable = whole.length === groups.length && rounds.every(({ ties }) => ties.every(followsFromResults));
  if (!isPlayable || !roundOf(season, 2) || season.teamIds.length < LEAST_TEAMS) return byGroup;
  const reached = ROUNDS_ASKED.filter((teamsLeft) => teamsLeft < season.teamIds.length && roundOf(season, teamsLeft));
  return [
    ask('winner', null, season.teamIds),
    ...reached.map((left) => ask('reaches', left, season.teamIds)),
    ...byGroup,
  ];
}

/** The teams that have won it, once the table or the bracket says so. */
export function answerTo(season: Season, { kind, of }: Question): readonly number[] | undefined {
  if (kind === 'reaches') {
    const round = roundOf(season, Number(of));
    const teamIds = round ? teamsIn(round).filter((id) => id !== null) : [];
    return teamIds.length === of ? teamIds : undefined;
  }
  const winnerId = kind === 'winner' ? season.championId : season.groups.find(({ name }) => name === of)?.winnerId;
  return winnerId ? [winnerId] : undefined;
}
