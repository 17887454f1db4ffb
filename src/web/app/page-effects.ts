import { useEffect, useLayoutEffect } from 'react';
import { useLocation, useNavigationType } from 'react-router';
import { GET_BALANCE } from '#web/lib/balance.ts';
import { useReducedMotion } from '#web/lib/media.ts';
import { MEMBER_INFO, useMemberInfo } from '#web/lib/member.ts';
import { site } from '#web/lib/pre-info.ts';
import { queryClient } from '#web/lib/queries.ts';
import type { SiteRoute } from './route-table.ts';

const MAX_STILL_TITLE = 15;
const TITLE_STEP_MS = 300;

function useTitle({ path, title }: SiteRoute): void {
  const still = useReducedMotion();
  useEffect(() => {
    document.title = path === '/' ? site.title : `${title} - ${site.title}`;
    if (still || [...site.title].length <= MAX_STILL_TITLE) return;
    const characters = [...`${site.title} · `];
    const timer = setInterval(() => {
      characters.push(...characters.splice(0, 1));
      document.title = characters.join('');
    }, TITLE_STEP_MS);
    return () => clearInterval(timer);
  }, [path, title, still]);
}

/** What every navigation does. An ended login shows here, as a refusal of the member's info. */
export function usePageEffects(route: SiteRoute): void {
  const { pathname } = useLocation();
  const wentBack = useNavigationType() === 'POP';
  useTitle(route);
  useMemberInfo();

  useLayoutEffect(() => {
    if (!wentBack) scrollTo(0, 0);
  }, [pathname]);

  useEffect(() => {
    for (const name of [MEMBER_INFO, GET_BALANCE])
      void queryClient.invalidateQueries({ queryKey: [name] }, { cancelRefetch: false });
  }, [pathname]);
}
