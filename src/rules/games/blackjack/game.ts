import { messages } from '#messages/casino/blackjack-rules';
import { cardsName, openShoe } from '../cards.ts';
import type { HandGame } from '../game.ts';
import { DECKS, dealBlackjack, type Table } from './deal.ts';
import edges from './edges.json';
import { outlookAfter } from './outlook.ts';
import spreads from './spreads.json';
import { bestMove } from './strategy.ts';

const text = messages.game;

export const game: HandGame<Table> = {
  id: 'blackjack',
  kind: 'hand',
  venue: 'QP',
  order: 1,
  ...messages.about,
  edges,
  betNames: messages.betNames,
  moveNames: messages.moveNames,
  maxStakeFen: 500_000,
  price: ({ stakeFen, picks }) =>
    picks.length === 0 ? { riskFen: stakeFen, bestWinFen: 8 * stakeFen, edge: 'basicStrategy' } : undefined,
  deal: (random, { stakeFen }) => dealBlackjack(openShoe(random, DECKS), stakeFen),
  spread: () => spreads.basicStrategy,
  sideBets: { insure: spreads.insure },
  outlookAfter,
  bestMove,
  describe: ({ hands, dealer }) =>
    text.table({ hands: hands.map(({ cards }) => cardsName(cards)).join(' / '), dealer: cardsName(dealer) }),
};
