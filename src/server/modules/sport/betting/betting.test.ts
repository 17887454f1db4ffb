import { describe, expect, test } from 'vitest';
import { Code } from '#contract/core/codes.ts';
import { sportSettings } from '#contract/sport/settings.ts';
import { range } from '#rules/core/collections.ts';
import { DAY_MS, HOUR_MS } from '#rules/core/duration.ts';
import { logIn } from '#tests/support/accounts.ts';
import { startLeague } from '#tests/support/league.ts';
import { engines, startSite } from '#tests/support/site.ts';
import {
  addMatch,
  BET,
  betOf,
  changeMatch,
  finishMatch,
  legOf,
  placeBet,
  storeMatches,
  TICKETS,
  ticketNow,
} from '#tests/support/sport.ts';

const winner = (home, draw, away) => [{ type: 'winner', line: null, odds: { home, draw, away } }];
const handicap = (line, home, away) => [{ type: 'handicap', line, odds: { home, away } }];

async function bookmaker(engine = 'sqlite', prices = winner(2000, 3400, 3800)) {
  const site = await startSite({ engine, settings: [[sportSettings, { simulatedMatches: false }]] });
  const member = await site.member();
  const gameId = await addMatch(site, { prices });
  return { site, member, gameId, leg: await legOf(member, gameId) };
}

const ticketsOf = async (member) => (await member.call(TICKETS, { pageSize: 100 })).tickets;

describe.each(engines)('on %s', (engine) => {
  test('50 simultaneous stakes against funds for 10 give 10 tickets', async () => {
    const { member, leg } = await bookmaker(engine);
    const replies = await Promise.all(range(50).map((n) => member.send(BET, betOf([leg], '1000'), { key: `k${n}` })));
    expect(replies.filter(({ data }) => data.reason === 'insufficientFunds')).toHaveLength(40);
    expect(await ticketsOf(member)).toHaveLength(10);
    expect(await member.balance()).toBe('0.00');
  });

  test('a retried key gives one ticket, even after the market closes, and another body is refused', async () => {
    const { site, member, leg } = await bookmaker(engine);
    const send = (stake) => member.send(BET, betOf([leg], stake), { key: 'once' });
    const replies = await Promise.all(range(8).map(() => send('100')));
    site.moveClock(3 * HOUR_MS);
    replies.push(await send('100'));
    expect(new Set(replies.map(({ data }) => data.ticket_id))).toEqual(new Set([1]));
    expect((await send('101')).status_code).toBe(Code.dataExists);
    expect(await member.balance()).toBe('9900.00');
  });

  test.each(['kick-off', 'settlement'])('a bet racing %s is refused or settled, never stranded', async (rival) => {
    const { site, member, gameId, leg } = await bookmaker(engine);
    const members = [member, await site.member(), await site.member()];
    let raced;
    const betUntilClosed = async (each) => {
      for (let placed = 0; ; placed++) {
        if (placed === 3)
          raced ??= (async () => {
            if (rival === 'kick-off') site.moveClock(3 * HOUR_MS);
            await finishMatch(site, gameId, [1, 0]);
          })();
        const { status_code, data } = await each.send(BET, betOf([leg], '1'));
        if (status_code !== Code.success) return { placed, reason: data.reason };
      }
    };
    const runs = await Promise.all(members.map(betUntilClosed));
    await raced;
    for (const [index, { placed, reason }] of runs.entries()) {
      expect(reason).toBe('closed');
      expect((await members[index].call(TICKETS, { show: 'open' })).tickets).toEqual([]);
      expect(await members[index].balance()).toBe(`${10_000 + placed}.00`);
    }
  });

  test('a parlay and a system pay to the fen', async () => {
    const { site, member, gameId, leg } = await bookmaker(engine);
    const second = await addMatch(site, { prices: handicap(-0.75, 1910, 1950) });
    const third = await addMatch(site, { prices: winner(1550, 4000, 6000) });
    const legs = [leg, await legOf(member, second, 'handicap'), await legOf(member, third)];
    const parlay = await placeBet(member, legs.slice(0, 2), '33.33');
    const system = await placeBet(member, legs, '10', { folds: [2, 3] });
    expect(system).toMatchObject({ risk: '40.00', state: 'open' });

    await finishMatch(site, gameId, [2, 0]);
    expect((await ticketNow(member, parlay)).legs.map(({ result }) => result)).toEqual(['W', null]);
    await finishMatch(site, second, [1, 0]);
    await finishMatch(site, third, [0, 0]);
    expect(await ticketNow(member, parlay)).toMatchObject({ state: 'settled', result: 'W', return: '96.99' });
    expect(await ticketNow(member, system)).toMatchObject({ result: 'L', return: '29.10' });
    expect(await member.balance()).toBe('10052.76');
  });
});

test('at a negative price the stake is the amount to win', async () => {
  const { site, member, gameId } = await bookmaker('sqlite', handicap(-0.5, 2042, 1850));
  const { selectionId } = await legOf(member, gameId, 'handicap');
  const ticket = await placeBet(member, [{ selectionId, odds: '-0.96' }], '10', { oddsType: 'M' });
  expect(ticket).toMatchObject({ risk: '9.60', bestReturn: '19.60', legs: [{ odds: '-0.960', line: '-0.5' }] });
  await finishMatch(site, gameId, [1, 0]);
  expect(await member.balance()).toBe('10010.00');
});

