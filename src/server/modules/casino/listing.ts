import { messages } from '#messages/casino/server';
import type { Text } from '#rules/core/language.ts';
import { games } from '#rules/games/all-games.ts';
import { returnRangeOf } from '#rules/games/edges.ts';
import type { Timetable } from '#rules/games/timetable.ts';
import { BoardView, type GameType, gameTypes, isOutright, traitsOf } from '#rules/sport/game-types.ts';
import { gameTypeNames } from '#rules/sport/names.ts';
import { isSportVenue, type Venue } from '#rules/wallet/venues.ts';
import type { Settings } from '#server/platform/settings.ts';
import { isOn } from '#server/shared/parts.ts';

export const SPORT_VENUE = 'crty';

/** What a venue's list holds: a casino game, or a way in to the sports screen. */
export interface Listing {
  readonly gameCode: string;
  readonly category: Venue;
  readonly name: Text;
  readonly tagline: Text;
  readonly returns?: { readonly best: string; readonly worst: string };
  readonly timetable?: Timetable;
  readonly url: string;
}

export const venueSummaries: Readonly<Record<Venue, Text>> = messages.venueSummaries;

const text = messages.listing;

const sportListing = (gameType: GameType): Listing => ({
  gameCode: gameType,
  category: traitsOf(gameType).venue,
  name: gameTypeNames[gameType],
  tagline: isOutright(gameType) ? text.outrights : text.matches,
  url: `/game/sport/${SPORT_VENUE}?${isOutright(gameType) ? `showType=${BoardView.outrightsToday}` : `gameType=${gameType}`}`,
});

export const listings: readonly Listing[] = [
  ...gameTypes.map(sportListing),
  ...games.map((game) => {
    const { id, venue, name, tagline } = game;
    const timetable = game.kind === 'table' ? { roundMs: game.roundMs, bettingMs: game.bettingMs } : undefined;
    return {
      gameCode: id,
      category: venue,
      name,
      tagline,
      returns: returnRangeOf(game),
      timetable,
      url: `/game/${id}`,
    };
  }),
];

/** False for a casino venue that the host has switched off. */
export const isVenueOn = (settings: Settings, venue: Venue): boolean => isSportVenue(venue) || isOn(settings, venue);

export const enNameOf = (category: Venue): string => (isSportVenue(category) ? SPORT_VENUE : category);
