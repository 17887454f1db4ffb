import type { TwoSidedType } from '../game-types.ts';
import type { Sport } from '../sport.ts';
import { baseball } from './baseball.ts';
import { basketball } from './basketball.ts';
import { football, virtualFootball } from './football.ts';
import { badminton, esports, tableTennis, volleyball } from './rallies.ts';
import { snooker } from './snooker.ts';
import { tennis } from './tennis.ts';

export const sports: Readonly<Record<TwoSidedType, Sport>> = {
  FT: football,
  VF: virtualFootball,
  BK: basketball,
  TN: tennis,
  SK: snooker,
  BS: baseball,
  VB: volleyball,
  TT: tableTennis,
  OP: badminton,
  DJ: esports,
};
