import { sum } from '#rules/core/collections.ts';
import { SECOND_MS } from '#rules/core/duration.ts';
import { drawBelow, drawOne, type Random } from '#rules/core/random.ts';
import { drawCount, outcomeOfScore, PairChances, poisson, sumOfCounts } from '../chances.ts';
import { factsOfScore } from '../grade.ts';
import { type MarketType, marketKinds } from '../markets.ts';
import { addScores, NIL_NIL, type Score } from '../result.ts';
import {
  CONFIRMING_STEPS,
  type Forecast,
  type MatchEvent,
  mainMarkets,
  type Outcome,
  type Play,
  type Sport,
  strengthOf,
} from '../sport.ts';

// A step is a minute: 45 and 2 added, a break, then 45 and 4 added. The forecast is each side's expected goals.
const HALF_TIME = 47;
const RESTART = HALF_TIME + 4;
const FULL_TIME = RESTART + 49;
const FIRST_HALF_SHARE = 0.45;
export const EXTRA_TIME_SHARE = 1 / 3;
const RAREST_OUTCOME = 1e-8;

interface Football extends Play {
  readonly played: number;
  /** The first half's score, so far or in the end. */
  readonly half: Score;
}

const firstHalfLeft = (played: number): number => (FIRST_HALF_SHARE * Math.max(0, HALF_TIME - played)) / HALF_TIME;
const secondHalfLeft = (played: number): number =>
  ((1 - FIRST_HALF_SHARE) * Math.max(0, FULL_TIME - Math.max(RESTART, played))) / (FULL_TIME - RESTART);
const shareLeft = (played: number): number => firstHalfLeft(played) + secondHalfLeft(played);

const withGoals = (score: Score, forecast: Forecast, share: number): PairChances =>
  PairChances.of(score, poisson(strengthOf(forecast, 'home') * share), poisson(strengthOf(forecast, 'away') * share));

/** For the tracker alone: it is drawn apart from the goals, and foretells none. */
function drawMove(forecast: Forecast, random: Random): MatchEvent {
  const [home, away] = [strengthOf(forecast, 'home'), strengthOf(forecast, 'away')];
  return {
    kind: drawOne(random, [
      'attack',
      'attack',
      'attack',
      'attack',
      'attack',
      'attack',
      'shot',
      'shot',
      'corner',
    ] as const),
    side: drawBelow(random, 1000) < (1000 * home) / (home + away) ? 'home' : 'away',
  };
}

function step({ played, score, half }: Football, forecast: Forecast, random: Random): Football {
  const share = shareLeft(played) - shareLeft(played + 1);
  if (share === 0) return { played: played + 1, score, half, over: false };
  const home = drawCount(random, poisson(strengthOf(forecast, 'home') * share));
  const away = drawCount(random, poisson(strengthOf(forecast, 'away') * share));
  const now = addScores([score, [home, away]]);
  const move = drawMove(forecast, random);
  const whistle = played + 1 === HALF_TIME || played + 1 === FULL_TIME;
  const quietEvent: MatchEvent = whistle ? { kind: 'period', side: null } : move;
  return {
    played: played + 1,
    score: now,
    half: played < HALF_TIME ? now : half,
    over: played + 1 === FULL_TIME,
    event: home + away > 0 ? { kind: 'goal', side: home > 0 ? 'home' : 'away' } : quietEvent,
  };
}

function outlook({ played, score, half }: Football, forecast: Forecast, byPeriod: boolean): Outcome[] {
  if (!byPeriod) return withGoals(score, forecast, shareLeft(played)).map(outcomeOfScore);
  const later = withGoals([score[0] - half[0], score[1] - half[1]], forecast, secondHalfLeft(played)).map(
    outcomeOfScore,
  );
  const outcomes: Outcome[] = [];
  withGoals(half, forecast, firstHalfLeft(played)).each((home, away, halfChance) => {
    for (const { chance, margin = 0, total = 0 } of later) {
      if (halfChance * chance < RAREST_OUTCOME) continue;
      outcomes.push({
        chance: halfChance * chance,
        winner: Math.sign(home - away + margin),
        margin: home - away + margin,
        total: home + away + total,
        halfMargin: home - away,
        halfTotal: home + away,
      });
    }
  });
  return outcomes;
}

const firstHalfMarkets: readonly MarketType[] = ['halfWinner', 'halfHandicap', 'halfTotal'];

/** The margin alone or the total alone, of the match or of its first half. */
function shortOutlook({ played, score, half }: Football, forecast: Forecast, type: MarketType): Outcome[] | undefined {
  const isHalf = firstHalfMarkets.includes(type);
  if (!isHalf && !mainMarkets.includes(type)) return undefined;
  const share = isHalf ? firstHalfLeft(played) : shareLeft(played);
  const [homeMean, awayMean] = [strengthOf(forecast, 'home') * share, strengthOf(forecast, 'away') * share];
  const [home, away] = isHalf ? half : score;
  if (marketKinds[type] === 'total')
    return poisson(homeMean + awayMean).map((chance, goals) =>
      isHalf ? { chance, halfTotal: home + away + goals } : { chance, total: home + away + goals },
    );
  // With the away side's counts reversed, a sum of the two is their difference.
  const awayCounts = [...poisson(awayMean)].reverse();
  return sumOfCounts(poisson(homeMean), awayCounts).map((chance, index) => {
    const margin = home - away + index - (awayCounts.length - 1);
    return isHalf ? { chance, halfMargin: margin } : { chance, margin, winner: Math.sign(margin) };
  });
}

/** That the home side goes through from a level score. Extra time is a third of a match, and a shoot-out is even. */
export const chanceFromLevel = (forecast: Forecast): number =>
  sum(
    withGoals(NIL_NIL, forecast, EXTRA_TIME_SHARE).map(
      (home, away, chance) => (chance * (1 + Math.sign(home - away))) / 2,
    ),
  );

function clockOf(played: number): { se_now: string; re_time: string } {
  const minute = (count: number, limit: number) => (count > limit ? `${limit}+${count - limit}` : String(count));
  if (played < HALF_TIME) return { se_now: '1H', re_time: minute(played, 45) };
  if (played <= RESTART) return { se_now: 'HT', re_time: '45' };
  return { se_now: '2H', re_time: minute(45 + played - RESTART, 90) };
}

export const football: Sport<Football> = {
  stepMs: 3 * SECOND_MS,
  prior: [1.5, 1.2],
  markets: [...mainMarkets, ...firstHalfMarkets, 'correctScore', 'bothScore', 'oddEven', 'doubleChance', 'halfFull'],
  derivedMarkets: ['threeWayHandicap', 'totalGoals', 'homeTotal', 'awayTotal', 'winningMargin'],
  start: { played: 0, score: NIL_NIL, half: NIL_NIL, over: false },
  step,
  outlook,
  shortOutlook,
  confirmed: (state) => ({ ...state, played: Math.min(FULL_TIME, state.played + CONFIRMING_STEPS) }),
  scoreboard: ({ played, score, half }) => ({
    ...clockOf(played),
    periods: played > RESTART ? [half, [score[0] - half[0], score[1] - half[1]]] : [half],
  }),
  resultOf: ({ score, half }) => ({ status: 'finished', score, halfTime: half }),
  factsOf({ status, score, halfTime }) {
    const half = halfTime ?? (status === 'finished' && score[0] + score[1] === 0 ? score : undefined);
    return { ...factsOfScore(score), ...(half && { halfMargin: half[0] - half[1], halfTotal: half[0] + half[1] }) };
  },
};

export const virtualFootball: Sport<Football> = { ...football, stepMs: 2 * SECOND_MS };
