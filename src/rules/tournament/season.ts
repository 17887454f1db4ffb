import { groupBy, unique } from '#rules/core/collections.ts';
import type { Side } from '#rules/sport/sport.ts';
import { certainPlaces } from './certain-places.ts';
import { parseSlot, type Slot } from './slots.ts';
import { teamsLeftIn } from './stages.ts';
import {
  type Ranked,
  rankTeams,
  rankThirds,
  type Standing,
  type TableMatch,
  type TieBreak,
  tieBreaks,
} from './table.ts';
import { pairThirds, thirdsTableFor, validPairings } from './thirds.ts';
import { bracketOf, type Round, type SeasonMatch, SIDES, type Tie, tieNumbered, tiesOf } from './ties.ts';

export interface SeasonFormat {
  /** Null where it is not known. Tables then show goal difference first, and a place that depends on it waits. */
  readonly tieBreak: TieBreak | null;
  readonly pointsForWin: number;
  /** The sport plays ties over two legs. */
  readonly playsLegs: boolean;
}

export interface Table {
  readonly teamIds: readonly number[];
  readonly rows: readonly Standing[];
  /** Every team has met every other, and nothing is left to play. */
  readonly isOver: boolean;
  /** For each place, the teams that may hold it. Until the table is over, only a team that is certain of it. */
  readonly holders: readonly (readonly number[])[];
  readonly winnerId: number | null;
}

export interface Group extends Table {
  readonly name: string;
}

/** A side that has a slot, and the teams that the results allow there: one decides it, and none means not yet. */
export interface SlotOutcome {
  readonly matchId: number;
  readonly side: Side;
  readonly teamIds: readonly number[];
  /** The source or the host has named its team. */
  readonly isOverruled: boolean;
}

export interface Season<Match extends SeasonMatch = SeasonMatch> {
  readonly matches: readonly Match[];
  readonly format: SeasonFormat;
  readonly teamIds: readonly number[];
  readonly league: Table;
  readonly groups: readonly Group[];
  /** Where some third-placed teams go through: how many, and their ranking. */
  readonly thirds: { readonly qualify: number; readonly rows: readonly (Standing & { group: string })[] } | null;
  readonly rounds: readonly Round<Match>[];
  readonly slots: readonly SlotOutcome[];
  readonly finalistIds: readonly number[];
  readonly championId: number | null;
}

interface SlotUse {
  readonly match: SeasonMatch;
  readonly side: Side;
  readonly slot: Slot;
  /** The team that the results may not move. */
  readonly namedId: number | null;
}

type PlaceUse = SlotUse & { readonly slot: { readonly kind: 'place' } };

const isDecided = ({ result: { status } }: SeasonMatch): boolean => status === 'finished' || status === 'void';

const teamIdsOf = (matches: readonly SeasonMatch[]): number[] =>
  unique(matches.flatMap(({ homeId, awayId }) => [homeId, awayId]).filter((id) => id !== null));

const only = (teamIds: readonly number[] | undefined): number | null => (teamIds?.length === 1 && teamIds[0]) || null;

function slotUses(matches: readonly SeasonMatch[]): SlotUse[] {
  return matches.flatMap((match) =>
    SIDES.flatMap((side) => {
      const code = match[`${side}Slot`];
      const isNamed = match[`${side}Source`] !== 'derived' || isDecided(match);
      const slot = code === null ? undefined : (parseSlot(code) ?? { kind: 'open' as const });
      return slot ? [{ match, side, slot, namedId: isNamed ? match[`${side}Id`] : null }] : [];
    }),
  );
}

const holdersAt = (rows: readonly Standing[], index: number): number[] =>
  rows.filter(({ place }) => place === rows[index]?.place).map(({ teamId }) => teamId);

