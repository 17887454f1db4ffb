import ICAL from 'ical.js';
import { describe, expect, it } from 'vitest';
import { Code } from '#contract/core/codes.ts';
import { range } from '#rules/core/collections.ts';
import { DAY_MS, HOUR_MS } from '#rules/core/duration.ts';
import { presets } from '#rules/league/presets.ts';
import { auditSite } from '#server/audit.ts';
import { flatTotal, league, startLeague, termsOn } from '#tests/support/league.ts';
import { engines } from '#tests/support/site.ts';
import { addMatch, finishMatch, gameOf, storeMatches } from '#tests/support/sport.ts';

const tipping = { mode: 'tipping' };
const inHours = (site, hours) => ({ kickoffMs: site.clock.now() + hours * HOUR_MS });
const lettersTo = async (site, { id }) =>
  (await site.db.query.selectFrom('letters').select('content').where('memberId', '=', id).execute())
    .map(({ content }) => JSON.parse(content).title.messageKey?.split('.').at(-1))
    .filter((key) => /^(reminder|ended|again)Title$/.test(key));
const startBreak = (site, { id }) =>
  site.db.transaction((trx) =>
    trx.updateRows('members', ['id'], [{ id, breakUntilMs: site.clock.now() + 9 * DAY_MS }]),
  );

