import { describe, expect, it } from 'vitest';
import { Code } from '#contract/core/codes.ts';
import { accessSettings } from '#contract/identity/access.ts';
import { ChatId } from '#rules/chat/message-ids.ts';
import { range } from '#rules/core/collections.ts';
import { DAY_MS, MINUTE_MS } from '#rules/core/duration.ts';
import { HISTORY, historyOf, openChat } from '#tests/support/chat.ts';
import { PASSWORD } from '#tests/support/client.ts';
import { hostOf, startQuietSite } from '#tests/support/host.ts';
import { engines } from '#tests/support/site.ts';

const numbers = (from, to) => range(to - from).map((n) => String(from + n));

describe.each(engines)('chat on %s', (engine) => {
  it('brings a message to its room alone, guests included, as it was typed', async () => {
    const site = await startQuietSite({ engine });
    const ann = await site.member('ann1');
    const [speaker, guest, elsewhere] = [
      await openChat(ann),
      await openChat(site.visitor()),
      await openChat(site.visitor(), 'table:baccarat'),
    ];
    const id = await speaker.say('  <b>你好</b> https://example.com ');
    await Promise.all([guest.drained(), elsewhere.drained()]);
    const expected = [
      {
        id,
        rid: 'lobby',
        kind: 'text',
        msg: '<b>你好</b> https://example.com',
        sender: { id: ann.id, name: 'ann1', isHost: false },
      },
    ];
    expect(guest.pushes(ChatId.send)).toMatchObject(expected);
    expect(speaker.pushes(ChatId.send)).toMatchObject(expected);
    expect(elsewhere.heard()).toEqual([]);
    expect(await guest.tryToSay('hello')).toMatchObject({ status_code: Code.loginExpired });
  });

  it('pages history by 15, by number or by key, and filters it', async () => {
    const site = await startQuietSite({ engine });
    const [ann, bob] = [await site.member(), await site.member()];
    const chat = await openChat(ann);
    const ids = [];
    for (const n of numbers(0, 32)) {
      ids.push(await chat.say(n));
      site.moveClock(1000);
    }
    expect(await historyOf(site.visitor())).toEqual(numbers(17, 32));
    expect(await historyOf(bob, 'lobby', { pageNum: 2 })).toEqual(numbers(2, 17));
    expect(await chat.accepted(ChatId.history, { rid: 'lobby', beforeId: ids[2] })).toMatchObject({
      list: [{ msg: '1' }, { msg: '0' }],
      hasMore: false,
    });
    const endTime = site.clock.now() - 2000;
    expect(await historyOf(bob, 'lobby', { beginTime: endTime - 1000, endTime })).toEqual(['29', '30']);

    await (await openChat(bob)).say({ sticker: 'goal', msg: 'mine' });
    expect(await historyOf(ann, 'lobby', { category: 2 })).toEqual(['mine']);
    expect(await historyOf(bob, 'lobby', { categoryType: 1 })).toEqual(['mine']);
    await chat.drained();
    expect(chat.pushes(ChatId.sticker)).toMatchObject([{ kind: 'sticker', sticker: 'goal' }]);

    const back = await chat.join('lobby', { fromId: ids[3] });
    expect(back.list.map(({ msg }) => msg).reverse()).toEqual([...numbers(3, 32), 'mine']);
    expect(back.hasMore).toBe(true);
  });

  it('stores a message once when it is sent on several sockets under one key', async () => {
    const site = await startQuietSite({ engine });
    const ann = await site.member();
    const tabs = await Promise.all(range(4).map(() => openChat(ann)));
    const ids = await Promise.all(tabs.map((tab) => tab.say({ msg: 'once', key: 'k' })));
    expect(new Set(ids).size).toBe(1);
    await tabs[0].drained();
    expect([tabs[0].heard(), await historyOf(ann)]).toEqual([['once'], ['once']]);
  });

  it('forgets messages and their rooms after 90 days', async () => {
    const site = await startQuietSite({ engine });
    await (await openChat(await site.member())).say('old');
    await site.advance(89 * DAY_MS);
    expect(await historyOf(site.visitor())).toEqual(['old']);
    await site.advance(2 * DAY_MS);
    for (const table of ['chatMessages', 'chatRooms'])
      expect(await site.db.query.selectFrom(table).selectAll().execute()).toEqual([]);
  });

  it("exports a member's messages, and erases them with the account", async () => {
    const site = await startQuietSite({ engine });
    const [ann, host] = [await site.member(), await hostOf(site)];
    const [chat, reader] = [await openChat(ann), await openChat(host)];
    await chat.say('in public');
    await chat.say({ rid: `support:${ann.id}`, msg: 'in private' });
    await reader.say({ rid: `support:${ann.id}`, msg: 'an answer' });
    expect(await (await ann.fetch('GET /site/api/v1/user/member/export')).text()).toMatch(/in public.*in private/s);

    await ann.call('POST /site/api/v1/user/member/delete', { loginPassword: PASSWORD });
    expect(await site.db.query.selectFrom('chatMessages').selectAll().execute()).toEqual([]);
    expect(JSON.stringify(await site.db.query.selectFrom('events').selectAll().execute())).not.toContain('in public');
    await expect.poll(() => reader.pushes(ChatId.blocked)).toEqual([{ memberId: ann.id }]);
    expect((await host.do('support/list')).threads).toEqual([]);
  });
});

