import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { range } from '#rules/core/collections.ts';
import { HOUR_MS } from '#rules/core/duration.ts';
import { post } from '#server/ledger/books.ts';
import { engines, startSite } from '#tests/support/site.ts';
import { addMatch, finishMatch, legOf, placeBet } from '#tests/support/sport.ts';

const DEALS = 'POST /fd/api/v1/transactions/queryDealRecord';
const DEAL_TOTAL = 'POST /fd/api/v1/transactions/queryDealTotal';
const BETS = 'POST /game/api/v1/record/betRecordList';
const BET_TOTAL = 'POST /game/api/v1/record/betRecordTotal';

const evens = [{ type: 'total', line: 2.5, odds: { over: 1950, under: 1950 } }];

/** A won bet of 100, a lost one of 50 and an open one of 20. */
async function threeBets(engine) {
  const site = await startSite({ engine });
  const member = await site.member();
  const [played, later] = [
    await addMatch(site, { prices: evens }),
    await addMatch(site, { home: '=1+1', prices: evens }),
  ];
  const bet = async (gameId, side, stake) => placeBet(member, [await legOf(member, gameId, 'total', side, 2.5)], stake);
  const tickets = [await bet(played, 'over', '100'), await bet(played, 'under', '50'), await bet(later, 'over', '20')];
  site.moveClock(5 * HOUR_MS);
  await finishMatch(site, played, [2, 1]);
  return { site, member, ids: tickets.map(({ ticket_id }) => ticket_id) };
}

function reward(site, { id: memberId }, count) {
  const atMs = site.clock.now();
  const entry = { memberId, kind: 'promotion', from: 'issuer', to: 'wallet', amountFen: 100 };
  const entries = range(count).map((n) => ({ ...entry, key: `test:${atMs}:${n}` }));
  return site.db.transaction((trx) => post(trx, entries, atMs));
}

async function download(member, call, input, options) {
  const response = await member.fetch(call, input, options);
  const bytes = Buffer.from(await response.arrayBuffer());
  return { response, bytes, rows: parse(bytes, { bom: true, record_delimiter: '\r\n' }) };
}

describe.each(engines)('records on %s', (engine) => {
  it('list, filter and total bets, in agreement with the statement and the wallet', async () => {
    const { site, member, ids } = await threeBets(engine);
    const { list } = await member.call(BETS);
    expect(list.map((bet) => [bet.id, bet.status, bet.risk, bet.return])).toEqual([
      [ids[2], 'open', '20.00', '0.00'],
      [ids[1], 'settled', '50.00', '0.00'],
      [ids[0], 'settled', '100.00', '195.00'],
    ]);
    expect(list[2]).toMatchObject({ summary: 'Harbour vs Valley (2-1) 大小 大 2.5 @1.95', ticket: { result: 'W' } });
    expect(await member.call(BET_TOTAL)).toEqual({
      count: 3,
      risk: '170.00',
      turnover: '150.00',
      return: '195.00',
      net: '45.00',
    });
    for (const [filter, count] of [
      [{ status: 'open' }, 1],
      [{ venue: 'TY', funds: 'own' }, 3],
      [{ venue: 'ZR' }, 0],
      [{ funds: 'league' }, 0],
    ]) {
      expect((await member.call(BETS, filter)).list).toHaveLength(count);
      expect((await member.call(BET_TOTAL, filter)).count).toBe(count);
    }

    expect((await member.call(DEALS)).list.map(({ type, amount, balance }) => [type, amount, balance])).toEqual([
      ['payout', '195.00', '10025.00'],
      ['stake', '-20.00', '9830.00'],
      ['stake', '-50.00', '9850.00'],
      ['stake', '-100.00', '9900.00'],
      ['grant', '10000.00', '10000.00'],
    ]);
    expect((await member.call(DEAL_TOTAL)).net).toBe(await member.balance());
    expect(await member.call(DEAL_TOTAL, { type: 'stake' })).toEqual({
      count: 3,
      income: '0.00',
      outgoing: '170.00',
      net: '-170.00',
    });
    expect((await (await site.member()).call(BETS)).list).toEqual([]);
  });

  it('page by key, missing and repeating nothing while new rows arrive', async () => {
    const site = await startSite({ engine });
    const member = await site.member();
    await reward(site, member, 11);
    const balances = [];
    let before;
    do {
      const { list, next } = await member.call(DEALS, { pageSize: 4, before });
      balances.push(...list.map(({ balance }) => Number(balance)));
      before = next;
      site.moveClock(1);
      await reward(site, member, 1);
    } while (before);
    expect(balances).toEqual(range(12).map((n) => 10_011 - n));
  });

  it('total and filter a history that takes several reads', async () => {
    const site = await startSite({ engine });
    const member = await site.member();
    await reward(site, member, 2100);
    expect(await member.call(DEAL_TOTAL)).toMatchObject({ count: 2101, net: await member.balance() });
    expect(await member.call(DEALS, { type: 'grant' })).toMatchObject({ list: [{ amount: '10000.00' }], next: null });
  });

  it('end a day at Shanghai midnight', async () => {
    const site = await startSite({ engine, nowMs: Date.parse('2026-09-01T15:59:59.999Z') });
    const member = await site.member();
    site.moveClock(1);
    await reward(site, member, 1);
    const typesOn = async (dates) => (await member.call(DEALS, dates)).list.map(({ type }) => type);
    expect(await typesOn({ beginDate: '2026-09-01', endDate: '2026-09-01' })).toEqual(['grant']);
    expect(await typesOn({ beginDate: '2026-09-02', endDate: '9999-12-31' })).toEqual(['promotion']);
    expect((await member.send(DEALS, { beginDate: '2026-09-02', endDate: '2026-09-01' })).message).toBe(
      '开始日期不能晚于结束日期',
    );
  });

  it("show the card's allowance before the cashier has been opened", async () => {
    const site = await startSite({ engine });
    const member = await site.member();
    site.moveClock(12 * HOUR_MS);
    const { list } = await member.call(DEALS, { account: 'card' });
    expect(list.map(({ type, amount }) => [type, amount])).toEqual([['allowance', '4000.00']]);
  });

  it('export every page as CSV that Excel reads as UTF-8, with no text read as a formula', async () => {
    const { site, member } = await threeBets(engine);
    const bets = await download(member, 'GET /game/api/v1/record/exportBetRecord');
    expect(bets.response.headers.get('content-disposition')).toBe('attachment; filename="bets.csv"');
    expect([...bets.bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
    expect(bets.rows[1][4]).toBe("'=1+1 vs Valley 大小 大 2.5 @1.95");
    expect(bets.rows[2].slice(6)).toEqual(['已结算', '50.00', '50.00', '0.00', '-50.00', '2026-09-01 17:00:00']);

    await reward(site, member, 450);
    member.cookies.set('language', 'zh-TW');
    const { rows } = await download(member, 'GET /fd/api/v1/transactions/exportDealRecord');
    expect(rows).toHaveLength(1 + 5 + 450);
    expect(rows.at(-1).slice(1, 6)).toEqual(['2026-09-01 12:00:00', '註冊贈送', '系統發放', '10000.00', '10000.00']);
  });
});
