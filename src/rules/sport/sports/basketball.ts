import type { Random } from '#rules/core/random.ts';
import { type Counts, drawCount, outcomeOfScore, PairChances, repeated, wholeNormal } from '../chances.ts';
import { type Facts, factsOfScore } from '../grade.ts';
import { addScores, NIL_NIL, type Score } from '../result.ts';
import {
  type Forecast,
  mainMarkets,
  type Outcome,
  type Play,
  type Scoreboard,
  type Side,
  type Sport,
  scored,
  scoredIn,
  strengthOf,
} from '../sport.ts';

// A step is a possession, and the sides take turns. The forecast is each side's expected points in 48 minutes.
const QUARTER = 50;
const REGULATION = 4 * QUARTER;
const OVERTIME = 20;
const SECONDS = { quarter: 720, overtime: 300 };

interface Basketball extends Play {
  readonly played: number;
  readonly periods: readonly Score[];
}

function pointsOf(forecast: Forecast, side: Side): Counts {
  const [one, two, three] = [0.04, 0.345, 0.125];
  const perPossession = strengthOf(forecast, side) / (REGULATION / 2);
  const scale = Math.min(2, Math.max(0.1, (perPossession - one) / (2 * two + 3 * three)));
  return [1 - one - scale * (two + three), one, scale * two, scale * three];
}

const periodAt = (played: number): number =>
  played < REGULATION ? Math.floor(played / QUARTER) : 4 + Math.floor((played - REGULATION) / OVERTIME);
const endOf = (period: number): number => (period < 4 ? (period + 1) * QUARTER : REGULATION + (period - 3) * OVERTIME);

function step({ played, score, periods }: Basketball, forecast: Forecast, random: Random): Basketball {
  const side = played % 2 === 0 ? 'home' : 'away';
  const points = drawCount(random, pointsOf(forecast, side));
  const now = scored(score, side, points);
  const period = periodAt(played);
  const buzzer = played + 1 === endOf(period);
  return {
    played: played + 1,
    score: now,
    periods: scoredIn(periods, period, side, points),
    over: buzzer && period >= 3 && now[0] !== now[1],
    event: buzzer ? { kind: 'period', side: null } : { kind: points > 0 ? 'point' : 'shot', side },
  };
}

/** The score after some more possessions, the last of which is the away side's. */
const after = (score: Score, forecast: Forecast, possessions: number): PairChances =>
  PairChances.of(
    score,
    repeated(pointsOf(forecast, 'home'), Math.floor(possessions / 2)),
    repeated(pointsOf(forecast, 'away'), Math.ceil(possessions / 2)),
  );

function finalScores({ played, score }: Basketball, forecast: Forecast): PairChances {
  const finals = new PairChances();
  let level = new PairChances();
  const sort = (home: number, away: number, chance: number) => (home === away ? level : finals).add(home, away, chance);
  after(score, forecast, endOf(Math.max(3, periodAt(played))) - played).each(sort);
  const overtime = after(NIL_NIL, forecast, OVERTIME);
  while (!level.isEmpty) {
    const tied = level;
    level = new PairChances();
    tied.each((points, _, tieChance) =>
      overtime.each((home, away, chance) => sort(points + home, points + away, tieChance * chance)),
    );
  }
  return finals;
}

const secondHalfFacts = (home: number, away: number, half: Score): Facts => ({
  secondHalfMargin: home - half[0] - (away - half[1]),
  secondHalfTotal: home + away - half[0] - half[1],
});

/** The first half is offered until half-time, the second from then on, and the fourth quarter until it starts. */
function outlook(state: Basketball, forecast: Forecast, byPeriod: boolean): Outcome[] {
  const { played, score, periods } = state;
  const finals = finalScores(state, forecast);
  const outcomes = finals.map(outcomeOfScore);
  if (!byPeriod) return outcomes;
  const half = addScores(periods.slice(0, 2));
  const halves: Outcome[] =
    played < 2 * QUARTER
      ? after(score, forecast, 2 * QUARTER - played).map((home, away, chance) => ({
          chance,
          halfMargin: home - away,
          halfTotal: home + away,
        }))
      : finals.map((home, away, chance) => ({ chance, ...secondHalfFacts(home, away, half) }));
  const lastQuarter = (played <= 3 * QUARTER ? after(NIL_NIL, forecast, QUARTER) : new PairChances()).map(
    (home, away, chance) => ({ chance, lastQuarterMargin: home - away, lastQuarterTotal: home + away }),
  );
  return [...outcomes, ...halves, ...lastQuarter];
}

