import fc from 'fast-check';
import { expect, test } from 'vitest';
import { offeredFolds } from '#rules/betting/parlay.ts';
import { ticketReturn, ticketRisk } from '#rules/betting/ticket.ts';
import { range, sum } from '#rules/core/collections.ts';
import { luckCurve, ticketVariance, verdictOf } from './luck.ts';

const spins = (count, chance, price, wins) =>
  range(count).map((index) => ({
    riskFen: 100,
    returnFen: index < wins ? 100 * price : 0,
    meanFen: 100 * price * chance,
    variance: (100 * price) ** 2 * chance * (1 - chance),
  }));

test('a ticket’s variance is that of every way in which its legs can end', () => {
  const anyLeg = fc.record({
    odds: fc.integer({ min: 1100, max: 9000 }),
    chances: fc.constantFrom({ W: 0.4 }, { W: 0.3, P: 0.25 }, { W: 0.4, LL: 0.2 }, { W: 0.2, LW: 0.3 }),
  });
  fc.assert(
    fc.property(fc.array(anyLeg, { minLength: 1, maxLength: 4 }), fc.nat(), (legs, choice) => {
      const offered = offeredFolds(legs.length);
      const ticket = { oddsType: 'E', stakeFen: 1_000_000, legs, folds: offered[choice % offered.length] };
      let endings = [{ chance: 1, legs: [] }];
      for (const { odds, chances } of legs)
        endings = endings.flatMap((before) =>
          Object.entries({ ...chances, L: 1 - sum(Object.values(chances)) }).map(([result, chance]) => ({
            chance: before.chance * chance,
            legs: [...before.legs, { odds, result }],
          })),
        );
      const moment = (power) =>
        sum(endings.map(({ chance, legs }) => chance * Number(ticketReturn({ ...ticket, legs })) ** power));
      const variance = ticketVariance(ticket, Number(ticketRisk(ticket)), moment(1));
      expect(variance / (moment(2) - moment(1) ** 2)).toBeCloseTo(1, 4);
    }),
  );
});

test('the band of 100 spins on red is the binomial’s 5th to 95th percentile, bet by bet', () => {
  const curve = [...luckCurve(spins(100, 18 / 37, 2, 50))];
  expect(curve.map(({ bets }) => bets)).toEqual(range(100).map((index) => index + 1));
  // 40 and 57 wins. The first is close to 41.
  expect(curve.at(-1).low).toSatisfy((low) => [-2000, -1800].includes(Math.round(low)));
  expect(curve.at(-1).high).toBeCloseTo(1400);
  expect(curve.at(-1).expected).toBeCloseTo(-10_000 / 37);
});

test.each([
  [18 / 37, 2],
  [1 / 37, 36],
])('the band of 50,000 spins at a chance of %f is 1.645 standard deviations each way', (chance, price) => {
  const bets = spins(50_000, chance, price, 0);
  const { low, high, expected } = [...luckCurve(bets)].at(-1);
  const deviation = Math.sqrt(bets.length * bets[0].variance);
  // A percentile of 400 players is itself uncertain, by 0.1.
  for (const reach of [expected - low, high - expected]) expect(Math.abs(reach / deviation - 1.645)).toBeLessThan(0.3);
});

test('at long odds the band never goes below losing every stake, and a win or two is luck', () => {
  const last = (wins) => [...luckCurve(spins(34, 1 / 37, 36, wins))].at(-1);
  expect(last(0).low).toBe(-3400);
  expect([0, 2, 5].map((wins) => verdictOf(last(wins)))).toEqual(['within', 'within', 'above']);
});
