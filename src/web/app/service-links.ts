import { CircleHelp, Handshake, Headset, Smartphone } from 'lucide-react';
import { site } from '#web/lib/pre-info.ts';
import type { Destination } from '#web/lib/site-map.ts';
import { text } from '#web/locales/shell.ts';

export const serviceLinks: readonly Destination[] = [
  ...(site.switches.showSponsor ? [{ path: '/sponsor', label: text.sponsor, icon: Handshake }] : []),
  { path: '/download', label: text.app, icon: Smartphone },
  { path: '/app/help', label: text.help, icon: CircleHelp },
  { path: '/app/help/zxkf', label: text.customer, icon: Headset },
];
