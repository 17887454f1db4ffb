import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { text } from '#messages/site/home';
import { BoardView, type GameType, gameTypes, isOutright, type ShowType, traitsOf } from '#rules/sport/game-types.ts';
import { gameTypeNames } from '#rules/sport/names.ts';
import { type CasinoVenue, isSportVenue, type Venue } from '#rules/wallet/venues.ts';
import { useGameCounts } from '#web/lib/game-counts.ts';
import { localised } from '#web/lib/localised.ts';
import { useRead } from '#web/lib/queries.ts';
import { SPORT_SCREEN } from '#web/lib/site-map.ts';
import { Art, glowOf } from '#web/ui/art.tsx';
import { SportIcon } from '#web/ui/sport-icon.tsx';
import { QueryState, Skeleton } from '#web/ui/states.tsx';

const tileClass = 'flex items-center gap-3 rounded-xl border border-white/8 bg-white/5 hover:border-brand';

function SportTile({
  gameType,
  label,
  showType,
}: {
  gameType: GameType;
  label: string;
  showType: Exclude<ShowType, typeof BoardView.outrightsEarly>;
}): ReactNode {
  const count = useGameCounts()?.(showType, (each) => each === gameType);
  return (
    <Link
      to={`${SPORT_SCREEN}?gameType=${gameType}&showType=${showType}`}
      className={`${tileClass} h-14 px-4 font-semibold`}
    >
      <SportIcon gameType={gameType} className="size-6 text-brand" />
      {label}
      <span className="ml-auto font-normal text-ink/85">{count}</span>
    </Link>
  );
}

const sportTiles = {
  TY: gameTypes
    .filter((gameType) => traitsOf(gameType).venue === 'TY')
    .map((gameType) => (
      <SportTile
        key={gameType}
        gameType={gameType}
        label={localised(gameTypeNames[gameType])}
        showType={isOutright(gameType) ? BoardView.outrightsToday : BoardView.today}
      />
    )),
  DJ: [BoardView.inPlay, BoardView.today, BoardView.early].map((showType) => (
    <SportTile key={showType} gameType="DJ" label={text.showTypes[showType]} showType={showType} />
  )),
};

function GameTiles({ venue }: { venue: CasinoVenue }): ReactNode {
  return (
    <div className="grid flex-1 grid-cols-4 gap-3">
      <QueryState
        query={useRead('POST /game/api/v1/venue/gameList', { category: venue })}
        loading={<Skeleton className="h-40" />}
      >
        {({ games }) =>
          games.map(({ gameCode, name }) => (
            <Link
              key={gameCode}
              to={`/game/${gameCode}`}
              className={`${tileClass} flex-col gap-0! overflow-hidden font-semibold leading-9`}
            >
              <img src={`/covers/${gameCode}.svg`} alt="" className="h-32 w-full object-cover" />
              {name}
            </Link>
          ))
        }
      </QueryState>
    </div>
  );
}

/** The drop-down under one venue's entry. It overlaps the header's rim, so that the mouse never crosses a gap. */
export default function VenueMenu({ venue, label }: { venue: Venue; label: string }): ReactNode {
  return (
    <section
      aria-label={label}
      style={glowOf(venue)}
      className="stage absolute inset-x-0 top-[calc(100%-2px)] border-t shadow-float"
    >
      <div className="column flex h-52 items-center gap-8">
        <Art name={venue} className="w-48" />
        <p className="w-40 text-ink/85">
          <b className="block font-black text-2xl text-ink">{label}</b>
          {text.venueLines[venue]}
        </p>
        {isSportVenue(venue) ? (
          <div className="grid flex-1 grid-cols-4 gap-2">{sportTiles[venue]}</div>
        ) : (
          <GameTiles venue={venue} />
        )}
      </div>
    </section>
  );
}
