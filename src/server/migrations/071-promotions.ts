import type { Generated } from 'kysely';
import type { PromotionKind } from '#rules/promotions/kinds.ts';
import type { Repeat } from '#rules/promotions/schedule.ts';
import { createTable } from '../platform/db/schema.ts';
import type { Trx } from '../platform/db/transaction.ts';

declare module '../platform/db/tables.ts' {
  interface Tables {
    /** Each week or month of a repeating promotion is a row of its own, an edition. */
    promotions: {
      id: Generated<number>;
      /** The id of the first edition. Null in that one. */
      firstId: number | null;
      kind: PromotionKind;
      /** JSON, as are `summary` and `terms`. */
      title: string;
      summary: string;
      terms: string;
      lockTimes: number;
      repeat: Repeat | null;
      /** The seeds of its prize draws are derived from this, which is never revealed. */
      secret: string;
      announcedAtMs: number;
      startsAtMs: number;
      endsAtMs: number | null;
      /** `renewed` once the next edition exists. */
      renewal: 'due' | 'renewed' | null;
      /** A race is `closing` from its end until the follower has counted every bet and paid. */
      race: 'open' | 'closing' | 'paid' | null;
    };
    /** A member's progress. Joining inserts a row, and only the follower changes one. */
    promotionEntries: {
      memberId: number;
      promotionId: number;
      joinedAtMs: number;
      turnoverFen: number;
      /** When the turnover last changed, which breaks a race's ties. */
      reachedAtMs: number;
      /** JSON: the rest of the progress. */
      details: string;
    };
  }
}

export async function up(trx: Trx): Promise<void> {
  await createTable(
    trx,
    'promotions',
    {
      id: 'id',
      firstId: 'integer?',
      kind: 'text',
      title: 'text',
      summary: 'text',
      terms: 'text',
      lockTimes: 'integer',
      repeat: 'text?',
      secret: 'text',
      announcedAtMs: 'integer',
      startsAtMs: 'integer',
      endsAtMs: 'integer?',
      renewal: 'text?',
      race: 'text?',
    },
    { indexes: [['endsAtMs']] },
  );
  await createTable(
    trx,
    'promotionEntries',
    {
      memberId: 'integer',
      promotionId: 'integer',
      joinedAtMs: 'integer',
      turnoverFen: 'integer',
      reachedAtMs: 'integer',
      details: 'text',
    },
    { primaryKey: ['memberId', 'promotionId'], indexes: [['promotionId']] },
  );
  await trx.query.schema.createIndex('rewards_promotionId').on('rewards').column('promotionId').execute();
}
