import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '#rules/core/collections.ts';
import { seededRandom } from '#rules/core/random.ts';
import { allowsSureProfit, fitForecast, fitOutcomes } from './fit.ts';
import { isFootball } from './game-types.ts';
import { gradeChoice } from './grade.ts';
import { offerReal, offerSimulated } from './offer.ts';
import { expectedReturn, prospectOfResult } from './pricing.ts';
import { playOut } from './simulation.ts';
import { realSport, sports } from './sports/index.ts';
import { LEAST_MARGIN, suppliedProblem } from './supplied-prices.ts';

const gameType = fc.constantFrom(...Object.keys(sports));
const margin = fc.constantFrom(0.015, 0.04, 0.15);
const between = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((value) => value / 1000);
const lean = fc.tuple(between(-1, 1), between(-1, 1));
const forecastOf = (type, leans) =>
  sports[type].prior.map((strength, side) => strength * Math.exp(leans[side] * (isFootball(type) ? 0.8 : 0.15)));

const winner = (home, draw, away) => ({ type: 'winner', line: null, odds: { home, draw, away } });
const handicap = (line, home, away) => ({ type: 'handicap', line, odds: { home, away } });
const total = (line, over, under) => ({ type: 'total', line, odds: { over, under } });

/**
 * If under one distribution no price is expected to profit, then no mix of stakes is either, and so some outcome
 * denies that mix a profit, even with the least margin paid back on its turnover. Each outcome is graded here as settlement would grade it.
 */
function expectNoSureProfit(type, { markets }, outcomes) {
  for (const choice of markets.flatMap(({ choices }) => choices)) {
    let [returned, weight] = [0, 0];
    for (const outcome of outcomes) {
      const grade = gradeChoice(choice, outcome, isFootball(type));
      if (!grade) continue;
      const prospect = prospectOfResult[grade];
      returned += outcome.chance * (expectedReturn(prospect, choice.odds) + LEAST_MARGIN * (1 - prospect.returned));
      weight += outcome.chance;
    }
    expect(returned / weight, JSON.stringify(choice)).toBeLessThanOrEqual(1 + 1e-9);
  }
}

test('no mix of prices on a simulated match is a sure profit, before it or in play', () => {
  fc.assert(
    fc.property(
      gameType,
      lean,
      margin,
      fc.nat(),
      fc.option(between(0, 0.99), { nil: undefined }),
      (type, leans, kept, seed, share) => {
        const sport = sports[type];
        const forecast = forecastOf(type, leans);
        const { states } = playOut(type, forecast, seededRandom(seed));
        const state = share === undefined ? undefined : states[Math.floor(share * (states.length - 1))];
        const accepted = state ? (sport.confirmed?.(state) ?? state) : sport.start;
        expectNoSureProfit(type, offerSimulated(type, forecast, kept, state), sport.outlook(accepted, forecast, true));
      },
    ),
    { numRuns: 80 },
  );
});

test("a board's main line is the match page's, and but for rounding no other line is nearer even money", () => {
  const distanceOf = ({ choices }) =>
    sum(choices.map(({ side, odds }) => (side === 'draw' ? 0 : Math.abs(Math.log(odds / 1000 - 1)))));
  fc.assert(
    fc.property(gameType, lean, margin, (type, leans, kept) => {
      const [board, page] = [0, 1].map(() => offerReal(type, forecastOf(type, leans), kept, []));
      for (const market of page.types) {
        const main = page.marketsOf(market).find(({ main }) => main);
        expect(board.mainOf(market)).toEqual(main);
        for (const other of page.marketsOf(market)) expect(distanceOf(other)).toBeGreaterThan(distanceOf(main) - 0.02);
      }
    }),
    { numRuns: 100 },
  );
});

