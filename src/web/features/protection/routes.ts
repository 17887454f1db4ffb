import { ChartLine, HeartHandshake } from 'lucide-react';
import type { PageRoute } from '#web/lib/routes.ts';
import { text } from '#web/locales/account-titles.ts';

export const routes: PageRoute[] = [
  {
    path: '/mine/protection',
    page: () => import('./protection-page.tsx'),
    title: text.protection,
    menu: { group: 'account', icon: HeartHandshake, order: 2 },
  },
  {
    path: '/mine/myPlay',
    page: () => import('./my-play-page.tsx'),
    title: text.myPlay,
    menu: { group: 'records', icon: ChartLine, order: 3 },
  },
];
