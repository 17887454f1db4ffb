import { allRolls } from '../dice.ts';
import { equallyLikely, tableEdges } from '../edges.ts';
import type { Edges } from '../game.ts';
import { game } from './game.ts';

export const measure = (): Edges => tableEdges(game, () => equallyLikely(allRolls));
