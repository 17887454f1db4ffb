import type { ReplyOf } from '#contract/calls.ts';
import type { Language } from '#rules/language.ts';
import { partsOfSelection } from '#rules/sport/markets.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Catalogue } from './catalogue.ts';
import { viewGame, viewMarket, viewSelection } from './game-view.ts';
import type { Moment, Quote } from './moment.ts';

const gameIdsOf = (selectionIds: readonly string[]): number[] => selectionIds.map((id) => partsOfSelection(id).gameId);

/** The selection itself, or the same side at the line nearest to the one that has gone. */
export function nearestQuote({ quotes }: Moment, selectionId: string): Quote | undefined {
  const { type, side, line } = partsOfSelection(selectionId);
  const distance = ({ choice }: Quote) => Math.abs((choice.line ?? 0) - line);
  return (
    quotes.get(selectionId) ??
    [...quotes.values()]
      .filter(({ choice }) => choice.type === type && choice.side === side)
      .sort((a, b) => distance(a) - distance(b))[0]
  );
}

export async function viewSelections(
  { db, clock }: Platform,
  catalogue: Catalogue,
  selectionIds: readonly string[],
  language: Language,
): Promise<ReplyOf<'POST /game/api/v1/sport/selections'>['selections']> {
  const listings = await catalogue.read(db, gameIdsOf(selectionIds));
  return selectionIds.map((selectionId) => {
    const moment = listings.get(partsOfSelection(selectionId).gameId)?.at(clock.now());
    if (!moment) return { selectionId, game: null, market: null, selection: null };
    const quote = nearestQuote(moment, selectionId);
    return {
      selectionId,
      game: viewGame(moment, 'board', language),
      market: quote ? viewMarket(moment.match, quote.market) : null,
      selection: quote ? viewSelection(moment.match, quote.choice) : null,
    };
  });
}
