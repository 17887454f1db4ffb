import type { ReactNode } from 'react';
import { useRead } from '#web/lib/queries.ts';
import { showMoney } from '#web/ui/money.tsx';

export const BONUS_POOLS = 'POST /game/api/v1/venue/getBonusPools';

const REFRESH_MS = 10_000;

/** The pool as the server last gave it. It never ticks up by itself. */
export function JackpotAmount(): ReactNode {
  const amount = useRead(BONUS_POOLS, {}, { refetchInterval: REFRESH_MS }).data?.pools[0]?.amount;
  return amount === undefined ? '–' : showMoney(amount);
}
