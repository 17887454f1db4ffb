import { DAY_MS } from '#rules/core/duration.ts';
import type { Mode } from './mode.ts';

const MAX_BANKROLL_FEN = 100_000_000;
const WEEK_MS = 7 * DAY_MS;

/** Members bet at the site's prices from equal bankrolls, and the score is their profit. */
export const bankroll: Mode = {
  checks: [
    { field: 'bankroll', problem: 'bankroll', holds: (terms) => terms.bankrollFen <= MAX_BANKROLL_FEN },
    { field: 'weekly', problem: 'weekly', holds: (terms) => terms.weeklyFen <= terms.bankrollFen },
    { field: 'maxPerMatch', problem: 'allIn', holds: (terms) => terms.maxPerMatchFen * 4 <= terms.bankrollFen },
    { field: 'minStake', problem: 'minStake', holds: (terms) => terms.minStakeFen <= terms.maxPerMatchFen },
  ],
  covers: () => true,

  grantAt({ bankrollFen, weeklyFen }, { startMs, endMs }, nowMs) {
    if (nowMs < startMs) return { totalFen: 0, nextAtMs: startMs };
    const weeks = Math.floor((Math.min(nowMs, endMs - 1) - startMs) / WEEK_MS);
    const nextAtMs = startMs + (weeks + 1) * WEEK_MS;
    return { totalFen: bankrollFen + weeks * weeklyFen, nextAtMs: weeklyFen > 0 && nextAtMs < endMs ? nextAtMs : null };
  },

  // Nobody is handed a profit.
  levelWith: (lowestScore) => Math.min(0, lowestScore),
};