/** `named` holds the places that the source or the host has given teams, which settles what scores cannot. */
function tableOf(matches: readonly SeasonMatch[], format: SeasonFormat, named: ReadonlyMap<number, number>): Table {
  const known = matches.flatMap(({ homeId, awayId, result: { status, score } }): TableMatch[] =>
    homeId === null || awayId === null ? [] : [{ homeId, awayId, score: (status === 'finished' && score) || null }],
  );
  const rankings = (format.tieBreak ? [format.tieBreak] : [...tieBreaks].reverse()).map((tieBreak) =>
    rankTeams(known, { ...format, tieBreak }),
  );
  const [ranked = []] = rankings;
  const teamIds = ranked.map(({ teamId }) => teamId);
  const pairCount = (teamIds.length * (teamIds.length - 1)) / 2;
  const isOver = matches.length > 0 && matches.every(isDecided) && known.length >= pairCount;
  if (!isOver) {
    const isRoundRobin = known.length === matches.length && known.length % pairCount === 0;
    const certain =
      isRoundRobin && !matches.some(({ result }) => result.status === 'void') ? certainPlaces(known, format) : [];
    const holders = certain.map((teamId) => (teamId === null || named.has(teamId) ? [] : [teamId]));
    return { teamIds, rows: ranked, isOver, holders, winnerId: null };
  }

  // An awarded or cancelled match has no score here, so the table may not be the real one.
  const isWhole = known.length === matches.length && known.every(({ score }) => score);
  const holders = teamIds.map((_, index) => {
    const allowed = isWhole ? unique(rankings.flatMap((rows) => holdersAt(rows, index))) : teamIds;
    const given = teamIds.find((teamId) => named.get(teamId) === index + 1);
    if (given !== undefined) return [given];
    const free = allowed.filter((teamId) => !named.has(teamId));
    return free.length > 0 ? free : teamIds.filter((teamId) => !named.has(teamId));
  });
  const rows = ranked
    .map((row) => {
      const index = holders.findIndex((held) => held.includes(row.teamId));
      return index < 0 ? row : { ...row, place: index + 1, isTied: only(holders[index]) === null };
    })
    .sort((a, b) => a.place - b.place);
  return { teamIds, rows: isWhole ? rows : ranked, isOver, holders, winnerId: only(holders[0]) };
}

function subsets<Item>(items: readonly Item[], size: number): Item[][] {
  if (size <= 0) return [[]];
  return items.flatMap((item, at) => subsets(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]));
}

/** Each set of groups whose teams may be the best `count`. There are several when a tie runs across the cut. */
function qualifyingSets(rows: readonly (Ranked & { group: string })[], count: number): string[][] {
  const lastPlace = rows[count - 1]?.place ?? 0;
  const groupsWhere = (holds: (place: number) => boolean) =>
    rows.filter(({ place }) => holds(place)).map(({ group }) => group);
  const sure = groupsWhere((place) => place < lastPlace);
  const level = groupsWhere((place) => place === lastPlace);
  return subsets(level, count - sure.length).map((chosen) => [...sure, ...chosen]);
}

function bestAtPlace(groups: readonly Group[], place: number, uses: readonly PlaceUse[]) {
  const rows = groups.flatMap(({ name, rows }) => rows.slice(place - 1, place).map((row) => ({ ...row, group: name })));
  return rankThirds(rows, thirdsTableFor(uses.map(({ slot }) => slot.groups))?.countsWins);
}

/** For slots such as `3A/B/C` that share one place: the groups that each may still take its team from. */
function possibleGroups(groups: readonly Group[], uses: readonly PlaceUse[], count: number): string[][] {
  const place = uses[0]?.slot.place ?? 0;
  const listed = unique(uses.flatMap(({ slot }) => slot.groups));
  const isReady = listed.every((name) => groups.some((group) => group.name === name)) && groups.every((g) => g.isOver);
  if (!isReady) return uses.map(() => []);
  const slots = uses.map(({ slot }) => slot.groups);
  const given = uses.map(({ namedId }) => groups.find(({ teamIds }) => namedId && teamIds.includes(namedId))?.name);
  const sets = qualifyingSets(bestAtPlace(groups, place, uses), count);

  const byTable = (thirdsTableFor(slots) ? sets.flatMap((set) => pairThirds(slots, set)) : []).filter((pairing) =>
    given.every((name, at) => name === undefined || name === pairing[at]),
  );
  if (byTable.length > 0) return slots.map((_, at) => unique(byTable.flatMap((pairing) => pairing[at] ?? [])));
  const narrowed = slots.map((allowed, at) => (given[at] === undefined ? allowed : [given[at]]));
  return narrowed.map((allowed, at) =>
    allowed.filter((name) => {
      const tried = narrowed.map((other, index) => (index === at ? [name] : other));
      return sets.some((set) => validPairings(tried, set, 1).length > 0);
    }),
  );
}

