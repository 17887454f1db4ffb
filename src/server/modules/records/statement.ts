import { sql } from 'kysely';
import type { Deal } from '#contract/records.ts';
import type { MemberAccount, PostingKind } from '#rules/accounts.ts';
import { phrases } from '#rules/language.ts';
import { accountName, postingKindNames } from '#rules/ledger-names.ts';
import { type Fen, formatFen } from '#rules/money.ts';
import { present } from '#rules/present.ts';
import type { Reader } from '../../platform/db/transaction.ts';
import { amountCell, type Sheet } from './csv.ts';
import { pageOf, type ReadPage, type Span, within } from './paging.ts';

export interface StatementFilter {
  readonly account: MemberAccount;
  readonly type?: PostingKind | undefined;
}

function postingsOf({ query }: Reader, memberId: number, { account, type }: StatementFilter, span: Span) {
  const postings = query
    .selectFrom('postings')
    .where(within(memberId, 'atMs', span))
    .where((eb) => eb('fromAccount', '=', account).or('toAccount', '=', account));
  return type ? postings.where('kind', '=', type) : postings;
}

/** Postings as one of their two accounts sees them. */
export const statementPages =
  (reader: Reader, memberId: number, filter: StatementFilter): ReadPage<Deal> =>
  async (span, pageSize) => {
    const postings = await postingsOf(reader, memberId, filter, span)
      .selectAll()
      .orderBy('atMs', 'desc')
      .orderBy('id', 'desc')
      .limit(pageSize + 1)
      .execute();
    const lines = postings.map(({ id, atMs, kind, wagerId, reference, ...sides }): Deal => {
      const incoming = sides.toAccount === filter.account;
      return {
        id,
        atMs,
        type: kind,
        counterpart: incoming ? sides.fromAccount : sides.toAccount,
        amount: formatFen(incoming ? sides.amountFen : -sides.amountFen),
        balance: formatFen(present(incoming ? sides.toBalanceFen : sides.fromBalanceFen)),
        wagerId,
        reference,
      };
    });
    return pageOf(lines, pageSize, ({ atMs }) => atMs);
  };

export function statementTotals(
  reader: Reader,
  memberId: number,
  filter: StatementFilter,
  span: Span,
): Promise<{ count: number; inFen: Fen; outFen: Fen }> {
  const sumWhere = (side: string) =>
    sql<number>`coalesce(sum("amountFen") filter (where ${sql.ref(side)} = ${filter.account}), 0)`;
  return postingsOf(reader, memberId, filter, span)
    .select((eb) => [
      eb.fn.countAll<number>().as('count'),
      sumWhere('toAccount').as('inFen'),
      sumWhere('fromAccount').as('outFen'),
    ])
    .executeTakeFirstOrThrow();
}

const heading = phrases({
  id: '流水号',
  time: '时间',
  type: '类型',
  counterpart: '对方账户',
  change: '金额（模拟币，无现金价值）',
  balance: '余额',
  wager: '注单号',
  reference: '备注',
});

export const statementSheet: Sheet<Deal> = {
  fileName: 'transactions.csv',
  columns: [
    [heading.id, ({ id }) => id],
    [heading.time, ({ atMs }) => new Date(atMs)],
    [heading.type, ({ type }) => postingKindNames[type]],
    [heading.counterpart, ({ counterpart }) => accountName(counterpart)],
    [heading.change, ({ amount }) => amountCell(amount)],
    [heading.balance, ({ balance }) => amountCell(balance)],
    [heading.wager, ({ wagerId }) => wagerId],
    [heading.reference, ({ reference }) => reference],
  ],
};
