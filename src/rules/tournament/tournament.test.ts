import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { groupBy, range, unique } from '#rules/core/collections.ts';
import { drawTournament, formatProblem, presets } from './formats.ts';
import { mirrorLeg, mirrorMarket, mirrorResult } from './mirror.ts';
import { resolveSeason } from './season.ts';
import { parseSlot, slotCode, slotName } from './slots.ts';
import { groupCode, stageOf, teamsLeftIn, winnerOf } from './stages.ts';
import { rankTeams } from './table.ts';
import { pairThirds } from './thirds.ts';
import { thirdsTables } from './thirds-tables.ts';

describe('slots', () => {
  test.each([
    ['2A', ['2A', 'A组第二', 'A組第2名', 'Runner-up Group A', 'Group A runners-up', '２Ａ']],
    ['1L', ['Winner Group L', 'L组头名', 'Group L winner']],
    ['3A/B/C', ['3C/B/A', '3ABC', '3rd Group A/B/C', 'Best 3rd (A/B/C)', 'A/B/C组第三']],
    ['W73', ['W73', 'Winner Match 73', 'Winner of match 73', '第73场胜者', 'Match 73 winner']],
    ['L101', ['L101', 'RU101', 'Loser 101', '第101场负者']],
    ['TBD', ['TBD', 'tba', 'To be announced', '待定']],
    ['Play-off A winner', ['Play-off A winner']],
  ])('%s', (code, spellings) => {
    for (const spelling of spellings)
      expect([spelling, parseSlot(spelling) && slotCode(spelling)]).toEqual([spelling, code]);
  });

  test('teams with odd names are teams', () => {
    const teams = [
      'G2',
      'T1',
      'C9',
      '3M',
      '1860 München',
      '1. FC Köln',
      'Bodø/Glimt',
      'Winners FC',
      'W Connection',
      '76ers',
      '胜利',
    ];
    expect(teams.filter(parseSlot)).toEqual([]);
  });

  test('are worded for members', () => {
    expect(['2A', '3A/B', 'W73'].map((code) => slotName(code).en)).toEqual([
      'Runner-up Group A',
      '3rd in Group A/B',
      'Winner of match 73',
    ]);
  });

  test('any text has one spelling, which reads as the same slot', () => {
    const label = fc.string({ unit: fc.constantFrom(...'123ABLWR /组第二场胜者'), maxLength: 7 });
    const holds = (text) => slotCode(slotCode(text)) === slotCode(text);
    fc.assert(fc.property(label, holds), { seed: 1, numRuns: 2000 });
  });
});

test('rounds and groups are read from their names', () => {
  const rounds = [
    'League, Matchday 3',
    'Playoffs, Matchday 1',
    'Finals, Round of 16',
    'Quarter-final',
    '半决赛',
    'Match for third place',
    '决赛',
  ];
  expect(rounds.map((round) => `${stageOf(round, null)} ${teamsLeftIn(round)}`)).toEqual([
    'league null',
    'knockout null',
    'knockout 16',
    'knockout 8',
    'knockout 4',
    'knockout null',
    'knockout 2',
  ]);
  expect(['Group A', 'GROUP_B', 'c组', 'East', ''].map(groupCode)).toEqual(['A', 'B', 'C', 'East', null]);
});

test.each([
  [{ score: [1, 1] }, {}, null],
  [{ score: [0, 0], extraTime: [1, 0] }, {}, 'home'],
  [{ score: [1, 1], extraTime: [1, 1], penalties: [3, 4] }, {}, 'away'],
  [{ score: [2, 0] }, { stage: 'group' }, null],
  [{ score: [2, 0] }, { leg: 1 }, null],
  [{ score: [2, 0] }, { leg: 2, firstLeg: [0, 3] }, 'away'],
  [{ score: [1, 0], extraTime: [2, 0] }, { leg: 2, firstLeg: [0, 1] }, 'home'],
  [{ status: 'void', through: 'away' }, {}, 'away'],
])('who goes through after %j, %j', (scores, match, winner) => {
  const result = { status: 'finished', ...scores };
  expect(winnerOf({ stage: 'knockout', leg: null, firstLeg: null, ...match, result })).toBe(winner);
});

