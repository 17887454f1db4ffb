import { chunks, range } from '#rules/core/collections.ts';
import { nonNull } from '#rules/core/non-null.ts';
import type { Leg } from './stages.ts';

export const presetNames = ['asianCup', 'euro', 'worldCup'] as const;
export const formatNames = ['roundRobin', 'knockout', 'groups', ...presetNames] as const;
export type FormatName = (typeof formatNames)[number];

export const MAX_TEAMS = 64;
export const MAX_GROUPS = 12;
const GROUP_NAMES = 'ABCDEFGHIJKL';

export interface Format {
  readonly format: FormatName;
  readonly groupCount: number;
  /** How many of each group go through. */
  readonly advancing: number;
  /** Teams in a table meet at home and away. */
  readonly doubleRoundRobin: boolean;
  /** Knock-out ties before the final have two legs. */
  readonly twoLegs: boolean;
  readonly thirdPlace: boolean;
}

/** A team, by its place in the host's list, or a slot. */
export type Entrant = number | string;

export interface DrawnMatch {
  /** Matches with the same step are played on one day. */
  readonly step: number;
  readonly round: string;
  readonly group: string | null;
  readonly matchNumber: number | null;
  readonly leg: Leg | null;
  readonly home: Entrant;
  readonly away: Entrant;
}

interface Preset {
  readonly groupCount: number;
  /** The knock-out rounds, numbered on from the group matches. */
  readonly rounds: Readonly<Record<string, string>>;
}

/** The shapes of the 2027 Asian Cup, Euro 2024 and the 2026 World Cup. They hold no team and no date. */
export const presets: Partial<Record<FormatName, Preset>> = {
  asianCup: {
    groupCount: 6,
    rounds: {
      'Round of 16': '2A-2C 1B-3A/C/D 1D-3B/E/F 1A-3C/D/E 1F-2E 2B-2F 1E-2D 1C-3A/B/F',
      'Quarter-finals': 'W37-W39 W38-W41 W44-W43 W40-W42',
      'Semi-finals': 'W45-W46 W47-W48',
      Final: 'W49-W50',
    },
  },
  euro: {
    groupCount: 6,
    rounds: {
      'Round of 16': '1A-2C 2A-2B 1B-3A/D/E/F 1C-3D/E/F 1F-3A/B/C 2D-2E 1E-3A/B/C/D 1D-2F',
      'Quarter-finals': 'W39-W37 W41-W42 W43-W44 W40-W38',
      'Semi-finals': 'W45-W46 W47-W48',
      Final: 'W49-W50',
    },
  },
  worldCup: {
    groupCount: 12,
    rounds: {
      'Round of 32':
        '2A-2B 1E-3A/B/C/D/F 1F-2C 1C-2F 1I-3C/D/F/G/H 2E-2I 1A-3C/E/F/H/I 1L-3E/H/I/J/K ' +
        '1D-3B/E/F/I/J 1G-3A/E/H/I/J 2K-2L 1H-2J 1B-3E/F/G/I/J 1J-2H 1K-3D/E/I/J/L 2D-2G',
      'Round of 16': 'W74-W77 W73-W75 W76-W78 W79-W80 W83-W84 W81-W82 W86-W88 W85-W87',
      'Quarter-finals': 'W89-W90 W93-W94 W91-W92 W95-W96',
      'Semi-finals': 'W97-W98 W99-W100',
      'Match for third place': 'L101-L102',
      Final: 'W101-W102',
    },
  },
};

export const PRESET_GROUP_SIZE = 4;

/** What stops this many teams from playing in this format, if anything does. */
export function formatProblem(
  { format, groupCount, advancing }: Format,
  teamCount: number,
): 'presetTeams' | 'fewTeams' | 'unevenGroups' | 'advancing' | undefined {
  const preset = presets[format];
  if (preset) return teamCount === preset.groupCount * PRESET_GROUP_SIZE ? undefined : 'presetTeams';
  if (teamCount < 2) return 'fewTeams';
  if (format !== 'groups') return undefined;
  if (teamCount % groupCount !== 0 || teamCount < 2 * groupCount) return 'unevenGroups';
  return advancing > teamCount / groupCount || advancing * groupCount < 2 ? 'advancing' : undefined;
}

