import type { Generated } from 'kysely';
import type { Day } from '#rules/calendar.ts';
import type { CosmeticId } from '#rules/cosmetics.ts';
import type { RewardSource } from '#rules/rewards.ts';
import type { Venue } from '#rules/venues.ts';
import { createTable } from '../platform/db/schema.ts';
import type { Trx } from '../platform/db/transaction.ts';

declare module '../platform/db/tables.ts' {
  interface Tables {
    /** Written by the VIP follower alone, as is `turnoverDays`. */
    vipTotals: {
      memberId: number;
      turnoverFen: number;
      topUpFen: number;
      /** Each day's turnover times its rate, added up. */
      rebateFenBp: number;
    };
    /** By the day on which the bets were placed, so that a correction takes back just what they earned. */
    turnoverDays: { memberId: number; day: Day; venue: Venue; turnoverFen: number; rebateBp: number; dayAtMs: number };
    /** Everything that VIP and promotions have given, written under the member's lock. */
    rewards: {
      id: Generated<number>;
      memberId: number;
      source: RewardSource;
      /** 0 for a VIP reward. */
      promotionId: number;
      /** Which of the source's rewards this is. It is given once. */
      step: string;
      /** JSON, in both languages. */
      title: string;
      /** 0 for a badge. */
      amountFen: number;
      /** JSON: the seeds of a prize draw. */
      proof: string | null;
      atMs: number;
    };
    cosmetics: { id: Generated<number>; memberId: number; item: CosmeticId; points: number; atMs: number };
  }
}

export async function up(trx: Trx): Promise<void> {
  const memberId = 'integer -> members';
  // The follower's two tables have no foreign keys, whose checks would slow every settlement.
  await createTable(
    trx,
    'vipTotals',
    { memberId: 'integer', turnoverFen: 'integer', topUpFen: 'integer', rebateFenBp: 'integer' },
    { primaryKey: ['memberId'] },
  );
  await createTable(
    trx,
    'turnoverDays',
    {
      memberId: 'integer',
      day: 'text',
      venue: 'text',
      turnoverFen: 'integer',
      rebateBp: 'integer',
      dayAtMs: 'integer',
    },
    { primaryKey: ['memberId', 'day', 'venue'], indexes: [['dayAtMs']] },
  );
  await createTable(
    trx,
    'rewards',
    {
      id: 'id',
      memberId,
      source: 'text',
      promotionId: 'integer',
      step: 'text',
      title: 'text',
      amountFen: 'integer',
      proof: 'text?',
      atMs: 'integer',
    },
    { unique: [['memberId', 'promotionId', 'source', 'step']], indexes: [['memberId', 'atMs', 'id']] },
  );
  await createTable(
    trx,
    'cosmetics',
    { id: 'id', memberId, item: 'text', points: 'integer', atMs: 'integer' },
    { unique: [['memberId', 'item']] },
  );
}
