import { type ReactNode, Suspense } from 'react';
import { member } from '#web/lib/pre-info.ts';
import { useRead } from '#web/lib/queries.ts';
import { lazyPart } from '#web/ui/lazy-part.tsx';

const HomeLeagues = lazyPart(() => import('./league-cards.tsx'), { floating: true });

/** The first thing on a member's home page. Someone without a league loads none of it. */
export default function HomeLead(): ReactNode {
  const leagues = useRead('POST /game/api/v1/league/overview', {}, { enabled: member !== null }).data?.leagues ?? [];
  return <Suspense>{leagues.length > 0 && <HomeLeagues all={leagues} />}</Suspense>;
}