/** The circle method: one team stays put while the rest turn round it. With an odd number, one rests each day. */
function roundRobin(teams: readonly number[], group: string | null, isDouble: boolean): DrawnMatch[] {
  const size = teams.length + (teams.length % 2);
  const days = size - 1;
  const single = range(days).flatMap((step) =>
    range(size / 2).flatMap((pair) => {
      const ends = [teams[(step + pair) % days], teams[pair === 0 ? days : (step + days - pair) % days]];
      const [home, away] = (pair === 0 ? step : pair) % 2 === 0 ? ends : ends.reverse();
      return home === undefined || away === undefined ? [] : [{ step, home, away }];
    }),
  );
  const returns = isDouble ? single.map(({ step, home, away }) => ({ step: step + days, home: away, away: home })) : [];
  return [...single, ...returns].map((match) => ({
    ...match,
    round: `Matchday ${match.step + 1}`,
    group,
    matchNumber: null,
    leg: null,
  }));
}

/** Seeds from 0, in bracket order, so that the best two can meet only in the final. */
const seedOrder = (size: number): number[] =>
  size === 1 ? [0] : seedOrder(size / 2).flatMap((seed) => [seed, size - 1 - seed]);

/** The best seeds get the byes. */
const firstRound = (seeds: readonly Entrant[]): (Entrant | undefined)[] =>
  seedOrder(2 ** Math.ceil(Math.log2(seeds.length))).map((seed) => seeds[seed]);

const roundOf = (size: number): string =>
  ({ 2: 'Final', 4: 'Semi-finals', 8: 'Quarter-finals' })[size] ?? `Round of ${size}`;

function knockout(seeds: readonly Entrant[], format: Format, firstStep: number, firstNumber: number): DrawnMatch[] {
  const matches: DrawnMatch[] = [];
  function add(match: Pick<DrawnMatch, 'step' | 'round' | 'leg' | 'home' | 'away'>): number {
    const matchNumber = firstNumber + matches.length;
    matches.push({ ...match, group: null, matchNumber });
    return matchNumber;
  }
  let step = firstStep;
  for (let left = firstRound(seeds); left.length > 1; ) {
    const round = roundOf(left.length);
    const hasLegs = format.twoLegs && left.length > 2;
    const [home, away] = left.map((entrant) => /^W(\d+)$/.exec(String(entrant))?.[1]);
    if (left.length === 2 && format.thirdPlace && home && away)
      add({ step, round: 'Match for third place', leg: null, home: `L${home}`, away: `L${away}` });
    left = chunks(left, 2).map(([better, worse]) => {
      if (better === undefined || worse === undefined) return better ?? worse;
      if (hasLegs) add({ step, round, leg: 1, home: worse, away: better });
      return `W${add({ step: step + Number(hasLegs), round, leg: hasLegs ? 2 : null, home: better, away: worse })}`;
    });
    step += hasLegs ? 2 : 1;
  }
  return matches;
}

/** Group winners first. Lower places are ordered to keep teams of one group apart for as long as that is simple. */
function groupSeeds(names: readonly string[], advancing: number): string[] {
  const partners = names.map((name, at) => names[at ^ 1] ?? name).reverse();
  const orders = [partners, ...names.map((_, turn) => [...names.slice(turn), ...names.slice(0, turn)])];
  const candidates = orders.map((order) =>
    range(advancing).flatMap((place) => (place < advancing / 2 ? names : order).map((name) => `${place + 1}${name}`)),
  );
  const keepsApart = (seeds: string[]): boolean =>
    chunks(firstRound(seeds), 2).every(([one, other]) => !other || String(one).at(-1) !== String(other).at(-1));
  return candidates.find(keepsApart) ?? nonNull(candidates[0]);
}

function presetRounds({ rounds }: Preset, firstStep: number, firstNumber: number): DrawnMatch[] {
  return Object.entries(rounds)
    .flatMap(([round, pairs], index) => pairs.split(' ').map((pair) => ({ round, pair, step: firstStep + index })))
    .map(({ round, pair, step }, index) => {
      const [home = '', away = ''] = pair.split('-');
      return { step, round, group: null, matchNumber: firstNumber + index, leg: null, home, away };
    });
}

/** Every match of a format that has no `formatProblem`. Teams are listed group by group, or best seed first. */
export function drawTournament(format: Format, teamCount: number): DrawnMatch[] {
  const teams = range(teamCount);
  if (format.format === 'roundRobin') return roundRobin(teams, null, format.doubleRoundRobin);
  if (format.format === 'knockout') return knockout(teams, format, 0, 1);
  const preset = presets[format.format];
  const names = [...GROUP_NAMES.slice(0, (preset ?? format).groupCount)];
  const inGroups = chunks(teams, teamCount / names.length)
    .flatMap((own, at) => roundRobin(own, nonNull(names[at]), !preset && format.doubleRoundRobin))
    .sort((a, b) => a.step - b.step);
  const [step, number] = [nonNull(inGroups.at(-1)).step + 1, inGroups.length + 1];
  const later = preset
    ? presetRounds(preset, step, number)
    : knockout(groupSeeds(names, format.advancing), format, step, number);
  return [...inGroups, ...later];
}
