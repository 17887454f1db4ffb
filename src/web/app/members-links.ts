import type { MouseEvent } from 'react';
import { matchRoutes } from 'react-router';
import { requireLogin } from '#web/lib/auth.ts';
import { member } from '#web/lib/pre-info.ts';
import { routes } from './route-table.ts';

const patterns = routes.map(({ path, access }) => ({ path, handle: access }));

/** A visitor who follows a link to a members' page is asked to log in, and stays where they are. */
export function askVisitorToLogIn(event: MouseEvent): void {
  const link = (event.target as Element).closest('a');
  if (member || link?.origin !== location.origin || !matchRoutes(patterns, link.pathname)?.[0]?.route.handle) return;
  event.preventDefault();
  requireLogin(link.pathname + link.search);
}