function scoreboard({ played, periods }: Basketball): Scoreboard {
  const period = periodAt(Math.max(0, played - 1));
  const secondsEach = period < 4 ? SECONDS.quarter / QUARTER : SECONDS.overtime / OVERTIME;
  const t_count = Math.round((endOf(period) - played) * secondsEach);
  const name = period < 4 ? `Q${period + 1}` : 'OT';
  return {
    se_now: played === 2 * QUARTER ? 'HT' : name,
    re_time: `${Math.floor(t_count / 60)}:${String(t_count % 60).padStart(2, '0')}`,
    t_count,
    periods,
  };
}

/** Real games spread less in margin than independent possessions do, and more in total: both sides share the pace. */
const SPREAD_PER_ROOT_POINT = { margin: 0.9, total: 1.25 };

function realOutlooks(forecast: Forecast): { margins: Outcome[]; totals: Outcome[] } {
  const [home, away] = [strengthOf(forecast, 'home'), strengthOf(forecast, 'away')];
  const root = Math.sqrt(home + away);
  return {
    margins: wholeNormal(home - away, SPREAD_PER_ROOT_POINT.margin * root)
      .filter(([margin]) => margin !== 0)
      .map(([margin, chance]) => ({ chance, margin, winner: Math.sign(margin) })),
    totals: wholeNormal(home + away, SPREAD_PER_ROOT_POINT.total * root).map(([total, chance]) => ({ chance, total })),
  };
}

const realBasketball = (minutes: number): Sport<Basketball> => ({
  ...basketball,
  // The game of 48 minutes is also played at a higher pace.
  prior: minutes === 48 ? basketball.prior : [2.05 * minutes, 1.98 * minutes],
  outlook(_state, forecast) {
    const { margins, totals } = realOutlooks(forecast);
    return margins.flatMap(({ chance, margin = 0, winner }) =>
      totals
        .filter(({ total = 0 }) => (total + margin) % 2 === 0)
        .map(({ total, chance: totalChance }) => ({ chance: 2 * chance * totalChance, winner, margin, total })),
    );
  },
  shortOutlook: (_state, forecast, type) => realOutlooks(forecast)[type === 'total' ? 'totals' : 'margins'],
});

export const basketball: Sport<Basketball> = {
  stepMs: 1800,
  prior: [107, 104],
  markets: mainMarkets,
  formats: { unit: 'minutes', lengths: [48, 40, 32], sportOf: realBasketball },
  simulatedMarkets: [
    'halfHandicap',
    'halfTotal',
    'secondHalfHandicap',
    'secondHalfTotal',
    'lastQuarterHandicap',
    'lastQuarterTotal',
  ],
  start: { played: 0, score: NIL_NIL, periods: [NIL_NIL], over: false },
  step,
  outlook,
  scoreboard,
  resultOf: ({ score, periods }) => ({ status: 'finished', score, periods, halfTime: addScores(periods.slice(0, 2)) }),
  // Overtime counts for the game and the second half, and not for the fourth quarter.
  factsOf: ({ score, halfTime, periods: [, , , fourth] = [] }) => ({
    ...factsOfScore(score),
    ...(halfTime && {
      halfMargin: halfTime[0] - halfTime[1],
      halfTotal: halfTime[0] + halfTime[1],
      ...secondHalfFacts(...score, halfTime),
    }),
    ...(fourth && { lastQuarterMargin: fourth[0] - fourth[1], lastQuarterTotal: fourth[0] + fourth[1] }),
  }),
};