describe.each(engines)('pools on %s', (engine) => {
  it('save many tips or none, list more than 100 matches, and copy tips to the leagues that can take them', async () => {
    const { site, members, leagueId, ask } = await startLeague({ engine, terms: tipping });
    const [ann] = members;
    const gameIds = await storeMatches(site.app, [inHours(site, 1), ...range(120).map(() => ({}))]);
    const tips = gameIds.map((gameId) => ({ gameId, score: [3, 1] }));
    const create = async (terms) => (await ann.call(league('create'), termsOn(site, terms))).leagueId;
    const [byMargin, byWinner] = [await create({ mode: 'margin' }), await create({ mode: 'winner' })];
    await create({ mode: 'bankroll' });
    const tipsIn = async (id) => (await ann.call(league('matches'), { leagueId: id })).matches.map(({ tip }) => tip);

    site.moveClock(HOUR_MS);
    expect((await ann.send(league('tips'), { leagueId, tips })).data).toEqual({ reason: 'closed', gameId: gameIds[0] });
    expect(await tipsIn(leagueId)).toEqual(Array(120).fill(null));
    const { leagueIds } = await ask(ann, 'tips', { tips: tips.slice(1), everywhere: true });
    expect(leagueIds.toSorted()).toEqual([leagueId, byMargin, byWinner]);
    expect(await tipsIn(leagueId)).toEqual(Array(120).fill([3, 1]));
    expect([(await tipsIn(byMargin))[0], (await tipsIn(byWinner))[0]]).toEqual([
      [2, 0],
      [1, 0],
    ]);

    const back = { leagueId: byWinner, tips: [{ gameId: gameIds[1], score: [0, 1] }], everywhere: true };
    expect(await ann.call(league('tips'), back)).toEqual({ leagueIds: [byWinner] });
  });

  it('let a tip be withdrawn until kick-off, from each league that it was copied to', async () => {
    const { site, members, leagueId, ask } = await startLeague({ engine, terms: { ...tipping, jokers: 1 } });
    const [ann, bob] = members;
    const gameIds = await storeMatches(site.app, [inHours(site, 1), inHours(site, 3), inHours(site, 4)]);
    const other = await ann.call(league('create'), termsOn(site, { mode: 'winner' }));
    const tipped = async (member, id) =>
      (await member.call(league('sheet'), { leagueId: id })).matches.map(({ tip }) => tip !== null);
    for (const member of [ann, bob])
      await ask(member, 'tips', { tips: gameIds.map((gameId) => ({ gameId, score: [1, 0] })), everywhere: true });

    site.moveClock(HOUR_MS);
    const late = await ann.send(league('withdrawTips'), { leagueId, gameIds });
    expect(late.data).toEqual({ reason: 'closed', gameId: gameIds[0] });
    await ask(ann, 'withdrawTips', { gameIds: [gameIds[1]] });
    await ask(ann, 'withdrawTips', { gameIds: [gameIds[2]], everywhere: true });
    expect(await tipped(ann, leagueId)).toEqual([true, false, false]);
    expect(await tipped(ann, other.leagueId)).toEqual([true, true, false]);
    expect(await tipped(bob, leagueId)).toEqual([true, true, true]);
    expect((await ask(ann, 'status')).due.unpicked).toBe(2);
  });

  it('play a group that is numbered by the day in three rounds, once all of its matches are known', async () => {
    const { site, members, ask } = await startLeague({ engine, terms: tipping });
    const [ann] = members;
    const rows = ['AB', 'CD', 'AC', 'BD', 'AD', 'BC'].map(([home, away], day) => ({
      home: `Team ${home}`,
      away: `Team ${away}`,
      group: 'A',
      stage: 'group',
      round: `Matchday ${day + 1}`,
      ...inHours(site, day < 2 ? 1 : 24 * day),
    }));
    const [first, second] = await storeMatches(site.app, rows.slice(0, 2));
    await ask(ann, 'tips', { tips: [first, second].map((gameId) => ({ gameId, score: [1, 0] })) });
    await finishMatch(site, first, [1, 0]);
    await storeMatches(site.app, rows.slice(2));
    await finishMatch(site, second, [2, 0]);

    const { rounds } = await ask(ann, 'sheet');
    expect(rounds.map(({ shortName, unpicked }) => `${shortName} ${unpicked}`)).toEqual([
      '小组赛 第1轮 0',
      '小组赛 第2轮 2',
      '小组赛 第3轮 2',
    ]);
    expect((await ask(ann, 'rounds')).rounds).toMatchObject([{ shortName: '小组赛 第1轮', score: '6' }]);
  });

  it('move a joker until its match kicks off, and show a default tip as such', async () => {
    const terms = { ...tipping, jokers: 1, defaultTip: 'draw' };
    const { site, members, leagueId, ask, table } = await startLeague({ engine, terms });
    const [ann, bob] = members;
    const [early, late] = await storeMatches(
      site.app,
      [1, 3].map((hours) => ({ round: '1', ...inHours(site, hours) })),
    );
    const joker = (gameId) => ann.send(league('tip'), { leagueId, gameId, score: [1, 1], joker: true });
    await joker(late);
    await joker(early);
    expect((await ask(ann, 'sheet')).matches.map(({ tip }) => tip.joker)).toEqual([true, false]);
    site.moveClock(HOUR_MS);
    expect((await joker(late)).message).toContain('每轮只有 1 张加倍卡');

    const given = { picked: false, tip: { score: [1, 1], isDefault: true } };
    expect((await ask(bob, 'grid')).me.cells).toMatchObject([given, { picked: false, tip: null }]);
    await finishMatch(site, early, [1, 1]);
    expect(await table()).toEqual(['1 ann1 8', '2 bob1 4', '2 cai1 4']);
    expect((await ask(bob, 'grid')).me).toMatchObject({ played: 0, roundScore: '4', cells: [given, {}] });
  });

  it('show the grid with its split and movement, and tell the story of a round', async () => {
    const { site, members, ask } = await startLeague({ engine, terms: tipping });
    const [ann, bob, cai] = members;
    const [first, second] = await storeMatches(
      site.app,
      [1, 2].map((round) => ({ round: String(round), ...inHours(site, 3 * round) })),
    );
    const tip = (member, a, b) =>
      ask(member, 'tips', {
        tips: [
          { gameId: first, score: a },
          { gameId: second, score: b },
        ],
      });
    await tip(ann, [2, 0], [1, 0]);
    await tip(bob, [1, 0], [1, 0]);
    await tip(cai, [0, 1], [0, 2]);
    await finishMatch(site, first, [1, 0]);
    const { round } = (await ask(ann, 'sheet')).rounds[1];
    expect((await ask(ann, 'grid', { round })).matches).toMatchObject([{ pickCount: 3, split: null }]);

    await finishMatch(site, second, [0, 2]);
    const { rows, matches, rounds } = await ask(ann, 'grid');
    expect(matches).toMatchObject([{ result: [0, 2], split: { home: 2, draw: 0, away: 1 } }]);
    const lines = (grid) =>
      grid.map((row) => `${row.rank} ${row.member.name} ${row.score} ${row.roundScore} ${row.movement}`);
    expect(lines(rows)).toEqual(['1 bob1 4 0 0', '1 cai1 4 4 2', '3 ann1 2 0 -1']);
    expect(lines((await ask(ann, 'grid', { round: rounds[0].round })).rows)).toEqual([
      '1 bob1 4 4 0',
      '2 ann1 2 2 0',
      '3 cai1 0 0 0',
    ]);
    expect(await ask(ann, 'story', { round })).toMatchObject({
      winners: [{ id: cai.id }],
      climb: { member: { id: cai.id }, places: 2, rank: 1 },
      boldest: { members: [{ id: cai.id }], match: 'Harbour vs Valley', pick: '0-2' },
    });
    const { tips } = await ask(ann, 'expectation');
    expect(tips).toMatchObject({ count: 6, right: 3 });
    expect(tips.expectedRight).toBeGreaterThan(1);
  });

  it("show a bankroll league's tickets in the grid, and its total against expectation", async () => {
    const { site, members, ask, bet } = await startLeague({ engine });
    const [ann, bob] = members;
    const [early, late] = await storeMatches(
      site.app,
      [2, 4].map((hours) => ({ round: '1', prices: flatTotal, ...inHours(site, hours) })),
    );
    await site.app.events.catchUp();
    const single = await bet(bob, early, 'over', '100');
    await bet(bob, [early, late], 'over', '100');
    const bobsCells = async () => (await ask(ann, 'grid')).rows.find(({ member }) => member.id === bob.id).cells;
    expect(await bobsCells()).toEqual(Array(2).fill({ picked: true, tip: null, ticketIds: [] }));

    await finishMatch(site, early, [3, 0]);
    expect((await bobsCells()).map(({ ticketIds }) => ticketIds)).toEqual([[single.ticket_id], []]);
    const { tickets, round } = await ask(ann, 'grid');
    expect(tickets).toMatchObject([{ ticket_id: single.ticket_id }]);
    expect((await ask(ann, 'story', { round })).boldest).toMatchObject({ members: [{ id: bob.id }] });
    expect((await ask(ann, 'expectation')).tickets).toEqual({
      count: 1,
      staked: '100.00',
      net: '90.00',
      expectedNet: '-5.00',
    });
  });

  it("keep answers to the owner's question hidden until it closes, and show each marking", async () => {
    const { site, members, leagueId, ask, table } = await startLeague({ engine, terms: tipping });
    const [ann, bob, cai] = members;
    const asked = { title: '最佳射手？', options: ['甲', '乙'], points: 5, closesAtMs: site.clock.now() + HOUR_MS };
    expect((await bob.send(league('addQuestion'), { leagueId, ...asked })).status_code).toBe(Code.accessDenied);
    const { questionId } = await ask(ann, 'addQuestion', asked);
    const choose = (member, path, choices) => member.send(league(path), { leagueId, questionId, choices });
    await choose(bob, 'answer', [0]);
    await choose(cai, 'answer', [1]);
    for (const choices of [[2], [0, 1]]) expect((await choose(ann, 'answer', choices)).data.field).toBe('choices');
    expect((await choose(ann, 'markQuestion', [0])).message).toContain('截止之后');
    expect((await ask(ann, 'questions')).questions).toMatchObject([
      { answerCount: 2, options: Array(2).fill({ count: 0, members: [] }) },
    ]);
    expect(await (await ann.fetch('GET /game/api/v1/league/export', { leagueId })).text()).not.toContain('bob1');

    site.moveClock(HOUR_MS);
    expect((await choose(ann, 'answer', [0])).data.reason).toBe('closed');
    await choose(ann, 'markQuestion', [0]);
    await choose(ann, 'markQuestion', [1]);
    expect(await table()).toEqual(['1 cai1 5', '2 ann1 0', '2 bob1 0']);
    expect((await ask(bob, 'questions')).questions).toMatchObject([
      {
        marked: { by: { id: ann.id }, times: 2 },
        options: [{ right: false }, { right: true, members: [{ id: cai.id }] }],
      },
    ]);
  });

  it('remind once a round, and only those who owe picks, want it and are not on a break', async () => {
    const { site, members, code, ask } = await startLeague({ engine, terms: tipping });
    const [done, owing, unwilling] = members;
    const resting = await site.member();
    await resting.call(league('join'), { code });
    await startBreak(site, resting);
    await ask(unwilling, 'reminders', { reminders: 'none' });
    const gameIds = await storeMatches(
      site.app,
      [13, 20].map((hours) => ({ round: '1', ...inHours(site, hours) })),
    );
    await ask(done, 'tips', { tips: gameIds.map((gameId) => ({ gameId, score: [1, 0] })) });
    await ask(owing, 'tip', { gameId: gameIds[0], score: [1, 0] });
    const counts = () =>
      Promise.all([...members, resting].map(async (member) => (await lettersTo(site, member)).length));

    await site.advance();
    expect(await counts()).toEqual([0, 0, 0, 0]);
    expect((await ask(done, 'missing')).members.map(({ unpicked }) => unpicked)).toEqual([1, 2, 2]);
    expect((await owing.call(league('overview'))).leagues).toMatchObject([
      { rank: null, due: { name: '第1轮', unpicked: 1, closesAtMs: inHours(site, 20).kickoffMs } },
    ]);
    await site.advance(HOUR_MS);
    await site.advance(8 * HOUR_MS);
    expect(await counts()).toEqual([0, 1, 0, 0]);
  });

  it('end with winners, and play again with the same members', async () => {
    const { site, members, leagueId, ask, pass } = await startLeague({
      engine,
      terms: { ...tipping, endDate: '2026-09-01' },
    });
    const [ann, bob, cai] = members;
    const winners = [];
    site.app.events.on('leagueWon', (events) => winners.push(...events.map(({ memberId }) => memberId)));
    const gameId = await addMatch(site);
    await ask(ann, 'tip', { gameId, score: [1, 0] });
    await ask(bob, 'tip', { gameId, score: [2, 0] });
    await ask(cai, 'leave');
    const again = (member) => member.send(league('create'), termsOn(site, { ...tipping, againOf: leagueId }));
    expect((await again(ann)).message).toContain('赛季结束后');

    await pass(DAY_MS);
    expect(await ask(ann, 'detail')).toMatchObject({ phase: 'ended', closed: false });
    await finishMatch(site, gameId, [2, 0]);
    await site.advance();
    expect(winners).toEqual([bob.id]);
    expect((await again(bob)).status_code).toBe(Code.accessDenied);
    const next = (await again(ann)).data;
    expect(await bob.call(league('detail'), { leagueId: next.leagueId })).toMatchObject({ memberCount: 2, score: '0' });
    expect((await again(ann)).message).toContain('已经开始了下一季');
    expect(await lettersTo(site, bob)).toEqual(['endedTitle', 'againTitle']);
  });
});

