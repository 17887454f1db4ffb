import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { text } from '#messages/casino/lobby';
import { venueNames } from '#rules/wallet/ledger-names.ts';
import { isSportVenue, type Venue } from '#rules/wallet/venues.ts';
import { localised } from '#web/lib/localised.ts';
import { useRead } from '#web/lib/queries.ts';
import { venueDestinations } from '#web/lib/site-map.ts';
import { Art, glowOf } from '#web/ui/art.tsx';
import { Badge } from '#web/ui/badge.tsx';
import { ButtonLink } from '#web/ui/button.tsx';

/** The venue whose list is on screen. */
export function useCategory(): Venue {
  const path = useLocation().pathname.toLowerCase().replace(/\/+$/, '');
  return venueDestinations.find((each) => each.path === path)?.venue ?? 'TY';
}

export function Hero({ category, children }: { category: Venue; children?: ReactNode }): ReactNode {
  const venue = useRead('POST /game/api/v1/venue/getVenueInfoByCategory', { category }).data?.venues[0];
  return (
    <section className="night stage relative isolate overflow-clip rounded-card p-5 sm:p-9" style={glowOf(category)}>
      <Art
        name={category}
        className="absolute -top-1 -right-5 -z-10 w-44 animate-float sm:top-1/2 sm:right-8 sm:w-80 sm:-translate-y-1/2"
      />
      <h1 className="flex items-center gap-3 font-black text-2xl tracking-wide sm:text-4xl">
        {text.venueTitle({ name: localised(venueNames[category]) })}
        {venue?.isMaintenance && <Badge tone="warning">{text.maintenance}</Badge>}
      </h1>
      <p className="mt-2 min-h-11 max-w-[58%] text-muted sm:max-w-[min(28rem,50%)] sm:text-[15px]">{venue?.summary}</p>
      <div className="mt-4 flex flex-wrap items-center gap-3">
        {children}
        {!isSportVenue(category) && (
          <ButtonLink to="/fairness" variant="secondary">
            <ShieldCheck />
            {text.fairness}
          </ButtonLink>
        )}
      </div>
    </section>
  );
}
