import { sum } from '#rules/core/collections.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { type Card, pipsOf } from '../cards.ts';
import type { Turn } from '../game.ts';
import { dealBlackjack, isSoft, type Table, totalOf } from './deal.ts';

const STAKE_FEN = 100;

// Basic strategy, as the lowest and highest dealer's card (an ace is 11) against which a move is right.
type Against = Readonly<Record<number, readonly [number, number]>>;
const splits: Against = { 1: [2, 11], 2: [2, 7], 3: [2, 7], 4: [5, 6], 6: [2, 6], 7: [2, 7], 8: [2, 11], 9: [2, 9] };
const hardDoubles: Against = { 9: [3, 6], 10: [2, 9], 11: [2, 10] };
const softDoubles: Against = { 13: [5, 6], 14: [5, 6], 15: [4, 6], 16: [4, 6], 17: [3, 6], 18: [3, 6] };
const hardStands: Against = { 12: [4, 6], 13: [2, 6], 14: [2, 6], 15: [2, 6], 16: [2, 6] };
const softStands: Against = { 18: [2, 8] };

const says = (chart: Against, key: number, up: number): boolean => {
  const span = chart[key];
  return span !== undefined && up >= span[0] && up <= span[1];
};

function basicStrategy({ shown: { hands, active, dealer }, offers }: Turn<Table>): string {
  const { cards } = nonNull(hands[active]);
  const up = totalOf(dealer);
  const total = totalOf(cards);
  const soft = isSoft(cards);
  const pips = pipsOf(nonNull(cards[0]));
  if (offers.at(-1)?.move === 'split' && says(splits, pips, up) && !(pips === 9 && up === 7)) return 'split';
  if (offers.length > 2 && says(soft ? softDoubles : hardDoubles, total, up)) return 'double';
  return total >= (soft ? 19 : 17) || says(soft ? softStands : hardStands, total, up) ? 'stand' : 'hit';
}

/** Declines insurance. Split hands are played without further stakes, since an outlook values only one hand. */
export function bestMove({ shown, offers }: Turn<Table>): string {
  if (offers[0]?.move === 'decline') return 'decline';
  return basicStrategy({ shown, offers: offers.filter(({ costFen }) => costFen === 0 || shown.hands.length === 1) });
}

/** Plays a round by basic strategy, and gives what a stake of 1 won. `firstMove` replaces its first play of the cards. */
export function playRound(next: () => Card, firstMove?: string): number {
  const deal = dealBlackjack(next, STAKE_FEN);
  let step = deal.next();
  if (!step.done && step.value.offers[0]?.move === 'decline') step = deal.next('decline');
  if (!step.done && firstMove) step = deal.next(firstMove);
  while (!step.done) step = deal.next(basicStrategy(step.value));
  const { returnsFen } = step.value;
  return sum(returnsFen) / STAKE_FEN - returnsFen.length;
}
