import { simulatedEdge } from '../edges.ts';
import type { Edge, Edges } from '../game.ts';
import { dealShowdown, returnOf, riskOf } from './game.ts';

const DEALS = 200_000;

/** Each deal is played from both seats, which are equally likely: that cancels nearly all the noise. */
function edgeOf(pick: string): Edge {
  const bet = { stakeFen: 100, picks: [pick] };
  return simulatedEdge(DEALS, (random) => {
    const { player, dealer } = dealShowdown(random);
    const bothFen = returnOf({ player, dealer }, bet) + returnOf({ player: dealer, dealer: player }, bet);
    return 1 - bothFen / 2 / riskOf(bet);
  });
}

export const measure = (): Edges => ({ flat: edgeOf('flat'), multiplied: edgeOf('multiplied') });
