import { describe, expect, it } from 'vitest';
import { Code } from '#contract/core/codes.ts';
import { leagueCalls } from '#contract/league/league.ts';
import { DAY_MS, HOUR_MS } from '#rules/core/duration.ts';
import { deleteMember } from '#server/modules/identity/account/deletion.ts';
import { logIn } from '#tests/support/accounts.ts';
import { flatTotal, league, startLeague, termsOn } from '#tests/support/league.ts';
import { engines } from '#tests/support/site.ts';
import { openSocket } from '#tests/support/socket-client.ts';
import { addMatch, changeMatch, finishMatch } from '#tests/support/sport.ts';

const SET_NAME = 'POST /site/api/v1/user/member/setDisplayName';

describe.each(engines)('league membership on %s', (engine) => {
  it('comes by code, or by registering with icode or rcode, and pays the inviter nothing', async () => {
    const { site, members, code, leagueId, ask } = await startLeague({ engine });
    const [ann, bob] = members;
    await site.advance();
    const joined = [];
    site.app.events.on('leagueJoined', (events) => joined.push(...events.map(({ inviterId }) => inviterId)));

    expect(await site.visitor().call(league('invitation'), { code: ` ${code.toLowerCase()} ` })).toMatchObject({
      name: '办公室杯',
      memberCount: 3,
      inviter: { name: 'ann1' },
      open: true,
    });
    const byLink = await site.member('dee1', { iCode: code });
    await site.member('eve1', { rCode: (await ask(bob, 'detail')).inviteCode });
    const stale = await site.member('fay1', { iCode: 'NOSUCHCODE' });
    await site.advance();
    await Promise.all([1, 2].map(() => byLink.call(league('join'), { code })));

    expect(joined).toEqual([ann.id, bob.id]);
    expect((await byLink.call(league('list'))).leagues).toMatchObject([{ leagueId, balance: '10000.00' }]);
    expect((await stale.call(league('list'))).leagues).toEqual([]);
    expect([await ann.balance(), (await ask(ann, 'detail')).balance]).toEqual(['10000.00', '10000.00']);

    await ask(ann, 'newCode');
    expect((await stale.send(league('join'), { code })).message).toBe('邀请码无效或已失效');
  });

  it('is needed for every call and push about a league, and ends on removal', async () => {
    const { site, members, code, leagueId, ask } = await startLeague({ engine });
    const [ann, bob, cai] = members;
    const topic = `league:${leagueId}`;
    const socket = await openSocket(cai);
    expect((await socket.subscribe(topic)).allowed).toBe(true);
    expect((await bob.send(league('removeMember'), { leagueId, memberId: cai.id })).status).toBe(403);
    await ask(ann, 'removeMember', { memberId: cai.id });
    expect(site.app.hub.readersOf(topic)).toBeUndefined();
    expect((await cai.send(league('join'), { code })).message).toContain('已被移出');

    const tip = { gameId: await addMatch(site), score: [1, 0] };
    const question = { questionId: 1, choices: [0], title: 'Who?', options: ['a', 'b'], closesAtMs: 0 };
    const anyInput = {
      ...termsOn(site),
      ...tip,
      ...question,
      tips: [tip],
      gameIds: [tip.gameId],
      round: '1',
      reminders: 'none',
      leagueId,
      memberId: ann.id,
    };
    const inputOf = (name) => (name === league('addQuestion') ? { ...anyInput, points: 1 } : anyInput);
    const aboutALeague = Object.keys(leagueCalls).filter((name) => 'leagueId' in leagueCalls[name].input.shape);
    expect(aboutALeague).toContain(league('picks'));
    for (const outsider of [cai, await site.member()]) {
      for (const name of aboutALeague)
        expect(await outsider.send(name, inputOf(name)), name).toMatchObject({
          status: 403,
          data: { reason: 'notInLeague' },
        });
      expect((await (await openSocket(outsider)).subscribe(topic)).allowed).toBe(false);
    }
  });

  it('resets nothing by leaving, starts a latecomer level with the last, and passes ownership on', async () => {
    const { site, members, code, ask, bet, table } = await startLeague({ engine });
    const [ann, bob] = members;
    const gameId = await addMatch(site, { prices: flatTotal });
    await bet(bob, gameId, 'under', '400');
    site.moveClock(5 * HOUR_MS);
    await finishMatch(site, gameId, [3, 0]);

    await ask(bob, 'leave');
    expect(await table()).toEqual(['1 ann1 0.00', '1 cai1 0.00']);
    expect(await bob.call(league('join'), { code })).toMatchObject({ balance: '9600.00', score: '-400.00' });
    expect(await (await site.member()).call(league('join'), { code })).toMatchObject({
      balance: '10000.00',
      score: '-400.00',
    });

    await site.db.transaction((trx) => deleteMember(trx, site.app, ann.id));
    expect(await ask(bob, 'detail')).toMatchObject({ isOwner: true, memberCount: 3 });
  });

  it('fixes the terms at the first ticket, and grants everyone the same bankroll and weekly allowance', async () => {
    const terms = { beginDate: '2026-09-02', endDate: '2026-09-15', lateJoin: 'closed' };
    const { site, members, code, leagueId, ask, bet } = await startLeague({ engine, terms });
    const [ann, bob] = members;
    const changed = { ...termsOn(site, terms), leagueId, bankroll: '4000', weekly: '500' };
    const balancesAfter = async (byMs) => {
      await site.advance(byMs);
      await Promise.all(members.map((member) => logIn(member, member.name)));
      return Promise.all(members.map(async (member) => (await ask(member, 'detail')).balance));
    };
    expect((await bob.send(league('update'), changed)).status_code).toBe(Code.accessDenied);
    expect((await ann.send(league('update'), { ...changed, maxPerMatch: '4000' })).data.field).toBe('maxPerMatch');
    const unplayable = { ...changed, bankroll: '100000', maxPerMatch: '9000', minStake: '6000' };
    expect((await ann.send(league('update'), unplayable)).message).toContain('本站的单注上限');
    await ann.call(league('update'), changed);

    expect(await balancesAfter(12 * HOUR_MS - 1)).toEqual(Array(3).fill('0.00'));
    expect(await balancesAfter(1)).toEqual(Array(3).fill('4000.00'));
    expect((await (await site.member()).send(league('join'), { code })).message).toContain('不接受中途加入');
    for (const bankroll of ['5000', '4000', '6000', '4000']) {
      await ann.call(league('update'), { ...changed, bankroll });
      expect(await balancesAfter(0)).toEqual(Array(3).fill(`${bankroll}.00`));
    }
    const gameId = await addMatch(site, { prices: flatTotal });
    await bet(bob, gameId, 'over', '100');
    expect((await ann.send(league('update'), changed)).data.reason).toBe('started');
    await changeMatch(site, gameId, { result: { status: 'void', reason: 'cancelled' } });
    expect(await balancesAfter(7 * DAY_MS)).toEqual(Array(3).fill('4500.00'));
    expect(await balancesAfter(7 * DAY_MS)).toEqual(Array(3).fill('4500.00'));
    expect((await ask(ann, 'detail')).phase).toBe('ended');
  });

  it('keeps a removed leader in the table, marked, and lets the owner hand over', async () => {
    const { site, members, leagueId, ask } = await startLeague({ engine, terms: { mode: 'tipping' } });
    const [ann, bob, cai] = members;
    const gameId = await addMatch(site);
    await ask(ann, 'tip', { gameId, score: [1, 0] });
    await ask(bob, 'tip', { gameId, score: [2, 0] });
    await finishMatch(site, gameId, [2, 0]);
    await ask(ann, 'removeMember', { memberId: bob.id });
    expect((await ask(cai, 'table')).rows.slice(0, 2)).toMatchObject([
      { rank: 1, member: { id: bob.id }, removed: true },
      { rank: 2, member: { id: ann.id }, removed: false, isOwner: true },
    ]);
    expect((await ask(cai, 'rounds')).rounds).toMatchObject([{ winners: [{ id: bob.id }] }]);

    expect((await ann.send(league('handOver'), { leagueId, memberId: bob.id })).status_code).toBe(Code.notFound);
    await ask(ann, 'handOver', { memberId: cai.id });
    expect([(await ask(ann, 'detail')).isOwner, (await ask(cai, 'detail')).isOwner]).toEqual([false, true]);
  });

  it('gives each member a name that no other in the league has, and that is not the host’s', async () => {
    const { site, members, leagueId, code, ask } = await startLeague({ engine });
    const [ann, bob, cai] = members;
    const names = async () => (await ask(cai, 'table')).rows.map(({ member }) => member.name);
    const rename = (member, name) => member.send(league('rename'), { leagueId, name });
    const dee = await site.member();
    await rename(ann, '小明');
    for (const name of ['小 明', 'СAI1', '站长']) expect((await rename(bob, name)).data.field).toBe('name');
    for (const member of [ann, bob, dee]) await member.call(SET_NAME, { displayName: member === ann ? 'Ann' : '小明' });
    await site.advance();
    await dee.call(league('join'), { code });
    expect(await names()).toEqual(['小明', '小明 (2)', 'cai1', '小明 (3)']);

    await ask(ann, 'removeMember', { memberId: dee.id });
    await site.db.transaction((trx) => deleteMember(trx, site.app, dee.id));
    await site.advance();
    expect((await names())[3]).not.toContain('小明');
  });

  it('outlives its last member, who can come back as its owner', async () => {
    const { site, members, code, ask } = await startLeague({ engine, terms: { weekly: '100' } });
    const [ann, bob] = members;
    for (const member of members) await ask(member, 'leave');
    expect((await (await site.member()).send(league('join'), { code })).status_code).toBe(Code.notFound);

    const [former] = (await bob.call(league('former'))).leagues;
    expect(await bob.call(league('join'), { code: former.code })).toMatchObject({ isOwner: true, memberCount: 1 });
    expect(await ann.call(league('join'), { code })).toMatchObject({ isOwner: false, memberCount: 2 });
    await site.advance(7 * DAY_MS);
    await logIn(bob, bob.name);
    expect((await ask(bob, 'detail')).balance).toBe('10100.00');
  });

  it('takes in no account that is deleted while it joins', async () => {
    const { site, members, code, ask } = await startLeague({ engine });
    const [registered, joining] = [await site.member('dee1', { iCode: code }), await site.member()];
    const remove = ({ id }) => site.db.transaction((trx) => deleteMember(trx, site.app, id));
    await remove(registered);
    await Promise.all([joining.send(league('join'), { code }), remove(joining)]);
    await site.advance();
    expect((await ask(members[0], 'detail')).memberCount).toBe(3);
  });
});
