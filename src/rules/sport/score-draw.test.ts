import { expect, test } from 'vitest';
import { range, sum } from '#rules/core/collections.ts';
import { seededRandom } from '#rules/core/random.ts';
import { fullBasis } from './basis.ts';
import { offerReal } from './offer.ts';
import { forecastForEdge } from './ratings/wins-model.ts';
import { scoreDrawOf } from './score-draw.ts';

const DRAWS = 20_000;

test.each([
  ['FT', null, [1.9, 1]],
  ['BK', 40, [86, 78]],
  ['BS', 9],
  ['TN', 5],
  ['VB', 5],
  ['SK', 11],
  ['DJ', 1],
])("%s scores are drawn at the chances that the match's own prices have", (gameType, length, given) => {
  const forecast = given ?? forecastForEdge(gameType, length, 0.9);
  const { distribution } = offerReal(gameType, forecast, 0.04, [], { ...fullBasis(gameType), length });
  const [draw, random] = [scoreDrawOf(gameType, forecast, length), seededRandom(1)];
  const marginsAt = (edge) => range(DRAWS).map(() => draw.match(random, edge).reduce((home, away) => home - away));
  const winShareOf = (margins) => margins.filter((margin) => margin > 0).length / DRAWS;
  const margins = marginsAt(0);
  expect(Math.abs(winShareOf(margins) - distribution.answers('winner').get('home'))).toBeLessThan(0.01);
  expect(winShareOf(marginsAt(1))).toBeGreaterThan(winShareOf(margins) + 0.03);
  // Tennis's handicap counts games, and its score sets.
  if (gameType === 'TN') expect(new Set(margins)).toEqual(new Set([-3, -2, -1, 1, 2, 3]));
  else {
    const expected = sum([...distribution.answers('handicap')].map(([margin, chance]) => margin * chance));
    expect(Math.abs(sum(margins) / DRAWS / expected - 1)).toBeLessThan(0.05);
  }
});
