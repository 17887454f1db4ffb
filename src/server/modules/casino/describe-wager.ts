import { messages as shared } from '#messages/casino/rules';
import { messages } from '#messages/casino/server';
import type { Text } from '#rules/core/language.ts';
import { displayFen } from '#rules/core/money.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { joinTexts } from '#rules/core/text.ts';
import type { Game } from '#rules/games/game.ts';
import { PAID_OUT } from '#rules/games/solo.ts';
import type { Wager } from '#server/ledger/wagers.ts';
import { type CasinoDetail, detailOf } from './details.ts';
import { gameOf } from './games.ts';

const text = messages.describeWager;
const separators = shared.separators;

function summaryOf(game: Game, detail: CasinoDetail): Text {
  if ('roundId' in detail && game.kind === 'hand')
    return text.raise({ move: nonNull(game.moveNames[detail.move]), roundId: detail.roundId });
  if ('chips' in detail && game.kind === 'table') {
    const chips = Object.entries(detail.chips).map(([id, fen]) =>
      text.chips({ spot: nonNull(game.spots.get(id)).name, amount: displayFen(fen) }),
    );
    const result = detail.outcome === undefined ? [] : [text.result({ outcome: game.describe(detail.outcome) })];
    return joinTexts(
      [text.round({ round: detail.round }), joinTexts(chips, separators.list), ...result],
      separators.sentence,
    );
  }
  if (!('shown' in detail)) throw new Error(`A wager's detail does not fit ${game.id}`);
  const jackpot = detail.jackpotFen > 0 ? [text.jackpot({ amount: displayFen(detail.jackpotFen) })] : [];
  const paidOut = detail.moves.includes(PAID_OUT) ? [text.paidOut] : [];
  return joinTexts([game.describe(detail.shown), ...jackpot, ...paidOut], separators.sentence);
}

/** A casino wager in words, with the page that verifies it. */
export function describeWager(wager: Wager): { title: Text; summary: Text; path: string } {
  const game = gameOf(wager.game);
  return { title: game.name, summary: summaryOf(game, detailOf(wager)), path: `/fairness?wager=${wager.id}` };
}
