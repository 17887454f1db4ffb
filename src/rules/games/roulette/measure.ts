import { equallyLikely, tableEdges } from '../edges.ts';
import type { Edges } from '../game.ts';
import { game, wheel } from './game.ts';

export const measure = (): Edges => tableEdges(game, () => equallyLikely(wheel));