test('a swap of sides turns lines and picks, and twice over changes nothing', () => {
  const result = { status: 'finished', score: [1, 1], halfTime: [1, 0], extraTime: [2, 2], penalties: [4, 3] };
  expect(mirrorResult(result)).toMatchObject({ halfTime: [0, 1], penalties: [3, 4] });
  expect(mirrorResult(mirrorResult(result))).toEqual(result);
  expect(mirrorMarket({ type: 'handicap', line: -0.5, odds: { home: 1800, away: 2000 } })).toEqual({
    type: 'handicap',
    line: 0.5,
    odds: { home: 2000, away: 1800 },
  });
  expect(mirrorLeg({ type: 'handicap', side: 'home', line: -0.5 })).toMatchObject({ side: 'away', line: -0.5 });
});

describe('tables', () => {
  const played = (text) =>
    text.split(' ').map((match) => {
      const [homeId, awayId, ...score] = match.split(/\D/).map(Number);
      return { homeId, awayId, score };
    });
  const order = (matches, tieBreak) =>
    rankTeams(matches, { tieBreak, pointsForWin: 3 })
      .map(({ teamId, isTied }) => `${teamId}${isTied ? '=' : ''}`)
      .join(' ');

  test('head-to-head and goal difference part the same teams differently', () => {
    const matches = played('1v2:1-0 3v4:1-0 1v3:1-0 2v4:5-0 1v4:0-1 2v3:1-0');
    expect([order(matches, 'headToHead'), order(matches, 'goalDifference')]).toEqual(['1 2 3 4', '2 1 3 4']);
  });

  test('two that are still level after a three-way tie are compared on their own match', () => {
    // Among the three, 1 and 2 both have 3-3 and team 3 has 2-2. Team 2 did better against 4, but lost to 1.
    expect(order(played('1v2:2-1 2v3:2-1 3v1:2-1 1v4:1-0 2v4:2-0 3v4:3-0'), 'headToHead')).toBe('3 2 1 4');
    expect(order(played('1v2:3-2 2v3:2-1 3v1:2-1 1v4:1-0 2v4:6-0 3v4:3-0'), 'headToHead')).toBe('1 2 3 4');
  });
});

describe('third places', () => {
  test('each table has a row for every set of groups, and keeps to its slots', () => {
    expect(thirdsTables.map(({ rows }) => rows.size)).toEqual([15, 15, 495]);
    for (const { slots, rows } of thirdsTables)
      for (const row of rows.values()) {
        expect(new Set(row).size).toBe(slots.length);
        expect(slots.every((allowed, at) => allowed.includes(row[at]))).toBe(true);
      }
  });

  test.each([
    ['Euro 2020', 'ADEF DEF ABCD ABC', 'FDCA'],
    ['Euro 2024', 'ADEF DEF ABCD ABC', 'FEDC'],
    ['Euro 2016', 'CDE ACD ABF BEF', 'ECBF'],
    ['the 2023 Asian Cup', 'CDE ACD ABF BEF', 'CDBE'],
  ])('%s had its real pairings', (_name, slots, row) => {
    expect(
      pairThirds(
        slots.split(' ').map((groups) => [...groups]),
        [...row].sort(),
      ),
    ).toEqual([[...row]]);
  });
});

const plain = { groupCount: 2, advancing: 2, doubleRoundRobin: false, twoLegs: false, thirdPlace: false };
const football = { tieBreak: 'headToHead', pointsForWin: 3, playsLegs: true };

