import { type Expression, type SqlBool, sql } from 'kysely';
import type { Order } from '#contract/cashier.ts';
import { type Direction, methodNames, type OrderState, orderStateNames } from '#rules/cashier.ts';
import { phrases } from '#rules/language.ts';
import { postingKindNames } from '#rules/ledger-names.ts';
import type { Fen } from '#rules/money.ts';
import type { Reader } from '../../platform/db/transaction.ts';
import type { Platform } from '../../platform/platform.ts';
import { selectOrders, viewOrder } from '../wallet/order-view.ts';
import { amountCell, type Sheet } from './csv.ts';
import { pageOf, type ReadPage, type Span, within } from './paging.ts';

interface OrderFilter {
  readonly direction?: Direction | undefined;
  readonly status?: OrderState | undefined;
}

const matching = (memberId: number, { direction, status }: OrderFilter, span: Span): Expression<SqlBool> =>
  sql`${within(memberId, 'createdAtMs', span)}
    and direction = coalesce(${direction ?? null}, direction) and state = coalesce(${status ?? null}, state)`;

export const orderPages =
  (platform: Platform, memberId: number, filter: OrderFilter): ReadPage<Order> =>
  async (span, pageSize) => {
    const orders = await selectOrders(platform.db)
      .where(matching(memberId, filter, span))
      .orderBy('createdAtMs', 'desc')
      .orderBy('id', 'desc')
      .limit(pageSize + 1)
      .execute();
    const { list, next } = pageOf(orders, pageSize, ({ createdAtMs }) => createdAtMs);
    return { next, list: list.map((order) => viewOrder(platform, order)) };
  };

const completed = (direction: Direction) =>
  sql<number>`coalesce(sum("amountFen") filter (where state = 'completed' and direction = ${direction}), 0)`;

export const orderTotals = (
  { query }: Reader,
  memberId: number,
  filter: OrderFilter,
  span: Span,
): Promise<{ count: number; depositedFen: Fen; withdrawnFen: Fen }> =>
  query
    .selectFrom('orders')
    .select([
      sql<number>`count(*)`.as('count'),
      completed('deposit').as('depositedFen'),
      completed('withdrawal').as('withdrawnFen'),
    ])
    .where(matching(memberId, filter, span))
    .executeTakeFirstOrThrow();

const heading = phrases({
  id: '订单号',
  time: '下单时间',
  type: '类型',
  method: '方式',
  name: '账户名称',
  number: '账户号码',
  amount: '金额（模拟币，无现金价值）',
  status: '状态',
});

export const orderSheet: Sheet<Order> = {
  fileName: 'orders.csv',
  columns: [
    [heading.id, ({ orderId }) => orderId],
    [heading.time, ({ createdAtMs }) => new Date(createdAtMs)],
    [heading.type, ({ direction }) => postingKindNames[direction]],
    [heading.method, ({ method }) => methodNames[method]],
    [heading.name, ({ accountName }) => accountName],
    [heading.number, ({ accountNumber }) => accountNumber],
    [heading.amount, ({ amount }) => amountCell(amount)],
    [heading.status, ({ status }) => orderStateNames[status]],
  ],
};