test("no mix of a file's prices and the model's is a sure profit", () => {
  let withSupplied = 0;
  const noise = fc.array(between(0.93, 1.07), { minLength: 7, maxLength: 7 });
  fc.assert(
    fc.property(fc.oneof(fc.constant('FT'), gameType), lean, margin, noise, (type, leans, kept, noises) => {
      const sport = realSport(type);
      const supplied = offerReal(type, forecastOf(type, leans), 0.05, [])
        .markets.filter((market) => market.main && ['winner', 'handicap', 'total'].includes(market.type))
        .map(({ type, line, choices }) => ({
          type,
          line,
          odds: Object.fromEntries(
            choices.map(({ side, odds }) => [side, 1000 + Math.round((odds - 1000) * noises.pop())]),
          ),
        }));
      fc.pre(!suppliedProblem(type, supplied, null) && !allowsSureProfit(type, supplied));
      const offer = offerReal(type, sport.prior, kept, supplied);
      expect(offer.markets.filter((market) => market.supplied)).toHaveLength(supplied.length);
      const modelled = sport.outlook(sport.start, fitForecast(type, sport.prior, supplied), isFootball(type));
      expectNoSureProfit(type, offer, fitOutcomes(type, modelled, supplied));
      withSupplied++;
    }),
    { numRuns: 60 },
  );
  expect(withSupplied).toBe(60);
});

test.each([
  ['a win against its own handicap', [winner(2300, 3200, 3000), handicap(-0.5, 1800, 2000)]],
  ['two markets that together leave no margin', [winner(2000, 3400, 3800), handicap(-0.5, 1800, 2000)]],
  ['two totals that overlap', [total(2.5, 2200, 1650), total(3, 1700, 2100)]],
  ['a quarter line against the draw', [winner(2000, 4200, 3300), handicap(-0.25, 1500, 2600)]],
])('%s is found to be a sure profit', (_, markets) => {
  expect(suppliedProblem('FT', markets, null)).toBeUndefined();
  expect(allowsSureProfit('FT', markets)).toBe(true);
  expect(offerReal('FT', sports.FT.prior, 0.04, markets).markets.some(({ supplied }) => supplied)).toBe(false);
});

test.each([
  [[winner(3100, 3100, 3100)], '稳赚'],
  [[winner(2000, 4000, 4000)], '水位不足 1%'],
  [[total(2.5, 1981, 1981)], '水位不足 1%'],
  [[{ type: 'winner', line: null, odds: { home: 1900, away: 1900 } }], 'home, draw, away'],
  [[handicap(0.3, 1900, 1900)], '0.25'],
  [[total(2.5, 1000, 1900)], '大于 1'],
  [[total(2.5, 1900, 1900), total(2.5, 1800, 2000)], '两次'],
  [[{ type: 'outright', line: null, odds: {} }], '没有'],
])('a bad market is told its cause: %j', (markets, cause) => {
  expect(suppliedProblem('FT', markets, null)['zh-CN']).toContain(cause);
});

test("the other markets follow a file's prices, however far those are from the model", () => {
  const mainLine = ({ markets }, type) => markets.find((market) => market.type === type && market.main).line;
  const football = offerReal('FT', sports.FT.prior, 0.04, [winner(13_000, 7000, 1200), total(3.5, 1950, 1900)]);
  expect(mainLine(football, 'handicap')).toBe(2);
  expect(Math.abs(football.markets[0].margin - (1 - 1 / sum([1 / 13, 1 / 7, 1 / 1.2])))).toBeLessThan(0.002);

  const basketball = offerReal('BK', sports.BK.prior, 0.04, [handicap(8.5, 1900, 1900), total(160.5, 1900, 1900)]);
  expect(basketball.markets.filter(({ type }) => type === 'total').map(({ line }) => line)).toEqual([
    158.5, 159.5, 160.5, 161.5, 162.5,
  ]);
  expect(basketball.markets[0].choices[1].odds).toBeLessThan(1400);
});

test.each([
  [[winner(1980, 3960, 3960)]],
  [[winner(1980, 3960, 3960), handicap(-0.5, 1980, 1980), total(2.25, 1980, 1980)]],
  // From tests/fixtures/sheets.
  [[winner(2200, 3400, 3300), handicap(-0.25, 1910, 1970), total(2.5, 1950, 1870)]],
  [[winner(2900, 3300, 2450), handicap(0.25, 1800, 2080), total(2.5, 2020, 1800)]],
  [[winner(1700, 3600, 5000), handicap(-0.75, 1920, 1960)]],
])('prices with the least margin or more stand: %j', (markets) => {
  expect(suppliedProblem('FT', markets, null)).toBeUndefined();
  expect(allowsSureProfit('FT', markets)).toBe(false);
  expect(offerReal('FT', sports.FT.prior, 0.04, markets).markets.filter(({ supplied }) => supplied)).toHaveLength(
    markets.length,
  );
});
