import {
  Cherry,
  Club,
  Dices,
  Fish,
  Gamepad2,
  Gift,
  House,
  type LucideIcon,
  Ticket,
  Trophy,
  Volleyball,
} from 'lucide-react';
import { text } from '#messages/site/shell';
import { isSportVenue, type Venue } from '#rules/wallet/venues.ts';
import { isOn } from './parts.ts';
import { member, site } from './pre-info.ts';

export interface Destination {
  readonly path: string;
  readonly label: string;
  readonly icon: LucideIcon;
  readonly venue?: Venue;
}

export const SPORT_SCREEN = '/game/sport/crty';

export const home: Destination = { path: '/', label: text.home, icon: House };
export const discount: Destination = { path: '/activity/discount', label: text.discount, icon: Gift };
export const sport = {
  path: site.switches.skipSport && member ? SPORT_SCREEN : '/game/sport',
  label: text.sport,
  icon: Volleyball,
  venue: 'TY',
} as const;

export const leagues: Destination = { path: '/leagues', label: text.venture, icon: Trophy };

const everyVenue: readonly Required<Destination>[] = [
  sport,
  { path: '/game/realbet', label: text.realbet, icon: Dices, venue: 'ZR' },
  { path: '/game/chess', label: text.chess, icon: Club, venue: 'QP' },
  { path: '/game/gaming', label: text.gaming, icon: Gamepad2, venue: 'DJ' },
  { path: '/game/lottery', label: text.lottery, icon: Ticket, venue: 'CP' },
  { path: '/game/egame', label: text.egame, icon: Cherry, venue: 'DZ' },
  { path: '/game/fishing', label: text.fishing, icon: Fish, venue: 'BY' },
];

export const venueDestinations = everyVenue.filter(({ venue }) => isOn(isSportVenue(venue) ? 'walletBetting' : venue));

export const mainMenu: readonly Destination[] = [
  home,
  leagues,
  ...venueDestinations,
  ...(isOn('promotions') ? [discount] : []),
];
