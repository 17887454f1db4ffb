import { fenOf } from '#rules/money.ts';
import type { Funds } from '#rules/slip-orders.ts';
import { defaultRiskLimits } from '#rules/ticket.ts';
import { useBalance } from '#web/lib/balance.ts';
import { useRead } from '#web/lib/queries.ts';
import { BOARD } from '../calls.ts';

/** What the slip may stake. Until the balance is known, the server alone judges it. */
export function useFunds(): Funds {
  const walletFen = useBalance();
  // Every board states the limits, and this one is the shortest.
  const stated = useRead(BOARD, { gameType: 'FS', showType: 'RB' }).data?.limits;
  return {
    limits: stated ? { minFen: fenOf(stated.minRisk), maxFen: fenOf(stated.maxRisk) } : defaultRiskLimits,
    balanceFen: walletFen ?? Number.MAX_SAFE_INTEGER,
  };
}