test('a changed price is struck only as the member allowed, and a changed line always asks', async () => {
  const { site, member, gameId, leg } = await bookmaker();
  const send = (acceptOdds, each = leg) => member.send(BET, betOf([each], '10', { acceptOdds }));
  const total = await legOf(member, gameId, 'total', 'over');
  await changeMatch(site, gameId, { prices: winner(2100, 3400, 3500) });
  expect((await send('none')).data).toMatchObject({ reason: 'oddsChanged', legs: [{ now: { odds: '2.10' } }] });
  expect((await send('better')).data.legs[0].odds).toBe('2.10');
  await changeMatch(site, gameId, { prices: winner(1900, 3400, 4000) });
  expect((await send('better')).data.reason).toBe('oddsChanged');
  expect((await send('any')).data.legs[0].odds).toBe('1.90');
  await changeMatch(site, gameId, { prices: [], forecast: [3, 3] });
  expect((await send('any', total)).data).toMatchObject({ reason: 'lineChanged', legs: [{ now: { line: '5.25' } }] });
});

test('a bad bet is told its cause and changes nothing', async () => {
  const { site, member, gameId, leg } = await bookmaker();
  const suspended = await addMatch(site);
  const suspendedLeg = await legOf(member, suspended);
  await changeMatch(site, suspended, { suspended: true }, 'typed');
  const refusals = [
    [betOf([leg], '-5'), '负数'],
    [betOf([leg], '0'), '大于 0'],
    [betOf([leg], '1.005'), '2 位小数'],
    [betOf([leg], '0.99'), '不能低于 1'],
    [betOf([leg], '5000.01'), '不能高于 5,000'],
    [betOf([]), '选择投注项'],
    [betOf(range(11).map(() => leg)), '上限'],
    [betOf([leg, await legOf(member, gameId, 'total', 'over')]), '同一场赛事'],
    [betOf([{ ...leg, odds: 'evens' }]), '赔率须为数字'],
    [betOf([leg], '10', { folds: [2] }), '串关方式'],
    [betOf([{ ...leg, selectionId: '999_winner_home' }]), '已关闭'],
    [betOf([suspendedLeg]), '已暂停'],
  ];
  for (const [bet, cause] of refusals) expect((await member.send(BET, bet)).message).toContain(cause);
  site.moveClock(3 * HOUR_MS);
  expect((await member.send(BET, betOf([leg]))).message).toContain('已关闭');
  expect(await ticketsOf(member)).toEqual([]);
  expect(await member.balance()).toBe('10000.00');
});

test("the day's tickets cannot together pass the payout cap, the lowest of a parlay's sports", async () => {
  const { site, member } = await bookmaker();
  const longShots = [
    await legOf(member, await addMatch(site, { prices: winner(100_000, 20_000, 1020) })),
    await legOf(
      member,
      await addMatch(site, {
        gameType: 'SK',
        prices: [{ type: 'winner', line: null, odds: { home: 10_000, away: 1050 } }],
      }),
    ),
  ];
  expect((await member.send(BET, betOf(longShots, '1400.01'))).message).toContain('1,400,000');
  await placeBet(member, longShots, '1000');
  expect((await member.send(BET, betOf(longShots, '401'))).message).toContain('还可派彩 400,000');
  expect((await placeBet(member, longShots, '400')).bestReturn).toBe('400000.00');
});

test.each(engines)('each cap counts wallet and league tickets together, and only for a day, on %s', async (engine) => {
  const { site, members, leagueId } = await startLeague({ engine, terms: { mode: 'bankroll' } });
  const [member] = members;
  const longShots = async (gameType) => {
    const match = {
      gameType,
      kickoffMs: site.clock.now() + 3 * DAY_MS,
      prices: [{ type: 'winner', line: null, odds: { home: 10_000, away: 1050 } }],
    };
    return Promise.all((await storeMatches(site.app, [match, match, match])).map((id) => legOf(member, id)));
  };
  const [snooker, tennis] = [await longShots('SK'), await longShots('TN')];
  const refusalOf = async (legs, stake) => (await member.send(BET, betOf(legs, stake))).message;

  await placeBet(member, snooker, '500');
  await placeBet(member, tennis, '2000');
  await placeBet(member, snooker, '600', { leagueId });
  await placeBet(member, snooker, '100');
  expect(await refusalOf(snooker, '210')).toContain('还可派彩 200,000');
  expect(await refusalOf(tennis, '110')).toContain('还可派彩 100,000');

  site.moveClock(DAY_MS);
  await logIn(member, member.name);
  expect((await placeBet(member, snooker, '1400')).bestReturn).toBe('1400000.00');
});

test('the host cannot stake on a real match', async () => {
  const { site, leg } = await bookmaker();
  expect((await (await site.host()).send(BET, betOf([leg]))).data.reason).toBe('hostSupplied');
});

test('tickets come in pages, newest first, and only to their owner', async () => {
  const { site, member, leg } = await bookmaker();
  for (const stake of ['1', '2', '3']) await placeBet(member, [leg], stake);
  const first = await member.call(TICKETS, { pageSize: 2 });
  const second = await member.call(TICKETS, { pageSize: 2, before: first.next });
  expect([...first.tickets, ...second.tickets].map(({ stake }) => stake)).toEqual(['3.00', '2.00', '1.00']);
  expect(second.next).toBeNull();
  expect(await ticketsOf(await site.member())).toEqual([]);
});