it('takes its dates from the competition, takes tips before it starts, and keeps its terms open until one locks', async () => {
  const { site, members } = await startLeague();
  const [ann] = members;
  const [first] = await storeMatches(site.app, [inHours(site, 14), inHours(site, 120)]);
  await site.app.events.catchUp();
  const input = { ...presets.classic, name: '杯', competitionIds: [(await gameOf(ann, first)).leagueId] };
  const { leagueId, ...made } = await ann.call(league('create'), input);
  expect(made).toMatchObject({ beginDate: '2026-09-02', endDate: '2026-09-06', phase: 'upcoming' });
  await ann.call(league('tip'), { leagueId, gameId: first, score: [3, 1] });

  site.moveClock(13 * HOUR_MS);
  await ann.call(league('update'), { ...input, leagueId, mode: 'winner' });
  expect((await ann.call(league('matches'), { leagueId })).matches[0].tip).toEqual([1, 0]);
  site.moveClock(HOUR_MS);
  expect((await ann.send(league('update'), { ...input, leagueId })).data.reason).toBe('started');
  expect((await ann.call(league('detail'), { leagueId })).editable).toBe(false);
});

it('tips basketball by its margin, and takes no draw', async () => {
  const { site, members, leagueId, ask, table } = await startLeague({ terms: { mode: 'margin', closeMargin: 5 } });
  const gameId = await addMatch(site, { gameType: 'BK' });
  expect((await members[0].send(league('tip'), { leagueId, gameId, score: [0, 0] })).message).toContain('没有和局');
  for (const [index, score] of [
    [108, 100],
    [13, 0],
    [14, 0],
  ].entries())
    await ask(members[index], 'tip', { gameId, score });
  await finishMatch(site, gameId, [98, 90]);
  expect(await table()).toEqual(['1 ann1 4', '2 bob1 3', '3 cai1 2']);
});

