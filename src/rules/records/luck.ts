import { decimalOdds, ODDS_SCALE } from '#rules/betting/odds.ts';
import { foldsOf, type Ticket } from '#rules/betting/ticket.ts';
import type { ChancedLeg } from '#rules/betting/ticket-chances.ts';
import { range, sum } from '#rules/core/collections.ts';
import type { Fen } from '#rules/core/money.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { seededRandom } from '#rules/core/random.ts';

/** A settled bet: what it risked and returned, and the mean and variance that its return had. */
export interface Gamble {
  readonly riskFen: Fen;
  readonly returnFen: Fen;
  readonly meanFen: number;
  readonly variance: number;
}

/** Running results after so many bets. 90% of players who made the same bets without skill are from `low` to `high`. */
export interface LuckPoint {
  readonly bets: number;
  readonly net: number;
  readonly expected: number;
  readonly low: number;
  readonly high: number;
}

const MAX_POINTS = 300;
const PLAYERS = { least: 400, most: 4000 };
const DRAW_BUDGET = 4_000_000;
const WORD_COUNT = 2 ** 32;

/** The mean and the mean square of what a leg multiplies its stake by. */
function momentsOf({ chances }: ChancedLeg, price: number, assumedMean: number): readonly [number, number] {
  if (!chances) return [assumedMean, assumedMean * price];
  const { W = 0, LW = 0, P = 0, LL = 0 } = chances;
  const moment = (power: number) => W * price ** power + LW * ((price + 1) / 2) ** power + P + LL * 0.5 ** power;
  return [moment(1), moment(2)];
}

/** The variance of a ticket's return. Legs that kept no chances share the ticket's expected loss, and win or lose whole. */
export function ticketVariance(ticket: Ticket<ChancedLeg>, riskFen: Fen, meanFen: number): number {
  const priceOf = ({ odds }: ChancedLeg) => decimalOdds(odds, ticket.oddsType) / ODDS_SCALE;
  const [only, second] = ticket.legs;
  if (only && !second) {
    const [mean, square] = momentsOf(only, priceOf(only), meanFen / riskFen);
    return Math.max(0, riskFen ** 2 * (square - mean ** 2));
  }
  const folds = foldsOf(ticket);
  const size = ticket.legs.length + 1;
  const assumedMean = (meanFen / riskFen) ** (folds.length / sum(folds));
  // Entry [a][b] sums the expected product of every pair of combinations, one of a legs and one of b.
  let pairs = new Float64Array(size * size).fill(1, 0, 1);
  for (const leg of ticket.legs) {
    const [mean, square] = momentsOf(leg, priceOf(leg), assumedMean);
    const at = (a: number, b: number) => (a < 0 || b < 0 ? 0 : nonNull(pairs[a * size + b]));
    pairs = pairs.map((neither, index) => {
      const [a, b] = [Math.floor(index / size), index % size];
      return neither + mean * (at(a - 1, b) + at(a, b - 1)) + square * at(a - 1, b - 1);
    });
  }
  const overFolds = (b: number) => sum(folds.map((a) => nonNull(pairs[a * size + b])));
  return Math.max(0, ticket.stakeFen ** 2 * (sum(folds.map(overFolds)) - overFolds(0) ** 2));
}

/**
 * Replays the bets for many unskilled players. Each bet pays one prize or nothing, chosen to give its mean and
 * variance, so that long odds give the lopsided band that they should. It yields after each point.
 */
export function* luckCurve(gambles: readonly Gamble[]): Generator<LuckPoint> {
  const playerCount = Math.max(PLAYERS.least, Math.min(PLAYERS.most, Math.floor(DRAW_BUDGET / gambles.length)));
  const returns = new Float64Array(playerCount);
  const random = seededRandom(1);
  // A player's draw is the bet's word times their own odd number: still uniform, and far cheaper than a word each.
  const factors = Int32Array.from(returns, () => random() | 1);
  const pointCount = Math.min(MAX_POINTS, gambles.length);
  let [bets, riskedFen, returnedFen, expectedFen] = [0, 0, 0, 0];
  for (const point of range(pointCount)) {
    for (const end = Math.round(((point + 1) * gambles.length) / pointCount); bets < end; bets++) {
      const { riskFen, returnFen, meanFen, variance } = nonNull(gambles[bets]);
      riskedFen += riskFen;
      returnedFen += returnFen;
      expectedFen += meanFen;
      const prizeFen = meanFen > 0 ? meanFen + variance / meanFen : 0;
      const winningWords = (meanFen / prizeFen) * WORD_COUNT;
      const word = random();
      for (let player = 0; player < playerCount; player++) {
        const draw = Math.imul(word, factors[player] as number) >>> 0;
        returns[player] = (returns[player] as number) + Number(draw < winningWords) * prizeFen;
      }
    }
    const sorted = returns.slice().sort();
    const percentile = (share: number) => nonNull(sorted[Math.floor(share * playerCount)]) - riskedFen;
    yield {
      bets,
      net: returnedFen - riskedFen,
      expected: expectedFen - riskedFen,
      low: percentile(0.05),
      high: percentile(0.95),
    };
  }
}

/** Returns are rounded down, so a result within a fen a bet of the band is inside it. */
export const verdictOf = ({ bets, net, low, high }: LuckPoint): 'within' | 'above' | 'below' =>
  net > high + bets ? 'above' : net < low - bets ? 'below' : 'within';
