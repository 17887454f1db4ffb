import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { text } from '#messages/site/home';
import { BoardView, type GameType, traitsOf } from '#rules/sport/game-types.ts';
import { isSportVenue, type Venue } from '#rules/wallet/venues.ts';
import { useGameCounts } from '#web/lib/game-counts.ts';
import { useRead } from '#web/lib/queries.ts';
import { venueDestinations } from '#web/lib/site-map.ts';
import { Art, glowOf } from '#web/ui/art.tsx';
import { showMoney } from '#web/ui/money.tsx';
import { Section } from './section.tsx';

/** What is on in a venue now. */
function useStatusOf(): (venue: Venue) => string | undefined {
  const count = useGameCounts();
  const closed: readonly Venue[] | undefined = useRead('POST /game/api/v1/venue/maintenance', {}).data?.venues;
  const games = useRead('POST /game/api/v1/venue/gameList', {}).data?.games;
  const pools = useRead('POST /game/api/v1/venue/getBonusPools', {}).data?.pools;
  return (venue) => {
    if (closed?.includes(venue)) return text.maintenance;
    const pool = venue === 'DZ' && pools?.find(({ amount }) => Number(amount) > 0);
    if (pool) return text.jackpot({ amount: showMoney(pool.amount) });
    if (!isSportVenue(venue))
      return games && text.gameCount({ count: games.filter(({ category }) => category === venue).length });
    if (!count) return undefined;
    const isHere = (gameType: GameType) => traitsOf(gameType).venue === venue;
    const live = count(BoardView.inPlay, isHere);
    return live > 0
      ? text.liveCount({ count: live })
      : text.openCount({ count: count(BoardView.today, isHere) + count(BoardView.early, isHere) });
  };
}

export function VenueEntrances(): ReactNode {
  const statusOf = useStatusOf();
  return (
    <Section title={text.venues}>
      <div className="grid auto-rows-[9.5rem] grid-cols-2 gap-3 sm:auto-rows-[11rem] lg:grid-cols-4">
        {venueDestinations.map(({ venue, path, label }) => (
          <Link
            key={venue}
            to={path}
            style={glowOf(venue)}
            className={clsx(
              'night stage group relative isolate flex flex-col items-start overflow-hidden rounded-2xl p-3.5 sm:p-5',
              venue === 'TY' && 'max-lg:col-span-2 lg:row-span-2',
            )}
          >
            <h3 className="font-black text-xl sm:text-2xl">{label}</h3>
            <p
              className={clsx(
                'mt-0.5 text-ink/85 text-xs sm:text-[13px]',
                venue === 'TY' ? 'max-sm:max-w-36' : 'max-sm:hidden',
              )}
            >
              {text.venueLines[venue]}
            </p>
            <p className="mt-1 font-semibold text-gold text-xs sm:mt-auto">{statusOf(venue)}</p>
            <Art
              name={venue}
              className={clsx(
                'absolute -z-10 max-w-none transition-transform duration-300 group-hover:scale-108',
                venue === 'TY'
                  ? 'right-0 bottom-0 w-48 lg:-right-3 lg:bottom-10 lg:w-[106%]'
                  : '-right-2 -bottom-1 w-34 sm:w-40',
              )}
            />
          </Link>
        ))}
      </div>
    </Section>
  );
}
