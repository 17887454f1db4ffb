import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DAY_MS } from '#rules/core/duration.ts';
import { jokersToLift } from './extras/joker.ts';
import { oddsPointsFor } from './extras/odds.ts';
import { groupRounds } from './group-rounds.ts';
import { modes, tipCarries } from './modes/index.ts';
import { rankTable, scoreTip } from './scoring.ts';
import { defaultTerms } from './terms.ts';
import { termsProblem } from './terms-check.ts';

const terms = { ...defaultTerms, beginDate: '2026-09-02', endDate: '2026-12-01', competitionIds: [] };

describe('terms', () => {
  it('are valid by default', () => {
    expect(termsProblem(terms, '2026-09-01')).toBeUndefined();
  });

  it.each([
    [{ beginDate: '2026-08-31' }, 'beginDate'],
    [{ beginDate: '9999-12-31' }, 'beginDate'],
    [{ endDate: '2026-09-01' }, 'endDate'],
    [{ endDate: '2027-10-07' }, 'endDate'],
    [{ beginDate: '2026-09-01', lateJoin: 'closed' }, 'lateJoin'],
    [{ maxPerMatchFen: 250_001 }, 'maxPerMatch'],
    [{ minStakeFen: 100_001 }, 'minStake'],
    [{ weeklyFen: 1_000_001 }, 'weekly'],
    [{ mode: 'winner', points: { exact: 4, difference: 3, outcome: 0 } }, 'points'],
    [{ mode: 'tipping', points: { exact: 1, difference: 2, outcome: 0 } }, 'points'],
  ])('may not be %j', (change, field) => {
    expect(termsProblem({ ...terms, ...change }, '2026-09-01').field).toBe(field);
  });

  it('grant the bankroll at the start and an allowance each seventh day of the season', () => {
    const at = (days) =>
      modes.bankroll.grantAt({ ...terms, weeklyFen: 100 }, { startMs: 0, endMs: 14 * DAY_MS }, days * DAY_MS);
    expect([at(-1), at(0), at(7), at(99)]).toEqual([
      { totalFen: 0, nextAtMs: 0 },
      { totalFen: 1_000_000, nextAtMs: 7 * DAY_MS },
      { totalFen: 1_000_100, nextAtMs: null },
      { totalFen: 1_000_100, nextAtMs: null },
    ]);
  });
});

const pointsFor = (changes, tip, played) =>
  scoreTip(
    { ...terms, mode: 'tipping', ...changes },
    { through: null, joker: false, isDefault: false, ...tip },
    { through: null, teamsLeft: null, chances: null, ...played },
  ).score;

it.each([
  [[2, 1], [2, 1], 4],
  [[1, 0], [2, 1], 3],
  [[3, 0], [2, 1], 2],
  [[1, 1], [2, 2], 2],
  [[0, 0], [0, 0], 4],
  [[1, 2], [2, 1], 0],
  [[1, 1], [2, 1], 0],
])('a tip of %j on a result of %j earns %i points', (tip, result, points) => {
  expect(pointsFor({}, { score: tip }, { score: result })).toBe(points);
});

it.each([
  ['winner', [1, 0], [101, 99], 2],
  ['winner', [0, 0], [3, 3], 2],
  ['winner', [0, 1], [101, 99], 0],
  ['margin', [7, 0], [107, 100], 4],
  ['margin', [10, 0], [107, 100], 3],
  ['margin', [11, 0], [107, 100], 2],
  ['margin', [0, 1], [101, 100], 0],
])('in a %s league, a tip of %j on a result of %j earns %i points', (mode, tip, result, points) => {
  expect(pointsFor({ mode }, { score: tip }, { score: result })).toBe(points);
});

