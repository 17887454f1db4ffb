import { describe, expect, it } from 'vitest';
import { Code } from '#contract/core/codes.ts';
import { ChatId } from '#rules/chat/message-ids.ts';
import { HOUR_MS } from '#rules/core/duration.ts';
import { HISTORY, historyOf, openChat, REPORT } from '#tests/support/chat.ts';
import { hostOf, startQuietSite } from '#tests/support/host.ts';
import { flatTotal, startLeague } from '#tests/support/league.ts';
import { engines, startSite } from '#tests/support/site.ts';
import {
  addMatch,
  changeMatch,
  finishMatch,
  firstGoalStep,
  legOf,
  placeBet,
  scriptedMatch,
} from '#tests/support/sport.ts';

async function expectKeptOut(client, rid) {
  const chat = await openChat(client, null);
  const denied = { status_code: Code.accessDenied };
  expect(await chat.request(ChatId.join, { rid })).toMatchObject(denied);
  expect(await chat.request(ChatId.history, { rid })).toMatchObject(denied);
  expect(await client.send(HISTORY, { rid })).toMatchObject(denied);
  expect((await chat.tryToSay({ rid, msg: 'let me in' })).status_code).toBeOneOf([
    Code.accessDenied,
    Code.loginExpired,
  ]);
  expect(await chat.subscribe(`chat room ${rid}`)).toMatchObject({ allowed: false });
  return chat;
}

const letterTitles = async (client) =>
  (await client.call('POST /site/api/v1/site/letter/list', { category: 'notice' })).list.map(({ title }) => title);