function listed(format, teamCount) {
  const side = (name, entrant) => ({
    [`${name}Id`]: typeof entrant === 'number' ? entrant + 1 : null,
    [`${name}Slot`]: typeof entrant === 'number' ? null : entrant,
    [`${name}Source`]: null,
  });
  return drawTournament({ ...plain, ...format }, teamCount)
    .map((match, index) => ({
      ...match,
      ...side('home', match.home),
      ...side('away', match.away),
      id: index + 1,
      stage: stageOf(match.round, match.group),
      kickoffMs: match.step,
      firstLeg: null,
      result: { status: 'scheduled' },
    }))
    .sort((a, b) => a.step - b.step);
}

const finish = (match, scores) => Object.assign(match, { result: { status: 'finished', ...scores } });
const choicesOf = (season) => season.slots.filter(({ teamIds, isOverruled }) => teamIds.length > 1 && !isOverruled);
const name = (matches, { matchId, side }, teamId, source = 'typed') =>
  Object.assign(
    matches.find(({ id }) => id === matchId),
    { [`${side}Id`]: teamId, [`${side}Source`]: source },
  );

/** Plays a tournament out, with a host who takes the last of any choice. */
function playOut(matches, goals) {
  for (const match of matches) {
    while (match.homeId === null || match.awayId === null) {
      const season = resolveSeason(matches, football);
      const isEmpty = ({ matchId, side }) => matches.find(({ id }) => id === matchId)[`${side}Id`] === null;
      const decided = season.slots.filter((slot) => slot.teamIds.length === 1 && isEmpty(slot));
      const [choice] = choicesOf(season);
      for (const slot of decided) name(matches, slot, slot.teamIds[0], 'derived');
      if (decided.length === 0) name(matches, choice, choice.teamIds.at(-1));
    }
    const score = [0, 1].map((end) => goals[(2 * match.id + end) % goals.length]);
    finish(match, { score, penalties: match.stage === 'knockout' && match.leg !== 1 ? [5, 4] : undefined });
  }
  return resolveSeason(matches, football);
}

describe('formats', () => {
  test('in a round robin every two teams meet once at each end, and none plays twice in a day', () => {
    for (const count of range(11).map((index) => index + 2)) {
      const matches = listed({ format: 'roundRobin', doubleRoundRobin: true }, count);
      expect(unique(matches.map(({ home, away }) => `${home} ${away}`))).toHaveLength(count * (count - 1));
      for (const day of groupBy(matches, ({ step }) => step).values())
        expect(unique(day.flatMap(({ home, away }) => [home, away]))).toHaveLength(2 * day.length);
    }
  });

  test('the presets have the real numbers of matches', () => {
    expect(
      Object.entries(presets).map(([format, { groupCount }]) => listed({ format }, 4 * groupCount).length),
    ).toEqual([51, 51, 104]);
  });

  test('any format and any scores end in one champion, and no team is in a round twice', () => {
    const shapes = fc.record({
      format: fc.constantFrom('knockout', 'groups', 'groups', 'euro', 'asianCup'),
      groupCount: fc.integer({ min: 1, max: 5 }),
      advancing: fc.integer({ min: 1, max: 3 }),
      twoLegs: fc.boolean(),
      thirdPlace: fc.boolean(),
    });
    const goals = fc.array(fc.nat(2), { minLength: 1, maxLength: 40 });
    const holds = (shape, size, scores) => {
      const count = presets[shape.format] ? 24 : shape.groupCount * size;
      fc.pre(!formatProblem(shape, count));
      const { championId, finalistIds, rounds } = playOut(listed(shape, count), scores);
      expect(finalistIds).toContain(championId);
      for (const { ties } of rounds)
        expect(unique(ties.flatMap(({ matches: [{ homeId, awayId }] }) => [homeId, awayId]))).toHaveLength(
          2 * ties.length,
        );
    };
    fc.assert(fc.property(shapes, fc.integer({ min: 2, max: 5 }), goals, holds), { seed: 20, numRuns: 60 });
  });
});

