import type { recordsCalls } from '#contract/records.ts';
import { siteSettings } from '#contract/settings.ts';
import { formatFen } from '#rules/money.ts';
import type { App, Module } from '../../module.ts';
import { betPages, betSheet, betTotals } from './bets.ts';
import { csvReply } from './csv.ts';
import { orderPages, orderSheet, orderTotals } from './orders.ts';
import { allRows, spanOf } from './paging.ts';
import { statementPages, statementSheet, statementTotals } from './statement.ts';

export function createModule(app: App): Module<typeof recordsCalls> {
  const { db, settings } = app;
  const zone = (): string => settings.get(siteSettings).timeZone;
  return {
    handlers: {
      'POST /fd/api/v1/transactions/queryDealRecord': ({ member, input }) =>
        statementPages(db, member.id, input)(spanOf(input, zone()), input.pageSize),

      'POST /fd/api/v1/transactions/queryDealTotal': async ({ member, input }) => {
        const { count, inFen, outFen } = await statementTotals(db, member.id, input, spanOf(input, zone()));
        return { count, income: formatFen(inFen), outgoing: formatFen(outFen), net: formatFen(inFen - outFen) };
      },

      'GET /fd/api/v1/transactions/exportDealRecord': ({ member, input, language }) =>
        csvReply(
          statementSheet,
          allRows(statementPages(db, member.id, input), spanOf(input, zone())),
          language,
          zone(),
        ),

      'POST /fd/api/v1/transactions/queryOrderRecord': ({ member, input }) =>
        orderPages(app, member.id, input)(spanOf(input, zone()), input.pageSize),

      'POST /fd/api/v1/transactions/queryOrderTotal': async ({ member, input }) => {
        const { count, depositedFen, withdrawnFen } = await orderTotals(db, member.id, input, spanOf(input, zone()));
        return { count, deposited: formatFen(depositedFen), withdrawn: formatFen(withdrawnFen) };
      },

      'GET /fd/api/v1/transactions/exportOrderRecord': ({ member, input, language }) =>
        csvReply(orderSheet, allRows(orderPages(app, member.id, input), spanOf(input, zone())), language, zone()),

      'POST /game/api/v1/record/betRecordList': ({ member, input, language }) =>
        betPages(db, member.id, input, language)(spanOf(input, zone()), input.pageSize),

      'POST /game/api/v1/record/betRecordTotal': async ({ member, input }) => {
        const totals = await betTotals(db, member.id, input, spanOf(input, zone()));
        return {
          count: totals.count,
          risk: formatFen(totals.riskFen),
          turnover: formatFen(totals.turnoverFen),
          return: formatFen(totals.returnFen),
          net: formatFen(totals.netFen),
        };
      },

      'GET /game/api/v1/record/exportBetRecord': ({ member, input, language }) =>
        csvReply(betSheet, allRows(betPages(db, member.id, input, language), spanOf(input, zone())), language, zone()),
    },
  };
}
