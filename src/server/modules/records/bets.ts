import { sql } from 'kysely';
import type { Bet } from '#contract/records.ts';
import type { WagerState } from '#rules/accounts.ts';
import { type Language, phrases } from '#rules/language.ts';
import { accountName, venueNames, wagerStateNames } from '#rules/ledger-names.ts';
import { type Fen, fenOf, formatFen } from '#rules/money.ts';
import type { Venue } from '#rules/venues.ts';
import type { Reader } from '../../platform/db/transaction.ts';
import { amountCell, type Sheet } from './csv.ts';
import { describeWagers } from './describe.ts';
import { pageOf, type ReadPage, type Span, within } from './paging.ts';

export interface BetFilter {
  readonly venue?: Venue | undefined;
  readonly status?: WagerState | undefined;
  readonly funds?: 'own' | 'league' | undefined;
}

function wagersOf({ query }: Reader, memberId: number, { venue, status, funds }: BetFilter, span: Span) {
  let wagers = query.selectFrom('wagers').where(within(memberId, 'placedAtMs', span));
  if (venue) wagers = wagers.where('venue', '=', venue);
  if (status) wagers = wagers.where('state', '=', status);
  if (funds) wagers = wagers.where(sql`account`, funds === 'league' ? 'like' : 'not like', 'league:%');
  return wagers;
}

export const betPages =
  (reader: Reader, memberId: number, filter: BetFilter, language: Language): ReadPage<Bet> =>
  async (span, pageSize) => {
    const wagers = await wagersOf(reader, memberId, filter, span)
      .selectAll()
      .orderBy('placedAtMs', 'desc')
      .orderBy('id', 'desc')
      .limit(pageSize + 1)
      .execute();
    const { list, next } = pageOf(wagers, pageSize, ({ placedAtMs }) => placedAtMs);
    const describe = await describeWagers(reader, list, language);
    return {
      next,
      list: list.map((wager) => ({
        ...describe(wager),
        id: wager.id,
        venue: wager.venue,
        status: wager.state,
        account: wager.account,
        risk: formatFen(wager.riskFen),
        turnover: formatFen(wager.turnoverFen),
        return: formatFen(wager.returnFen),
        placedAtMs: wager.placedAtMs,
        settledAtMs: wager.settledAtMs,
      })),
    };
  };

export const betTotals = (
  reader: Reader,
  memberId: number,
  filter: BetFilter,
  span: Span,
): Promise<{ count: number } & Record<'riskFen' | 'turnoverFen' | 'returnFen' | 'netFen', Fen>> =>
  wagersOf(reader, memberId, filter, span)
    .select([
      sql<number>`count(*)`.as('count'),
      sql<number>`coalesce(sum("riskFen"), 0)`.as('riskFen'),
      sql<number>`coalesce(sum("turnoverFen"), 0)`.as('turnoverFen'),
      sql<number>`coalesce(sum("returnFen"), 0)`.as('returnFen'),
      sql<number>`coalesce(sum("returnFen" - "riskFen") filter (where state <> 'open'), 0)`.as('netFen'),
    ])
    .executeTakeFirstOrThrow();

const heading = phrases({
  id: '注单号',
  placed: '投注时间',
  venue: '场馆',
  title: '玩法',
  summary: '投注内容',
  account: '资金来源',
  status: '状态',
  risk: '投注额（模拟币，无现金价值）',
  turnover: '有效流水',
  return: '返还',
  net: '输赢',
  settled: '结算时间',
});

export const betSheet: Sheet<Bet> = {
  fileName: 'bets.csv',
  columns: [
    [heading.id, ({ id }) => id],
    [heading.placed, ({ placedAtMs }) => new Date(placedAtMs)],
    [heading.venue, ({ venue }) => venueNames[venue]],
    [heading.title, ({ title }) => title],
    [heading.summary, ({ summary }) => summary],
    [heading.account, ({ account }) => accountName(account)],
    [heading.status, ({ status }) => wagerStateNames[status]],
    [heading.risk, ({ risk }) => amountCell(risk)],
    [heading.turnover, ({ turnover }) => amountCell(turnover)],
    [heading.return, (bet) => amountCell(bet.return)],
    [heading.net, (bet) => (bet.status === 'open' ? null : BigInt(fenOf(bet.return) - fenOf(bet.risk)))],
    [heading.settled, ({ settledAtMs }) => (settledAtMs === null ? null : new Date(settledAtMs))],
  ],
};