/** How many third-placed teams the first knock-out round has room for, after the top two of each group. */
function thirdsQualifying(groups: readonly Group[], rounds: readonly Round[], slotCount: number): number {
  const room = (teamsLeftIn(rounds[0]?.round ?? '') ?? 0) - 2 * groups.length;
  return Math.max(slotCount, room < groups.length ? room : 0);
}

function finishOf(league: Table, ties: readonly Tie[]): Pick<Season, 'finalistIds' | 'championId'> {
  const knockouts = ties.flatMap(({ matches }) => matches);
  const finals = ties.filter(({ round }) => teamsLeftIn(round) === 2);
  // Qualifiers have a final for each path, and no champion.
  const final = finals.length > 1 && finals.every(({ round }) => /\bpath/i.test(round)) ? undefined : finals.at(-1);
  // Play-offs that the league's winner stays out of are for promotion, and crown no champion.
  const isDrawn = knockouts.every(({ homeId, awayId }) => homeId !== null && awayId !== null);
  if (league.winnerId !== null && isDrawn && !teamIdsOf(knockouts).includes(league.winnerId))
    return { finalistIds: [], championId: league.winnerId };
  return { finalistIds: teamIdsOf(final?.matches ?? []), championId: final?.winnerId ?? null };
}

/** All that a season's results decide. Its matches are in date order. */
export function resolveSeason<Match extends SeasonMatch>(
  matches: readonly Match[],
  format: SeasonFormat,
): Season<Match> {
  const uses = slotUses(matches);
  const placeUses = uses.filter((use): use is PlaceUse => use.slot.kind === 'place');
  const named = new Map(placeUses.flatMap(({ namedId, slot }) => (namedId ? [[namedId, slot.place] as const] : [])));
  const inGroups = groupBy(
    matches.filter(({ stage, group }) => stage === 'group' && group !== null),
    ({ group }) => String(group),
  );
  const groups = [...inGroups]
    .map(([name, own]): Group => ({ name, ...tableOf(own, format, named) }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  const league = tableOf(
    matches.filter(({ stage }) => stage === 'league'),
    format,
    named,
  );
  const ties = tiesOf(matches, format.playsLegs);
  const rounds = bracketOf(ties);

  const secondLegs = new Set(ties.flatMap((tie) => tie.matches.filter(({ leg }) => leg === 2).map(({ id }) => id)));
  const shared = groupBy(
    placeUses.filter(({ match, slot }) => slot.groups.length > 1 && !secondLegs.has(match.id)),
    ({ slot }) => slot.place,
  );
  const qualify = thirdsQualifying(groups, rounds, shared.get(3)?.length ?? 0);
  const fromGroups = new Map<SlotUse, readonly string[]>();
  for (const [place, own] of shared) {
    const possible = possibleGroups(groups, own, place === 3 ? qualify : own.length);
    for (const [at, use] of own.entries()) fromGroups.set(use, possible[at] ?? []);
  }

  function teamsFor(use: SlotUse): readonly number[] {
    const { slot, match, side } = use;
    if (slot.kind === 'open') return [];
    if (slot.kind !== 'place') return [tieNumbered(ties, slot.matchNumber)?.[`${slot.kind}Id`] ?? []].flat();
    const sameSlot = (other: SlotUse) => other.match[`${other.side}Slot`] === match[`${side}Slot`];
    const names =
      slot.groups.length === 1
        ? slot.groups
        : (fromGroups.get(use) ?? [...fromGroups].find(([other]) => sameSlot(other))?.[1]);
    // A round robin that has play-offs is its only group.
    const tables = groups.length === 0 ? [league] : groups.filter(({ name }) => names?.includes(name));
    return tables.flatMap(({ holders }) => holders[slot.place - 1] ?? []);
  }

  return {
    matches,
    format,
    teamIds: teamIdsOf(matches),
    league,
    groups,
    thirds: qualify > 0 ? { qualify, rows: bestAtPlace(groups, 3, shared.get(3) ?? []) } : null,
    rounds,
    slots: uses.map((use) => ({
      matchId: use.match.id,
      side: use.side,
      teamIds: teamsFor(use),
      isOverruled: use.namedId !== null,
    })),
    ...finishOf(league, ties),
  };
}
