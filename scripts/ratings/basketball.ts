// Scores the basketball model on a CSV of real games, with the columns date, home, away, homeScore and awayScore.
// Games before the day that follows the file's name, or in its first year, are only learnt from.
import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { groupBy, sum } from '#rules/core/collections.ts';
import { DAY_MS } from '#rules/core/duration.ts';
import { factsOfScore, gradeChoice } from '#rules/sport/grade.ts';
import { offerReal } from '#rules/sport/offer.ts';
import { PointsModel } from '#rules/sport/ratings/points-model.ts';

const WARM_UP_MS = 365 * DAY_MS;

const games = parse(readFileSync(process.argv[2]), { columns: true })
  .map(({ date, home, away, homeScore, awayScore }) => ({
    competition: 'league',
    home,
    away,
    advantage: 1,
    kickoffMs: Date.parse(date),
    score: [Number(homeScore), Number(awayScore)],
  }))
  .sort((a, b) => a.kickoffMs - b.kickoffMs);

const scoredFromMs = process.argv[3] ? Date.parse(process.argv[3]) : games[0].kickoffMs + WARM_UP_MS;
const model = new PointsModel('BK');
const scored = [];
for (const [dayMs, day] of groupBy(games, ({ kickoffMs }) => kickoffMs)) {
  for (const game of dayMs < scoredFromMs ? [] : day) {
    const { forecast } = model.predict(game, null);
    const offer = offerReal('BK', forecast, 0.04, []);
    const facts = factsOfScore(game.score);
    const [winner, handicap, total] = offer.types.map((type) => offer.marketsOf(type).find(({ main }) => main).choices);
    const [favourite, outsider] = winner.length < 2 ? [] : [...winner].sort((a, b) => a.odds - b.odds);
    const picks = { favourite, outsider, 'home side on the handicap': handicap[0], over: total[0], under: total[1] };
    scored.push({ forecast, facts, picks, homeChance: offer.distribution.answers('winner').get('home') });
  }
  for (const game of day) model.learn(game);
}

const mean = (values) => sum(values) / values.length;
const meanSquare = (errorOf) => mean(scored.map((game) => errorOf(game) ** 2));
const homeWins = mean(scored.map(({ facts }) => Number(facts.winner > 0)));
console.log(`${scored.length} games`);
console.log(`Brier score ${meanSquare(({ homeChance, facts }) => homeChance - Number(facts.winner > 0)).toFixed(4)}`);
console.log(`  by the home side's base rate ${(homeWins * (1 - homeWins)).toFixed(4)}`);
console.log(
  `Margin off by ${Math.sqrt(meanSquare(({ forecast: [home, away], facts }) => home - away - facts.margin)).toFixed(1)}`,
);
console.log(`Total off by ${Math.sqrt(meanSquare(({ forecast, facts }) => sum(forecast) - facts.total)).toFixed(1)}`);
for (const habit of Object.keys(scored[0].picks)) {
  const paid = scored.flatMap(({ picks: { [habit]: pick }, facts }) =>
    pick ? (gradeChoice(pick, facts) === 'W') * (pick.odds / 1000) : [],
  );
  const error = Math.sqrt((mean(paid.map((each) => each ** 2)) - mean(paid) ** 2) / paid.length);
  console.log(`Always the ${habit} returns ${(mean(paid) * 100).toFixed(1)}% ± ${(error * 196).toFixed(1)}`);
}
