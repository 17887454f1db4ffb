import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { text } from '#messages/casino/lobby';
import { isSportVenue } from '#rules/wallet/venues.ts';
import { SPORT_SCREEN, sport } from '#web/lib/site-map.ts';
import { Button } from '#web/ui/button.tsx';
import { GameCard } from './game-card.tsx';
import { Hero, useCategory } from './hero.tsx';
import { Shelf } from './shelf.tsx';
import { useLaunch } from './use-launch.tsx';

/** The list of sport, esports, the live tables, the card games and the lottery. */
export default function VenuePage(): ReactNode {
  const category = useCategory();
  const [launch, dialog] = useLaunch(category);
  if (category === 'TY' && sport.path === SPORT_SCREEN) return <Navigate to={SPORT_SCREEN} replace />;
  const isSport = isSportVenue(category);
  const columns =
    category === 'TY' ? 'md:grid-cols-5' : category === 'QP' || category === 'CP' ? 'md:grid-cols-3' : 'md:grid-cols-4';
  return (
    <div className="grid grid-cols-1 gap-5">
      <Hero category={category}>
        {isSport && (
          <Button onClick={() => launch({ enName: 'crty', gameCode: category === 'DJ' ? 'DJ' : undefined })}>
            {text.enter}
          </Button>
        )}
      </Hero>
      <Shelf key={category} category={category} gridClass={`grid-cols-2 ${columns}`}>
        {(game) => <GameCard game={game} onLaunch={launch} />}
      </Shelf>
      {dialog}
    </div>
  );
}
