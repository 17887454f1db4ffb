import type { Day } from '#rules/calendar.ts';
import type { Venue } from '#rules/venues.ts';
import { createTable } from '../platform/db/schema.ts';
import type { Trx } from '../platform/db/transaction.ts';

declare module '../platform/db/tables.ts' {
  interface Tables {
    /** One-time links that create a host. */
    hostLinks: { digest: string; expiresAtMs: number };
    /** Totals of the bets settled on each day, so that the overview never reads the wagers. */
    dailyActivity: { day: Day; venue: Venue; bets: number; stakedFen: number; returnedFen: number };
  }
}

export async function up(trx: Trx): Promise<void> {
  await createTable(trx, 'hostLinks', { digest: 'text', expiresAtMs: 'integer' }, { primaryKey: ['digest'] });
  await createTable(
    trx,
    'dailyActivity',
    { day: 'text', venue: 'text', bets: 'integer', stakedFen: 'integer', returnedFen: 'integer' },
    { primaryKey: ['day', 'venue'] },
  );
}
