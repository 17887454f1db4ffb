import { type Generated, sql } from 'kysely';
import type { Account, MemberAccount, PostingKind, WagerState } from '#rules/accounts.ts';
import type { Venue } from '#rules/venues.ts';
import { createTable } from '../platform/db/schema.ts';
import type { Trx } from '../platform/db/transaction.ts';

declare module '../platform/db/tables.ts' {
  interface Tables {
    balances: { memberId: number; account: MemberAccount; balanceFen: number };
    /** Both sides of an entry. It names one member, so credits cannot pass from one member to another. */
    postings: {
      id: Generated<number>;
      key: string;
      memberId: number;
      kind: PostingKind;
      fromAccount: Account;
      toAccount: Account;
      amountFen: number;
      /** Balances after the entry; null for a system account. */
      fromBalanceFen: number | null;
      toBalanceFen: number | null;
      wagerId: number | null;
      /** The order, promotion or reward behind an entry that is not a wager's. */
      reference: string | null;
      atMs: number;
    };
    /** A stake in any venue: a sports ticket or a casino bet. */
    wagers: {
      id: Generated<number>;
      memberId: number;
      venue: Venue;
      /** A sport's game type or a casino game's id. */
      game: string;
      account: MemberAccount;
      riskFen: number;
      /** What the margin or house edge predicts this stake will cost, in thousandths of a fen. */
      expectedLossMilliFen: number;
      state: WagerState;
      /** What the result entitles the member to. */
      returnFen: number;
      /** What they have been paid, net of recoveries. Any excess over `returnFen` is the house's shortfall. */
      paidFen: number;
      /** The part of the risk that counts toward VIP, rebates and promotions. */
      turnoverFen: number;
      /** How many times it has been settled. */
      revision: number;
      /** The venue's own JSON. */
      detail: string;
      requestKey: string;
      requestFingerprint: string;
      placedAtMs: number;
      settledAtMs: number | null;
    };
  }
}

export async function up(trx: Trx): Promise<void> {
  await createTable(
    trx,
    'balances',
    { memberId: 'integer -> members', account: 'text', balanceFen: 'integer' },
    { primaryKey: ['memberId', 'account'], checks: ['"balanceFen" >= 0'] },
  );
  // These two have no foreign keys: their writer holds the member's row, and `chouma audit` checks every link.
  await createTable(
    trx,
    'postings',
    {
      id: 'id',
      key: 'text',
      memberId: 'integer',
      kind: 'text',
      fromAccount: 'text',
      toAccount: 'text',
      amountFen: 'integer',
      fromBalanceFen: 'integer?',
      toBalanceFen: 'integer?',
      wagerId: 'integer?',
      reference: 'text?',
      atMs: 'integer',
    },
    { unique: [['key']], indexes: [['memberId', 'atMs', 'id']], checks: ['"amountFen" > 0'] },
  );
  await createTable(
    trx,
    'wagers',
    {
      id: 'id',
      memberId: 'integer',
      venue: 'text',
      game: 'text',
      account: 'text',
      riskFen: 'integer',
      expectedLossMilliFen: 'integer',
      state: 'text',
      returnFen: 'integer',
      paidFen: 'integer',
      turnoverFen: 'integer',
      revision: 'integer',
      detail: 'text',
      requestKey: 'text',
      requestFingerprint: 'text',
      placedAtMs: 'integer',
      settledAtMs: 'integer?',
    },
    { unique: [['requestKey']], indexes: [['memberId', 'placedAtMs', 'id']], checks: ['"riskFen" > 0'] },
  );
  // A query uses this only if it writes the state as a literal.
  await trx.query.schema
    .createIndex('wagers_open')
    .on('wagers')
    .columns(['memberId', 'id'])
    .where(sql.ref('state'), '=', 'open')
    .execute();
}
