import { createTable } from '../platform/db/schema.ts';
import type { Trx } from '../platform/db/transaction.ts';

declare module '../platform/db/tables.ts' {
  interface Tables {
    playClocks: {
      memberId: number;
      /** The start of the last minute that counted. */
      lastMinuteMs: number;
      /** On the day of `lastMinuteMs`. */
      minutesThatDay: number;
      minutesSinceReminder: number;
      reminderMinutes: number;
    };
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
