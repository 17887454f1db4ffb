export const casinoVenues = ['ZR', 'QP', 'CP', 'DZ', 'BY'] as const;
export type CasinoVenue = (typeof casinoVenues)[number];

/** Sport and esports. They stake from the main wallet or a league bankroll, where a casino venue has its own wallet. */
export const sportVenues = ['TY', 'DJ'] as const;
export type SportVenue = (typeof sportVenues)[number];

export const venues = [...sportVenues, ...casinoVenues] as const;
export type Venue = (typeof venues)[number];

export const isSportVenue = (venue: Venue): venue is SportVenue => sportVenues.includes(venue as SportVenue);
