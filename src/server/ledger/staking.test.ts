import { describe, expect, it } from 'vitest';
import { Code } from '#contract/core/codes.ts';
import { range } from '#rules/core/collections.ts';
import { auditSite } from '#server/audit.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { engines, startSite } from '#tests/support/site.ts';
import { post, readBalances } from './books.ts';
import { Staking } from './staking.ts';
import { lockWagers, settleWagers } from './wagers.ts';

const draftOf = (request) => {
  if (request.bug) throw new Error('bug');
  return { venue: 'QP', game: 'test', account: 'wallet', expectedLossMilliFen: 0, detail: {}, ...request };
};

describe.each(engines)('staking on %s', (engine) => {
  async function setUp() {
    // The made-up game has no results for its venue's auditor to check.
    const site = await startSite({ engine, audit: false });
    const { id } = await site.member();
    const settle = (wagerId, returnFen) =>
      site.db.transaction(async (trx) => {
        const [wager] = await lockWagers(trx, [wagerId]);
        return (await settleWagers(trx, [{ wager, state: 'settled', returnFen, turnoverFen: 0 }], 0))[0];
      });
    const move = (key, to, amountFen) =>
      site.db.transaction((trx) =>
        post(trx, [{ key, memberId: id, kind: 'transfer', from: 'wallet', to, amountFen }], 0),
      );
    const balances = async () => Object.fromEntries(await readBalances(site.db, id));
    return {
      site,
      id,
      settle,
      move,
      balances,
      stake: site.app.staking.placer({ read: async () => draftOf }),
    };
  }

  it('accepts only what the balance covers, across two venues at once', async () => {
    const { site, id, stake, balances } = await setUp();
    const handlers = [stake, site.app.staking.placer({ read: async () => draftOf })];
    const results = await Promise.allSettled(range(50).map((n) => handlers[n % 2](id, `k${n}`, { riskFen: 100_000 })));
    expect(results.filter(({ status }) => status === 'fulfilled')).toHaveLength(10);
    expect(await balances()).toEqual({ wallet: 0 });
  });

  it('acts once on a retried key, and refuses that key with another body', async () => {
    const { id, stake, balances } = await setUp();
    const wagers = await Promise.all(range(5).map(() => stake(id, 'k', { riskFen: 100 })));
    expect(new Set(wagers.map((wager) => wager.id)).size).toBe(1);
    await expect(stake(id, 'k', { riskFen: 200 })).rejects.toMatchObject({ code: Code.dataExists });
    expect(await balances()).toEqual({ wallet: 999_900 });
  });

  it('lets neither a gate nor a bug in one stake fail its group', async () => {
    const { site, id } = await setUp();
    const [gated, buggy] = [await site.member(), await site.member()];
    const gate =
      async () =>
      ({ member }) => {
        if (member.id === gated.id) throw new Refusal(Code.accessDenied);
      };
    const stake = new Staking(site.app, { gates: [gate], hooks: [] }).placer({ read: async () => draftOf });
    const results = await Promise.allSettled([
      stake(id, 'k', { riskFen: 100 }),
      stake(gated.id, 'k', { riskFen: 100 }),
      stake(buggy.id, 'k', { bug: true }),
    ]);
    expect(results.map(({ value, reason }) => value?.riskFen ?? reason.code ?? reason.message)).toEqual([
      100,
      Code.accessDenied,
      'bug',
    ]);
  });

  it('names the caller of a write that fails for one stake of a group', async () => {
    const { site, id } = await setUp();
    const other = await site.member();
    async function writeTwice({ trx }, placed) {
      const row = { name: 'twice', eventId: 0 };
      if (placed.some(({ wager }) => wager.memberId === other.id)) await trx.insertRows('eventCursors', [row, row]);
    }
    const stake = site.app.staking.placer({ read: async () => draftOf, write: writeTwice });
    const [fine, failed] = await Promise.allSettled([id, other.id].map((each) => stake(each, 'k', { riskFen: 100 })));
    expect(fine.value.riskFen).toBe(100);
    expect(failed.reason.stack).toMatch(/in insert into "eventCursors".*writeTwice/s);
  });

  it('neither accepts nor refuses a stake on what it last saw of the member', async () => {
    const { site, id, stake, balances } = await setUp();
    const other = await startSite({ storage: site.storage, audit: false });
    const transfer = (key, from, to) =>
      other.db.transaction((trx) =>
        post(trx, [{ key, memberId: id, kind: 'transfer', from, to, amountFen: 999_900 }], 0),
      );
    await stake(id, 'a', { riskFen: 100 });

    await transfer('out', 'wallet', 'card');
    await expect(stake(id, 'b', { riskFen: 100 })).rejects.toMatchObject({ data: { reason: 'insufficientFunds' } });
    await transfer('back', 'card', 'wallet');
    await stake(id, 'c', { riskFen: 100 });

    await site.db.transaction(({ query }) => query.updateTable('members').set({ frozenReason: 'test' }).execute());
    await expect(stake(id, 'd', { riskFen: 100 })).rejects.toMatchObject({ data: { reason: 'frozen' } });
    expect(await balances()).toEqual({ wallet: 999_800, card: 0 });
  });

  it('brings only the shortfall into a venue wallet', async () => {
    const { id, stake, move, balances } = await setUp();
    await move('in', 'venue:QP', 300);
    await stake(id, 'k', { riskFen: 1000, account: 'venue:QP' });
    expect(await balances()).toEqual({ wallet: 999_000, 'venue:QP': 0 });
  });

  it('recovers a correction from wallet, venues and card, and nets the shortfall later', async () => {
    const { id, stake, settle, move, balances } = await setUp();
    const won = await stake(id, 'a', { riskFen: 500_000 });
    await settle(won.id, 1_000_000);
    await move('venue', 'venue:ZR', 200_000);
    await move('card', 'card', 100_000);
    await stake(id, 'b', { riskFen: 900_000 });

    expect(await settle(won.id, 0)).toMatchObject({ returnFen: 0, paidFen: 400_000 });
    expect(await balances()).toEqual({ wallet: 0, 'venue:ZR': 0, card: 0 });
    expect(await settle(won.id, 1_000_000)).toMatchObject({ paidFen: 1_000_000 });
    expect((await balances()).wallet).toBe(600_000);
  });

  it('posts a key once', async () => {
    const { move, balances } = await setUp();
    await Promise.all(range(5).map(() => move('same', 'card', 100)));
    expect(await balances()).toEqual({ wallet: 999_900, card: 100 });
  });

  it('has an audit that finds a changed balance and a changed wager', async () => {
    const { site, id, stake } = await setUp();
    await stake(id, 'k', { riskFen: 100 });
    await site.db.transaction(async ({ query }) => {
      await query.updateTable('balances').set({ balanceFen: 1 }).execute();
      await query.updateTable('wagers').set({ riskFen: 5 }).execute();
    });
    expect((await auditSite(site.db)).problems).toEqual(
      expect.arrayContaining([
        'Member 1, wallet: the balance is 0.01 but the postings give 9999.00.',
        'Wager 1: its postings do not match its risk and return.',
      ]),
    );
  });
});