it('has a private calendar with alarms for unpicked matches, until a break or until it is revoked', async () => {
  const { site, members, ask } = await startLeague({ terms: tipping });
  const [ann, bob] = members;
  const [picked] = await storeMatches(site.app, [inHours(site, 5), { home: 'A, B; C', ...inHours(site, 6) }]);
  await ask(ann, 'tip', { gameId: picked, score: [1, 0] });
  const { url } = await ask(ann, 'calendar');
  const events = async () =>
    new ICAL.Component(ICAL.parse(await (await fetch(url)).text()))
      .getAllSubcomponents('vevent')
      .map((event) => [
        event.getFirstPropertyValue('summary'),
        event.getFirstPropertyValue('dtstart').toJSDate().getTime(),
        event.getAllSubcomponents('valarm').map((alarm) => alarm.getFirstPropertyValue('trigger').toSeconds()),
      ]);
  expect(await events()).toEqual([
    ['Harbour vs Valley', inHours(site, 5).kickoffMs, []],
    ['A, B; C vs Valley', inHours(site, 6).kickoffMs, [-3 * 3600]],
  ]);
  expect([(await ask(ann, 'calendar')).url === url, (await ask(bob, 'calendar')).url === url]).toEqual([true, false]);
  await startBreak(site, ann);
  expect((await events()).flatMap(([, , alarms]) => alarms)).toEqual([]);

  await ask(ann, 'revokeCalendar');
  const bobs = (await ask(bob, 'calendar')).url;
  await ask(bob, 'leave');
  for (const dead of [url, bobs]) expect((await fetch(dead)).status).toBe(404);
});

