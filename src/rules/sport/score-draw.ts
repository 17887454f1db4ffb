import { range, sum } from '#rules/core/collections.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { drawUnit, type Random } from '#rules/core/random.ts';
import { mirrorScore } from '#rules/tournament/mirror.ts';
import { chanceFromOdds, drawCount, happens } from './chances.ts';
import { type Distribution, modelled } from './distribution.ts';
import { type TwoSidedType, traitsOf } from './game-types.ts';
import { NIL_NIL, type Score } from './result.ts';
import { type Forecast, strengthOf } from './sport.ts';
import { EXTRA_TIME_SHARE } from './sports/football.ts';
import { possibleLengths, realSport } from './sports/index.ts';

/** How far a rating may be out: in the logarithm of goals, and elsewhere in the log-odds of a win. */
const RATING_DOUBT = { goals: 0.1, wins: 0.35 };

/**
 * Draws one pairing's scores, fast enough to play a season 10,000 times. `edge` is how far the home side is underrated
 * against the away side, in standard deviations of one rating.
 */
export interface ScoreDraw {
  match(random: Random, edge: number): Score;
  /** What extra time adds to a level tie. */
  extraTime(random: Random, edge: number): Score;
}

/** By inversion, without the list that `poisson` would allocate millions of times. */
function drawGoals(random: Random, mean: number): number {
  let goals = 0;
  let chance = Math.exp(-mean);
  for (let left = drawUnit(random) - chance; left > 0 && chance > 0; left -= chance) chance *= mean / ++goals;
  return goals;
}

function goalsDraw(forecast: Forecast): ScoreDraw {
  const [home, away] = [strengthOf(forecast, 'home'), strengthOf(forecast, 'away')];
  const over =
    (share: number) =>
    (random: Random, edge: number): Score => {
      const tilt = Math.exp(RATING_DOUBT.goals * edge);
      return [drawGoals(random, home * tilt * share), drawGoals(random, (away / tilt) * share)];
    };
  return { match: over(1), extraTime: over(EXTRA_TIME_SHARE) };
}

/** The scores by which one side may win, its own first, and their chances. */
type Wins = readonly (readonly [score: Score, chance: number])[];

function winsInSets(bestOf: number, setChance: number): Wins {
  const needed = (bestOf + 1) / 2;
  let chance = setChance ** needed;
  return range(needed).map((lost) => {
    if (lost > 0) chance *= ((1 - setChance) * (needed + lost - 1)) / lost;
    return [[needed, lost], chance];
  });
}

const chanceOf = (wins: Wins): number => sum(wins.map(([, chance]) => chance));

/** Tables count sets, which not every sport's outlook gives, so each set gets the chance that explains the match's. */
function bothWinsInSets(distribution: Distribution, bestOf: number): Wins[] {
  const homeChance = distribution.answers('winner').get('home') ?? 0;
  let setChance = 0.5;
  for (let step = 0.25; step > 1e-6; step /= 2)
    setChance += chanceOf(winsInSets(bestOf, setChance)) < homeChance ? step : -step;
  return [winsInSets(bestOf, setChance), winsInSets(bestOf, 1 - setChance)];
}

/** Each margin at the expected total. A table looks at totals only once wins and difference are level. */
function bothWinsByMargin(distribution: Distribution): Wins[] {
  const total = sum([...distribution.answers('total')].map(([points, chance]) => Number(points) * chance));
  return [1, -1].map((sign) =>
    [...distribution.answers('handicap')].flatMap(([margin, chance]) => {
      const lead = sign * Number(margin);
      const conceded = Math.max(0, Math.round((total - lead) / 2));
      return lead > 0 ? [[[conceded + lead, conceded], chance] as const] : [];
    }),
  );
}

function winsDraw([home = [], away = []]: readonly Wins[]): ScoreDraw {
  const odds = chanceOf(home) / chanceOf(away);
  const [homeShares = [], awayShares = []] = [home, away].map((wins) => {
    const whole = chanceOf(wins);
    return wins.map(([, chance]) => chance / whole);
  });
  return {
    match: (random, edge) =>
      away.length === 0 || happens(random, chanceFromOdds(odds * Math.exp(RATING_DOUBT.wins * edge)))
        ? nonNull(home[drawCount(random, homeShares)])[0]
        : mirrorScore(nonNull(away[drawCount(random, awayShares)])[0]),
    extraTime: () => NIL_NIL,
  };
}

export function scoreDrawOf(gameType: TwoSidedType, forecast: Forecast, length: number | null): ScoreDraw {
  const { scoredIn } = traitsOf(gameType);
  if (scoredIn === 'goals') return goalsDraw(forecast);
  const sport = realSport(gameType, length);
  const distribution = modelled(gameType, sport, sport.start, forecast);
  return winsDraw(
    scoredIn === 'sets'
      ? bothWinsInSets(distribution, nonNull(length ?? possibleLengths(gameType)[0]))
      : bothWinsByMargin(distribution),
  );
}
