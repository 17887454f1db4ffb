import type { Generated } from 'kysely';
import type { Day } from '#rules/calendar.ts';
import type { Direction, Method, OrderState } from '#rules/cashier.ts';
import type { CasinoVenue } from '#rules/venues.ts';
import { createTable } from '../platform/db/schema.ts';
import type { Trx } from '../platform/db/transaction.ts';

// The member's lock covers their rows in all of these tables.
declare module '../platform/db/tables.ts' {
  interface Tables {
    /** Labels for the member's one `card` account. The server makes up every number. */
    practiceAccounts: {
      id: Generated<number>;
      memberId: number;
      method: Method;
      number: string;
      name: string | null;
      createdAtMs: number;
    };
    /** The last day whose allowance has been posted. */
    allowanceDays: { memberId: number; day: Day };
    /** While an order is pending, its credits are in the member's `pending` account. */
    orders: {
      id: Generated<number>;
      memberId: number;
      direction: Direction;
      method: Method;
      /** The account may since have been removed. */
      accountId: number;
      accountNumber: string;
      amountFen: number;
      state: OrderState;
      createdAtMs: number;
      closedAtMs: number | null;
    };
    /** Credits that cannot be withdrawn until `progressFen` reaches `requiredFen`, when the row is deleted. */
    turnoverLocks: {
      id: Generated<number>;
      memberId: number;
      /** JSON, in both languages. */
      title: string;
      amountFen: number;
      requiredFen: number;
      progressFen: number;
      /** The venue into which the member has transferred the credits. */
      venue: CasinoVenue | null;
      createdAtMs: number;
      expiresAtMs: number;
    };
  }
}

export async function up(trx: Trx): Promise<void> {
  const owned = { id: 'id', memberId: 'integer -> members', createdAtMs: 'integer' } as const;
  await createTable(
    trx,
    'practiceAccounts',
    { ...owned, method: 'text', number: 'text', name: 'text?' },
    { unique: [['memberId', 'number']] },
  );
  await createTable(
    trx,
    'allowanceDays',
    { memberId: 'integer -> members', day: 'text' },
    { primaryKey: ['memberId'] },
  );
  await createTable(
    trx,
    'orders',
    {
      ...owned,
      direction: 'text',
      method: 'text',
      accountId: 'integer',
      accountNumber: 'text',
      amountFen: 'integer',
      state: 'text',
      closedAtMs: 'integer?',
    },
    {
      indexes: [
        ['memberId', 'createdAtMs', 'id'],
        ['state', 'memberId'],
      ],
    },
  );
  await createTable(
    trx,
    'turnoverLocks',
    {
      ...owned,
      title: 'text',
      amountFen: 'integer',
      requiredFen: 'integer',
      progressFen: 'integer',
      venue: 'text?',
      expiresAtMs: 'integer',
    },
    { indexes: [['memberId']] },
  );
}