it('exports the picks that the member may see', async () => {
  const { site, members, leagueId, ask } = await startLeague({ terms: tipping });
  const gameIds = await storeMatches(site.app, [{ home: '=1+1' }, inHours(site, 9)]);
  await ask(members[1], 'tips', { tips: gameIds.map((gameId) => ({ gameId, score: [2, 1] })) });
  await finishMatch(site, gameIds[0], [1, 0]);
  const csv = await (await members[0].fetch('GET /game/api/v1/league/export', { leagueId })).text();
  expect(csv.trim().split('\r\n').slice(1)).toEqual(["bob1,Test FT,2026-09-01 15:00:00,'=1+1 vs Valley,2–1,1–0,,3,"]);
});

it('has an audit that finds a wrong score, a spare joker and a wrongly marked answer', async () => {
  const { site, members, leagueId, ask } = await startLeague({ terms: tipping, audit: false });
  const [{ id: memberId }] = members;
  const gameId = await addMatch(site);
  await ask(members[0], 'tip', { gameId, score: [1, 0] });
  const asked = { title: '?', options: ['a', 'b'], points: 5, closesAtMs: site.clock.now() + HOUR_MS };
  const { questionId } = await ask(members[0], 'addQuestion', asked);
  await ask(members[0], 'answer', { questionId, choices: [0] });
  await finishMatch(site, gameId, [1, 0]);
  await site.db.transaction(async ({ query }) => {
    await query.updateTable('leaguePicks').set({ joker: 1 }).execute();
    await query.updateTable('leagueQuestions').set({ rightChoices: '[0]' }).execute();
  });
  expect((await auditSite(site.db)).problems).toEqual([
    `League ${leagueId}: member ${memberId}'s tip on match ${gameId} has 4 points, not 8.`,
    expect.stringContaining('scored 1 jokers'),
    expect.stringContaining('has the wrong points'),
  ]);
});
