import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { GameType } from '#rules/sport/game-types.ts';

const BALL = 'M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19z';

/** Each is an outline, and the part of it that is tinted. */
const drawings: Record<GameType | 'ALL', readonly [lines: string, tint: string]> = {
  ALL: [
    'M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4z',
    'M16.75 13.2a3.55 3.55 0 1 0 0 7.1 3.55 3.55 0 0 0 0-7.1z',
  ],
  FT: [
    `${BALL}M12 8V2.5m3.8 8.3L21 9m-6.6 6.2 3.2 4.5m-8-4.5-3.2 4.5m1.8-8.9L3 9`,
    'm12 8 3.8 2.8-1.4 4.4H9.6l-1.4-4.4z',
  ],
  VF: [
    'M6 7c1-2.3 3-3.5 6-3.5s5 1.2 6 3.5M7 12.5h1.5m7 0H17',
    'M4.5 7h15a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-4l-2.2-3h-2.6l-2.2 3h-4a2 2 0 0 1-2-2V9a2 2 0 0 1 2-2z',
  ],
  BK: ['M12 2.5v19M2.5 12h19M5.3 5.3c4.2 3.5 4.2 9.9 0 13.4M18.7 5.3c-4.2 3.5-4.2 9.9 0 13.4', BALL],
  TN: [
    'm9.5 14.5-6.5 6.5M11 7l6 6m-3-9 6 6M9.5 12 17 4.5m-5 10L19.5 7M19 18.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3z',
    'M19.8 4.2c2.2 2.2 1.5 6.2-1.3 9s-6.8 3.5-9 1.3-1.5-6.2 1.3-9 6.8-3.5 9-1.3z',
  ],
  SK: [
    'M21.5 2.5 13 11m5 4.5a2.8 2.8 0 1 0 0 5.6 2.8 2.8 0 0 0 0-5.6zM5.3 15a2.5 2.5 0 0 1 2-2',
    'M7.7 10.5a5.3 5.3 0 1 0 0 10.6 5.3 5.3 0 0 0 0-10.6z',
  ],
  BS: [
    'M6 4.7c3.6 4 3.6 10.6 0 14.6M18 4.7c-3.6 4-3.6 10.6 0 14.6M7 9l2.5-.7M7 15l2.5.7M17 9l-2.5-.7M17 15l-2.5.7',
    BALL,
  ],
  VB: [
    `${BALL}M12 12c-3 2-6 2.5-9.3 1.8M15.5 14.6C13 18 9.5 19.3 6 19.3M8 14C6.5 10.5 6.7 7 8 3.5`,
    'M12 12c-.3-3.5.7-6.5 3-9a9.5 9.5 0 0 1 3.5 15.9C17.3 15.7 15 13.5 12 12z',
  ],
  TT: [
    'm7 13.5-4.3 4.7 3.1 3.1 4.7-4.3M6.2 10.5l7.3 7.3M20 18.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3z',
    'M13.5 3a7.4 7.4 0 1 0 0 14.8 7.4 7.4 0 0 0 0-14.8z',
  ],
  OP: ['M9 16 4.5 4.5l3.5-2 4 1.5 4-1.5 3.5 2L15 16M11 16 8 2.5M13 16l3-13.5M7 11h10', 'M9 16h6v2.5a3 3 0 0 1-6 0z'],
  DJ: [
    'M8 9.5v4m-2-2h4m5.5-1h.01m2 2h.01',
    'M7 6h10c2.5 0 3.6 2 4.2 5.5.7 4 .6 7-1.9 7-2 0-2.5-2.5-4.3-2.5H9c-1.8 0-2.3 2.5-4.3 2.5-2.5 0-2.6-3-1.9-7C3.4 8 4.5 6 7 6z',
  ],
  FS: [
    'M7 5H3.5c0 3.5 1.2 5.3 3.8 5.8M17 5h3.5c0 3.5-1.2 5.3-3.8 5.8M12 14.5V18m-4 3v-1a2 2 0 0 1 2-2h4a2 2 0 0 1 2 2v1z',
    'M7 3h10v6.5a5 5 0 0 1-10 0z',
  ],
};

export function SportIcon({
  gameType,
  className = 'size-5',
}: {
  gameType: GameType | 'ALL';
  className?: string;
}): ReactNode {
  const [lines, tint] = drawings[gameType];
  return (
    <svg
      viewBox="0 0 24 24"
      aria-hidden="true"
      fill="none"
      stroke="currentColor"
      strokeWidth="1.5"
      strokeLinecap="round"
      strokeLinejoin="round"
      className={clsx('shrink-0', className)}
    >
      <path d={tint} fill="currentColor" fillOpacity=".22" />
      <path d={lines} />
    </svg>
  );
}
