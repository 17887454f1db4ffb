import { exactEdge } from '../edges.ts';
import { type Edges, JACKPOT_SHARE_PERCENT } from '../game.ts';
import { BEST_MULTIPLE, unitsAt } from './game.ts';
import { strips, UNITS_PER_STAKE } from './machine.ts';

/** The stops decide every cascade, so playing each set of them once is exact. */
function meanMultiple(stops: number[]): number {
  const strip = strips[stops.length];
  if (strip === undefined) {
    const multiple = unitsAt(stops) / UNITS_PER_STAKE;
    if (multiple > BEST_MULTIPLE) throw new Error(`Stops ${stops} return ${multiple} stakes`);
    return multiple;
  }
  let total = 0;
  for (let stop = 0; stop < strip.length; stop++) total += meanMultiple([...stops, stop]);
  return total / strip.length;
}

export const measure = (): Edges => ({ spin: exactEdge(meanMultiple([]) + JACKPOT_SHARE_PERCENT / 100) });