describe('what scores cannot decide', () => {
  const playGroups = (matches, scoreOf) => {
    for (const match of matches.filter(({ stage }) => stage === 'group')) finish(match, { score: scoreOf(match) });
    return matches;
  };
  const lowerWins = ({ homeId, awayId }, goals = 1) => (homeId < awayId ? [goals, 0] : [0, goals]);

  test('a tie waits for the host, whose one choice decides the other place too', () => {
    const matches = playGroups(listed({ format: 'groups' }, 4), (match) =>
      match.group === 'A' ? [1, 1] : lowerWins(match),
    );
    const choices = choicesOf(resolveSeason(matches, football));
    expect(choices.map(({ teamIds }) => [...teamIds].sort())).toEqual([
      [1, 2],
      [1, 2],
    ]);
    name(matches, choices[0], 2);
    const season = resolveSeason(matches, football);
    expect(choicesOf(season)).toEqual([]);
    expect(season.groups.map(({ winnerId }) => winnerId)).toEqual([2, 3]);
  });

  test('third places with an unknown table are offered only where they may go', () => {
    const matches = playGroups(listed({ format: 'euro' }, 24), (match) =>
      lowerWins(match, 1 + 'ABCDEF'.indexOf(match.group)),
    );
    matches.find(({ awaySlot }) => awaySlot === '3D/E/F').awaySlot = '3C/D/E';
    const offered = () => choicesOf(resolveSeason(matches, football));
    // A to D go through, with teams 3, 7, 11 and 15.
    expect(offered().map(({ teamIds }) => teamIds)).toEqual([
      [3, 15],
      [11, 15],
      [3, 7, 11],
      [3, 7, 11, 15],
    ]);
    name(matches, offered()[0], 15);
    expect(offered().map(({ teamIds }) => teamIds)).toEqual([
      [3, 7],
      [3, 7],
    ]);
  });

  test('where the tie-break is unknown, only a place that depends on it waits', () => {
    const scores = { '1 2': [1, 0], '3 4': [1, 0], '1 3': [1, 0], '2 4': [5, 0], '1 4': [0, 1], '2 3': [1, 0] };
    const scoreOf = (match) =>
      scores[`${match.homeId} ${match.awayId}`] ??
      scores[`${match.awayId} ${match.homeId}`]?.toReversed() ??
      lowerWins(match);
    const matches = playGroups(listed({ format: 'groups' }, 8), scoreOf);
    expect(resolveSeason(matches, { ...football, tieBreak: null }).groups.map(({ winnerId }) => winnerId)).toEqual([
      null,
      5,
    ]);
  });
});

test('a place fills as soon as no result can change it', () => {
  const matches = listed({ format: 'groups' }, 8);
  const scores = { '1 2': [1, 0], '3 4': [1, 0], '1 3': [1, 0], '2 4': [1, 0] };
  for (const match of matches) {
    const score = scores[`${match.homeId} ${match.awayId}`] ?? scores[`${match.awayId} ${match.homeId}`]?.toReversed();
    if (score) finish(match, { score });
  }
  // Team 1 has beaten both teams that can still draw level with it, and team 4 has lost to both.
  const holders = (tieBreak) => resolveSeason(matches, { ...football, tieBreak }).groups[0].holders;
  expect(holders('headToHead')).toEqual([[1], [], [], [4]]);
  expect(holders('goalDifference')).toEqual([[], [], [], []]);
});

test('a series is won by four games', () => {
  const [final] = listed({ format: 'knockout' }, 2);
  const championAfter = (...scores) =>
    resolveSeason(
      scores.map((score, id) => ({
        ...final,
        id,
        result: score ? { status: 'finished', score } : { status: 'scheduled' },
      })),
      { ...football, playsLegs: false },
    ).championId;
  expect(championAfter([1, 0], [0, 1], [0, 1], [0, 1], null)).toBe(null);
  expect(championAfter([1, 0], [0, 1], [0, 1], [0, 1], [0, 1], null)).toBe(final.awayId);
});