describe.each(engines)('rooms on %s', (engine) => {
  it("keeps a league's room from outsiders, the host, and a member who has left", async () => {
    const {
      site,
      members: [ann, bob],
      leagueId,
      ask,
    } = await startLeague({ engine });
    const rid = `league:${leagueId}`;
    const [owner, leaver] = [await openChat(ann, rid), await openChat(bob, rid)];
    const outsider = await site.member();
    const outsiders = [];
    for (const client of [outsider, site.visitor(), await site.host()])
      outsiders.push(await expectKeptOut(client, rid));
    const messageId = await owner.say('for the league');
    expect(await outsider.send(REPORT, { messageId, reason: 'spam' })).toMatchObject({
      status_code: Code.accessDenied,
    });

    await ask(bob, 'leave');
    await owner.say('after bob');
    await expectKeptOut(bob, rid);
    await Promise.all([leaver, ...outsiders].map((chat) => chat.drained()));
    expect(leaver.heard()).toEqual(['for the league']);
    expect(leaver.pushes(ChatId.destroyed)).toEqual([{ rid }]);
    expect(JSON.stringify(outsiders.map(({ received }) => received))).not.toContain('for the league');
    expect(await historyOf(ann, rid)).toEqual(['for the league', 'after bob']);
  });

  it('calls a member by their name in the league, in its room and no other', async () => {
    const { site, members, leagueId, ask } = await startLeague({ engine });
    const [ann, bob] = members;
    const rid = `league:${leagueId}`;
    await ask(bob, 'rename', { name: '三楼老王' });
    const listener = await openChat(ann, rid);
    await (await openChat(bob, rid)).say('here');
    await (await openChat(bob, 'lobby')).say('there');
    await site.advance();
    await listener.drained();
    const senderIn = async (room) => (await ann.call(HISTORY, { rid: room })).list[0].sender.name;
    expect([await senderIn(rid), await senderIn('lobby')]).toEqual(['三楼老王', 'bob1']);
    expect(listener.pushes(ChatId.arrivals)[0].names).toEqual(['ann1', '三楼老王']);
    expect(JSON.stringify(listener.received)).not.toContain('bob1');
  });

  it("shares a member's own ticket, and a league ticket only after kick-off", async () => {
    const {
      site,
      members: [ann, bob],
      bet,
    } = await startLeague({ engine });
    const [early, late] = [
      await addMatch(site, { prices: flatTotal }),
      await addMatch(site, { prices: flatTotal, home: 'Late', kickoffMs: site.clock.now() + 5 * HOUR_MS }),
    ];
    const leg = await legOf(ann, early);
    const own = (await placeBet(ann, [leg])).ticket_id;
    const parlay = (await bet(ann, [early, late], 'over', '100')).ticket_id;
    const [chat, reader] = [await openChat(ann), await openChat(bob)];

    await chat.say({ ticketId: own });
    expect(await reader.tryToSay({ ticketId: own })).toMatchObject({ status_code: Code.notFound });
    expect(reader.pushes(ChatId.send)).toMatchObject([
      { kind: 'ticket', ticket: { ticket_id: own, legs: [{ selectionId: leg.selectionId }] } },
    ]);

    site.moveClock(4 * HOUR_MS);
    expect(await chat.tryToSay({ ticketId: parlay })).toMatchObject({ data: { reason: 'sealed' } });
    site.moveClock(HOUR_MS);
    await chat.say({ ticketId: parlay });
    const latest = async () => (await bob.call(HISTORY, { rid: 'lobby' })).list[0];
    expect((await latest()).ticket.legs).toHaveLength(2);
    await changeMatch(site, late, { result: { status: 'postponed' } });
    expect(await latest()).toMatchObject({ kind: 'ticket', ticket: null });
  });

  it('takes one prediction a member before kick-off, and pushes results and corrections', async () => {
    const site = await startQuietSite({ engine });
    const gameId = await addMatch(site);
    const rid = `match:${gameId}`;
    const [ann, bob] = [await openChat(await site.member(), rid), await openChat(await site.member(), rid)];
    await ann.say({ prediction: [2, 1] });
    expect(await ann.tryToSay({ prediction: [0, 0] })).toMatchObject({ status_code: Code.dataExists });
    site.moveClock(3 * HOUR_MS);
    expect((await bob.tryToSay({ prediction: [0, 0] })).message).toContain('开赛之前');
    expect(bob.pushes(ChatId.prediction)).toMatchObject([{ prediction: [2, 1] }]);

    await finishMatch(site, gameId, [1, 1]);
    await finishMatch(site, gameId, [2, 1]);
    expect((await bob.join(rid)).room).toMatchObject({ title: 'Harbour vs Valley', match: { finalScore: [2, 1] } });
    expect(bob.pushes(ChatId.score)).toEqual([
      { rid, score: [1, 1], isFinal: true },
      { rid, score: [2, 1], isFinal: true },
    ]);
  });

  it("pushes a simulated match's goals, and destroys its room when the match has gone", async () => {
    const site = await startSite({ engine });
    const { gameId, timeline, playTo, playOut } = await scriptedMatch(site, 'FT', (each) => firstGoalStep(each) > 0);
    const rid = `match:${gameId}`;
    const chat = await openChat(await site.member(), rid);
    await chat.say('come on');
    await chat.say({ rid: 'lobby', msg: 'stays' });
    await playTo(firstGoalStep(timeline));
    await chat.drained();
    expect(chat.pushes(ChatId.score)).toEqual([
      { rid, score: timeline.states[firstGoalStep(timeline)].score, isFinal: false },
    ]);

    await playOut();
    await site.advance(3 * HOUR_MS);
    await site.advance();
    expect(await chat.request(ChatId.join, { rid })).toMatchObject({ status_code: Code.notFound });
    expect(chat.pushes(ChatId.destroyed)).toEqual([{ rid }]);
    expect(await site.db.query.selectFrom('chatMessages').select('text').execute()).toEqual([{ text: 'stays' }]);
  });

  it('keeps a support room between one member and the host, and tells each side', async () => {
    const site = await startQuietSite({ engine });
    const [ann, host] = [await site.member('ann1'), await hostOf(site)];
    const rid = `support:${ann.id}`;
    for (const client of [await site.member(), site.visitor()]) await expectKeptOut(client, rid);
    const [asker, handler] = [await openChat(ann, rid), await openChat(host)];
    await asker.say('help');
    await asker.say('please');
    await handler.drained();
    expect(handler.pushes(ChatId.notification)).toEqual([{ kind: 'support' }, { kind: 'support' }]);
    expect(await letterTitles(host)).toEqual(['有新的客服消息']);
    const waiting = async () => (await host.do('support/list', { onlyWaiting: true })).threads;
    expect(await waiting()).toMatchObject([{ member: { name: 'ann1' }, last: { msg: 'please' }, isWaiting: true }]);

    await handler.say({ rid, msg: 'here' });
    expect([await waiting(), await letterTitles(ann)]).toEqual([[], ['站长回复了您']]);
    await asker.say('thanks');
    expect(asker.heard()).toEqual(['help', 'please', 'here', 'thanks']);
    expect(asker.pushes(ChatId.notification)).toEqual([]);
    await host.do('support/resolve', { memberId: ann.id });
    expect((await host.do('support/list')).threads).toMatchObject([{ isWaiting: false }]);
    expect((await host.do('log/list')).entries.map(({ action }) => action)).toEqual([
      'support.resolve',
      'support.answer',
    ]);
  });
});
