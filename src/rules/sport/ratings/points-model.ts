import { sum } from '#rules/core/collections.ts';
import type { TwoSidedType } from '../game-types.ts';
import { realSport } from '../sports/index.ts';
import {
  type Belief,
  belief,
  drift,
  entryOf,
  type Meeting,
  type Model,
  observe,
  type PlayedMatch,
  type Prediction,
  RESULTS_TO_RATE,
} from './model.ts';

/** Standard deviations in points: of a term before any result, and how far it drifts in a year. */
const SPREAD = { strength: 7, pace: 6, level: 30, homeAdvantage: 1.5 };
const DRIFT = { strength: 4.5, pace: 5, level: 5, homeAdvantage: 0.5 };
const NOISE = { margin: 12, total: 17 };
/** Teams drift back towards the average, so a forecast keeps this much of the gap between two. */
const STRETCH = 0.9;
const HOME_ADVANTAGE = 2.8;
const FAR_MOVE = { margin: 4, total: 8 };
const LEAST_POINTS = 10;

interface Team {
  /** Adds to the margin. */
  readonly strength: Belief;
  /** Adds to the total. */
  readonly pace: Belief;
  lastPlayedMs: number;
  results: number;
}

interface Competition {
  readonly level: Belief;
  readonly homeAdvantage: Belief;
  lastPlayedMs: number;
}

/** Ratings for basketball: a normal margin and a normal total, each a sum of terms. */
export class PointsModel implements Model {
  readonly #teams = new Map<string, Team>();
  readonly #competitions = new Map<string, Competition>();

  constructor(private readonly gameType: TwoSidedType) {}

  isRated(team: string): boolean {
    return this.#teamOf(team).results >= RESULTS_TO_RATE;
  }

  predict(meeting: Meeting, length: number | null): Prediction {
    const known = this.#competitions.get(meeting.competition);
    const competition = known ?? this.#newCompetition(sum(realSport(this.gameType, length).prior));
    const [margin = 0, total = 0] = this.#termsOf(meeting, competition, STRETCH).map(meanOf);
    return {
      forecast: [(total + margin) / 2, (total - margin) / 2].map((points) => Math.max(LEAST_POINTS, points)),
      position: [margin / FAR_MOVE.margin, total / FAR_MOVE.total],
    };
  }

  learn(match: PlayedMatch): void {
    const { kickoffMs, score } = match;
    const competition = entryOf(this.#competitions, match.competition, () => this.#newCompetition(sum(score)));
    for (const term of ['level', 'homeAdvantage'] as const)
      drift(competition[term], DRIFT[term], kickoffMs - competition.lastPlayedMs, SPREAD[term]);
    competition.lastPlayedMs = kickoffMs;
    for (const team of [this.#teamOf(match.home), this.#teamOf(match.away)]) {
      for (const term of ['strength', 'pace'] as const)
        drift(team[term], DRIFT[term], kickoffMs - team.lastPlayedMs, SPREAD[term]);
      team.lastPlayedMs = kickoffMs;
      team.results++;
    }
    const [margin, total] = this.#termsOf(match, competition);
    observe(margin, (score[0] - score[1] - meanOf(margin)) / NOISE.margin ** 2, NOISE.margin ** -2);
    observe(total, (sum(score) - meanOf(total)) / NOISE.total ** 2, NOISE.total ** -2);
  }

  #newCompetition(total: number): Competition {
    return {
      level: belief(total, SPREAD.level),
      homeAdvantage: belief(HOME_ADVANTAGE, SPREAD.homeAdvantage),
      lastPlayedMs: 0,
    };
  }

  #teamOf(key: string): Team {
    return entryOf(this.#teams, key, () => ({
      strength: belief(0, SPREAD.strength),
      pace: belief(0, SPREAD.pace),
      lastPlayedMs: 0,
      results: 0,
    }));
  }

  #termsOf(meeting: Meeting, { level, homeAdvantage }: Competition, stretch = 1): [margin: Terms, total: Terms] {
    const [home, away] = [this.#teamOf(meeting.home), this.#teamOf(meeting.away)];
    return [
      [
        [homeAdvantage, meeting.advantage],
        [home.strength, stretch],
        [away.strength, -stretch],
      ],
      [
        [level, 1],
        [home.pace, 1],
        [away.pace, 1],
      ],
    ];
  }
}

type Terms = readonly (readonly [Belief, number])[];

const meanOf = (terms: Terms): number => sum(terms.map(([term, weight]) => weight * term.mean));
