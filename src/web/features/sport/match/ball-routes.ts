import type { MatchDetail } from '#contract/sport/games.ts';
import { drawBelow, seededRandom } from '#rules/core/random.ts';
import type { TwoSidedType } from '#rules/sport/game-types.ts';

export type MatchEvent = MatchDetail['events'][number];
/** A point in a ground's box of 320 by 170. */
export type Spot = readonly [x: number, y: number];
type Near = (x: number, y: number, spread: number) => Spot;

/** How a sport's ball moves. The details are decoration, and say nothing of what follows. */
interface BallMotion {
  /** Where the ball lies between events; the centre by default. */
  readonly rest?: Spot;
  /** Both sides play towards the same end. */
  readonly isOneWay?: boolean;
  homeRoute(event: MatchEvent, near: Near): Spot[];
}

const CENTRE: Spot = [160, 85];
const cornerOf = (step: number): Spot => [299, step % 2 === 0 ? 21 : 149];

const football: BallMotion = {
  homeRoute({ kind, step }, near) {
    if (kind === 'corner') return [cornerOf(step), near(272, 85, 14)];
    const finish: Spot[] = kind === 'goal' ? [[304, 85]] : kind === 'shot' ? [[306, step % 2 === 0 ? 64 : 106]] : [];
    return [near(130, 85, 40), near(185, 85, 50), near(235, 85, 30), ...finish];
  },
};

const rally: BallMotion = {
  homeRoute: (_, near) => [near(60, 85, 36), near(255, 85, 36), near(70, 85, 40), near(250, 85, 44)],
};

const motions: Record<TwoSidedType, BallMotion> = {
  FT: football,
  VF: football,
  TN: rally,
  VB: rally,
  TT: rally,
  OP: rally,
  BK: {
    homeRoute: ({ kind }, near) => [
      near(110, 85, 40),
      near(215, 85, 40),
      [285, 85],
      ...(kind === 'point' ? [] : [near(255, 85, 22)]),
    ],
  },
  BS: {
    rest: [160, 103],
    isOneWay: true,
    homeRoute({ kind }, near) {
      const landing = kind === 'homeRun' ? near(160, -30, 24) : kind === 'hit' ? near(160, 44, 38) : near(160, 84, 30);
      return [[160, 103], [160, 150], landing];
    },
  },
  SK: { rest: [66, 94], homeRoute: ({ step }, near) => [near(100, 85, 45), near(225, 85, 30), cornerOf(step)] },
  DJ: {
    homeRoute({ step }) {
      const laneY = 36 + 49 * (step % 3);
      return [
        [44, 85],
        [110, laneY],
        [210, laneY],
        [276, 85],
      ];
    },
  },
};

export function routeOf(gameType: TwoSidedType, event: MatchEvent | undefined): Spot[] {
  const { rest = CENTRE, isOneWay, homeRoute } = motions[gameType];
  if (!event?.side) return [rest];
  const random = seededRandom(event.step);
  const route = homeRoute(event, (x, y, spread) => [
    x - spread + drawBelow(random, 2 * spread),
    y - spread + drawBelow(random, 2 * spread),
  ]);
  return event.side === 'home' || isOneWay ? route : route.map(([x, y]) => [320 - x, y]);
}
