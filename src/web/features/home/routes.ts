import type { PageRoute } from '#web/lib/routes.ts';
import { text } from '#web/locales/shell.ts';

export const routes: PageRoute[] = [{ path: '/', page: () => import('./home-page.tsx'), title: text.home }];
