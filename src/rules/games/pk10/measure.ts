import { equallyLikely, tableEdges } from '../edges.ts';
import type { Edges } from '../game.ts';
import { carPairs, cars, type Finish, game, type RaceSpot } from './game.ts';

/** One finish for each pair of cars that could fill the spot's two places. */
const finishesFor = ({ places }: RaceSpot): Finish[] =>
  carPairs.map((pair) => {
    const others = cars.filter((car) => !pair.includes(car));
    return cars.map((_, place) => pair[places.indexOf(place)] ?? others.pop() ?? 0);
  });

export const measure = (): Edges => tableEdges(game, (spot) => equallyLikely(finishesFor(spot as RaceSpot)));