describe('extras', () => {
  const all = { throughPoints: 1, jokers: 1, risingPoints: true, oddsPoints: true };
  const final = { score: [1, 1], through: 'away', teamsLeft: 2, chances: [0.5, 0.25, 0.25] };

  it('add the bonuses and then multiply', () => {
    expect(pointsFor(all, { score: [1, 1], through: 'away', joker: true }, final)).toBe((4 + 3 + 1) * 3 * 2);
    expect(pointsFor(all, { score: [1, 1], through: 'home' }, { ...final, teamsLeft: 8 })).toBe((4 + 3) * 2);
    expect(pointsFor(all, { score: [0, 1] }, final)).toBe(3);
  });

  it('give a default tip nothing for bravery', () => {
    expect(pointsFor(all, { score: [1, 1], isDefault: true }, { ...final, teamsLeft: null })).toBe(4);
  });

  it('pay the fair odds to one, up to a limit', () => {
    expect([0.9, 0.5, 0.25, 0.1, 0.001].map(oddsPointsFor)).toEqual([0, 1, 3, 9, 9]);
  });

  it('move the oldest open joker, and never a locked one', () => {
    const [locked, open, fresh] = [{ isLocked: true }, { isLocked: false }, { isNew: true }];
    expect(jokersToLift([locked, open, fresh], 2)).toEqual([open]);
    expect(jokersToLift([locked, fresh], 1)).toBeUndefined();
    expect(jokersToLift([locked, fresh], 2)).toEqual([]);
  });
});

it('grades a tip the same after it has been carried to a plainer mode and stored', () => {
  const score = fc.tuple(fc.nat(9), fc.nat(9));
  const mode = fc.constantFrom('tipping', 'margin', 'winner');
  fc.assert(
    fc.property(mode, mode, score, score, (from, to, tip, result) => {
      fc.pre(tipCarries(from, to));
      const { grade, reduce } = modes[to].tips;
      return grade(reduce(modes[from].tips.reduce(tip)), result, terms) === grade(tip, result, terms);
    }),
  );
});

describe('a table', () => {
  it('puts the minimum participation first, then breaks ties by hits and matches played', () => {
    const rows = [
      ['abstainer', 0, 0, 0],
      ['one lucky bet', 900, 1, 1],
      ['loser', -500, 0, 3],
      ['level', 100, 1, 3],
      ['also level', 100, 1, 3],
      ['more matches', 100, 1, 4],
      ['more hits', 100, 2, 3],
    ].map(([name, score, hits, played]) => ({ name, score, hits, played }));
    expect(rankTable(rows, 3).map(({ rank, row }) => `${rank} ${row.name}`)).toEqual([
      '1 more hits',
      '2 more matches',
      '3 level',
      '3 also level',
      '5 loser',
      '6 one lucky bet',
      '7 abstainer',
    ]);
  });

  it('gives ranks that do not depend on the order of joining', () => {
    const rows = fc.array(fc.record({ score: fc.integer({ min: -2, max: 2 }), hits: fc.nat(2), played: fc.nat(3) }));
    const ranksOf = (lines) => new Map(rankTable(lines, 2).map(({ row, rank }) => [row, rank]));
    fc.assert(
      fc.property(rows, (lines) => {
        const [forward, backward] = [ranksOf(lines), ranksOf(lines.toReversed())];
        return lines.every((line) => forward.get(line) === backward.get(line));
      }),
    );
  });
});

it.each([
  ['numbered by the day', 'AB CD AC BD AD BC', [2, 3, 8, 8, 14, 14], [1, 1, 2, 2, 3, 3]],
  ['listed out of order', 'AD AB AC CD BD BC', [14, 2, 8, 3, 9, 14], [3, 1, 2, 1, 2, 3]],
  ['already in whole rounds', 'AB CD AC BD AD BC', [1, 1, 2, 2, 3, 3], []],
  ['of three teams, home and away', 'AB BC CA BA CB AC', [1, 2, 3, 4, 5, 6], []],
  ['with matches still to be listed', 'AB CD AC BD', [1, 2, 3, 4], []],
  ['without numbers', 'AB CD AC BD AD BC', Array(6).fill('Group A'), []],
])('the rounds of a group %s', (_, pairs, days, expected) => {
  const stage = pairs.split(' ').map((pair, id) => ({ id, group: 'A', round: String(days[id]), sides: [...pair] }));
  const rounds = groupRounds(stage);
  expect(stage.flatMap(({ id }) => rounds.get(id) ?? [])).toEqual(expected);
});
