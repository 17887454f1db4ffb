import type { PlayClock } from '#rules/play-clock.ts';
import { createTable } from '../platform/db/schema.ts';
import type { Trx } from '../platform/db/transaction.ts';

declare module '../platform/db/tables.ts' {
  interface Tables {
    playClocks: PlayClock & { memberId: number };
    /** Hashes of the devices and contacts of members on a break. They name no member, and outlive deletion. */
    breakMarks: { mark: string; expiresAtMs: number };
  }
}

export async function up(trx: Trx): Promise<void> {
  await createTable(
    trx,
    'playClocks',
    {
      memberId: 'integer -> members',
      lastMinuteMs: 'integer',
      minutesThatDay: 'integer',
      minutesSinceReminder: 'integer',
      reminderMinutes: 'integer',
    },
    { primaryKey: ['memberId'] },
  );
  await createTable(
    trx,
    'breakMarks',
    { mark: 'text', expiresAtMs: 'integer' },
    { primaryKey: ['mark'], indexes: [['expiresAtMs']] },
  );
}