it('takes the cookie as the login, and hands the page no token', async () => {
  const site = await startQuietSite();
  const ann = await site.member();
  const jwt = await ann.call('POST /site/api/v1/user/member/jwt');
  expect(jwt).toEqual({ token: '', body: '' });
  expect(await (await openChat(ann, null)).accepted(ChatId.login, jwt)).toEqual({
    rules: { status: 'open', minVipGrade: 0 },
    speaker: { isHost: false, vipGrade: 0, isBlocked: false, mutedUntilMs: null, reason: null },
  });
  const guest = await openChat(site.visitor(), null);
  expect(await guest.request(ChatId.login, { token: ann.cookies.get('login') })).toMatchObject({
    status_code: Code.loginExpired,
  });
  expect(await guest.accepted(ChatId.guestLogin, {})).toMatchObject({ speaker: null });
});

it('names the cause of what it refuses, and stores none of it', async () => {
  const site = await startQuietSite();
  const ann = await site.member();
  const chat = await openChat(ann);
  const refusals = [
    [' \n\u200b ', '内容不能为空'],
    ['字'.repeat(501), '最多 500 个字'],
    ['转到 4111 1111 1111 1111', '卡号'],
    ['a\0', '无效字符'],
    [{ sticker: 'nothing' }, 'sticker'],
    [{ sticker: 'goal', ticketId: 1 }, '只能带一个'],
    [{ prediction: [1, 0] }, '比赛的聊天室'],
    ...['match:999', 'match:01', 'table:blackjack', 'table:none', 'hall'].map((rid) => [
      { rid, msg: 'hi' },
      '没有这个聊天室',
    ]),
  ];
  for (const [content, cause] of refusals) expect((await chat.tryToSay(content)).message).toContain(cause);
  expect(await ann.send(HISTORY, { rid: 'lobby', pageSize: 51 })).toMatchObject({ status_code: Code.invalidParameter });
  await chat.say('字'.repeat(500));
  await chat.join(null);
  expect((await chat.tryToSay('nowhere')).message).toBe('请先进入聊天室');
  await site.configure(accessSettings, { maintenance: true });
  expect(await chat.tryToSay({ rid: 'lobby', msg: 'late' })).toMatchObject({ status_code: Code.maintenance });
  expect(await site.db.query.selectFrom('chatMessages').select('id').execute()).toHaveLength(1);
});

it('lets a member in a browse-only region read, and not speak', async () => {
  const site = await startQuietSite({ env: { CHOUMA_TRUSTED_PROXIES: '127.0.0.1' } });
  const chat = await openChat(await site.member(), 'lobby', { 'x-country': 'SG' });
  await site.configure(accessSettings, { countryHeader: 'x-country', browseOnlyRegions: ['SG'] });
  expect(await chat.tryToSay('hi')).toMatchObject({ status_code: Code.regionWarning });
  expect(await chat.join('lobby')).toMatchObject({ list: [] });
});

it('takes 20 messages a minute from a member, and still confirms a retry', async () => {
  const site = await startQuietSite({ env: { CHOUMA_RATE_LIMIT_SCALE: '1' } });
  const ann = await site.member();
  const [chat, otherTab] = [await openChat(ann), await openChat(ann)];
  for (const n of numbers(0, 20)) await chat.say({ msg: n, key: n });
  expect(await otherTab.tryToSay('more')).toMatchObject({ status_code: Code.tooFrequent });
  expect(await otherTab.tryToSay({ msg: '19', key: '19' })).toMatchObject({ status_code: Code.success });
  await (await openChat(await site.member())).say('another member');
  site.moveClock(MINUTE_MS);
  await chat.say('later');
  expect(await historyOf(ann, 'lobby', { pageSize: 3 })).toEqual(['19', 'another member', 'later']);
});

it('announces arrivals together, once for each member, and no guests', async () => {
  const site = await startQuietSite();
  const guest = await openChat(site.visitor());
  for (const name of ['ann1', 'bob1', 'cai1', 'dan1']) await (await openChat(await site.member(name))).join('lobby');
  await site.advance();
  await site.advance();
  await guest.drained();
  expect(guest.pushes(ChatId.arrivals)).toMatchObject([{ rid: 'lobby', names: ['bob1', 'cai1', 'dan1'], count: 4 }]);
});

it('ends the socket of a member who logs out or is frozen', async () => {
  const site = await startQuietSite();
  const [ann, bob, host] = [await site.member(), await site.member(), await hostOf(site)];
  const [leaving, frozen] = [await openChat(ann), await openChat(bob)];
  await ann.call('POST /site/api/v1/user/logout');
  expect(await leaving.closed).toBe(4001);
  await frozen.say('still here');
  await host.do('members/freeze', { memberId: bob.id, frozen: true, reason: '多个账号' });
  expect(await frozen.closed).toBe(4001);
  expect(await (await openChat(bob)).tryToSay('back')).toMatchObject({ status_code: Code.loginExpired });
});
