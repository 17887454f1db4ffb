import { messages as shared } from '#messages/casino/rules';
import { messages } from '#messages/casino/zhajinhua-rules';
import { range } from '#rules/core/collections.ts';
import type { Text } from '#rules/core/language.ts';
import { joinTexts } from '#rules/core/text.ts';
import { type Card, cardsName, openShoe } from '../cards.ts';
import type { HandGame } from '../game.ts';
import edges from './edges.json';
import { kindName, type Result, showDown, strengthOf, tallyCall } from './hands.ts';
import spreads from './spreads.json';

export interface Showdown {
  readonly player: readonly Card[];
  /** Empty until the round ends. */
  readonly dealer: readonly Card[];
  readonly result?: 'fold' | Result;
}

const text = messages.game;

export const game: HandGame<Showdown> = {
  id: 'zhajinhua',
  kind: 'hand',
  venue: 'QP',
  order: 3,
  ...messages.about,
  edges,
  betNames: messages.betNames,
  moveNames: messages.moveNames,
  maxStakeFen: 500_000,
  price: ({ stakeFen, picks }) =>
    picks.length === 0 ? { riskFen: stakeFen, bestWinFen: 7 * stakeFen, edge: 'ante' } : undefined,
  *deal(random, { stakeFen }) {
    const next = openShoe(random, 1);
    const player = range(3).map(next);
    const dealer = range(3).map(next);
    const offers = [
      { move: 'fold', costFen: 0 },
      { move: 'call', costFen: stakeFen },
    ];
    const move = yield { shown: { player, dealer: [] }, offers };
    if (move === 'fold') return { shown: { player, dealer, result: 'fold' }, returnsFen: [0] };
    const { result, ante, call } = showDown(strengthOf(player), strengthOf(dealer));
    return { shown: { player, dealer, result }, returnsFen: [ante * stakeFen, call * stakeFen] };
  },
  spread: () => spreads.ante,
  outlookAfter: ({ player }, _, stakeFen) => tallyCall(player).outlookFor(stakeFen),
  bestMove: ({ shown }) => (tallyCall(shown.player).mean > -1 ? 'call' : 'fold'),
  describe({ player, dealer, result }) {
    const seat = (name: Text, cards: readonly Card[]) =>
      cards.length === 0 ? [] : [joinTexts([name, kindName(cards), cardsName(cards)])];
    return joinTexts(
      [...seat(text.player, player), ...seat(text.dealer, dealer), ...(result === 'fold' ? [text.fold] : [])],
      shared.separators.clause,
    );
  },
};
