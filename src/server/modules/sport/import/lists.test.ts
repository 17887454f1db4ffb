import { describe, expect, test } from 'vitest';
import { range } from '#rules/core/collections.ts';
import { betOn, bytesOf, importInto, realMatches, realSeason, withoutResults } from '#tests/support/fixtures.ts';
import { BEFORE_SEASON_MS, hostOf, startQuietSite } from '#tests/support/host.ts';
import { engines } from '#tests/support/site.ts';
import { ALLOWING_LOOPBACK, startSource } from '#tests/support/source.ts';
import { ticketNow } from '#tests/support/sport.ts';
import { applyPlan, Overtaken } from './apply.ts';
import { checkFile } from './importer.ts';

const played = realSeason('2024-25_en.1');
/** Its first six rounds. */
const rows = withoutResults(played).matches.slice(0, 60);
const listOf = (matches) => ({ name: played.name, matches });
const without = (...indexes) => listOf(rows.filter((_, index) => !indexes.includes(index)));
const count = async (site) => (await realMatches(site)).filter(({ outright }) => !outright).length;
const held = async (host) => (await host.do('fixtures/held')).rows;

async function start(options = {}) {
  const site = await startQuietSite({ nowMs: BEFORE_SEASON_MS, env: ALLOWING_LOOPBACK, ...options });
  return { site, host: await hostOf(site) };
}

/** Returns the function that has the source answer with a list, and polls it. */
async function subscribed(host) {
  const source = await startSource(listOf(rows));
  await host.do('fixtures/subscribe', { url: source.url });
  const mine = async () =>
    (await host.do('fixtures/subscriptions')).subscriptions.find(({ url }) => url === source.url);
  return async (list) => {
    source.answer = (response) => response.end(bytesOf(list));
    await host.do('fixtures/poll', { id: (await mine()).id });
    return mine();
  };
}

describe.each(engines)('on %s', (engine) => {
  test('a dropped match goes if nobody picked it, and otherwise waits for the host with its ticket', async () => {
    const { site, host } = await start({ engine });
    const [anna, serve] = [await site.member(), await subscribed(host)];
    const [, , picked] = await realMatches(site);
    const ticket = (await betOn(anna, picked.id)).data;

    expect(await serve(without(2, 30))).toMatchObject({ outcome: '删除 1 场', warningCount: 1 });
    await serve(without(2, 30));
    expect(await count(site)).toBe(59);
    expect((await ticketNow(anna, ticket)).state).toBe('open');
    expect(await held(host)).toMatchObject([
      { isDropped: true, choices: [{ kind: 'postponed' }, { kind: 'cancelled' }] },
    ]);
    expect(JSON.stringify(await host.do('log/list', {}))).toContain('来源的赛程里不再有这场比赛，已删除');

    await serve(listOf(rows));
    expect([await count(site), await held(host)]).toEqual([60, []]);

    await serve(without(2));
    await host.do('fixtures/answer', { id: (await held(host))[0].id, choice: 1 });
    await site.advance();
    expect(await ticketNow(anna, ticket)).toMatchObject({ state: 'void' });
    expect([await count(site), await held(host)]).toEqual([60, []]);
  });
});

test('an answer that is empty, cut short or partly unreadable deletes nothing', async () => {
  const { site, host } = await start();
  const serve = await subscribed(host);
  const answers = [
    ['', 0],
    [listOf([]), 0],
    [JSON.stringify(listOf(rows)).slice(0, 5000), 0],
    [listOf(rows.slice(0, 15)), 0],
    [listOf(rows.slice(0, 45)), 0],
    [without(...range(20).map((index) => 2 * index + 1)), 0],
    [listOf(rows.slice(0, 59)), 1],
    [without(30, 59), 2],
    [listOf(rows.with(30, { ...rows[30], date: 'soon' })), 1],
  ];
  for (const [answer, questions] of answers) {
    await serve(answer);
    expect([await count(site), (await held(host)).length]).toEqual([60, questions]);
    await serve(listOf(rows));
    expect(await held(host)).toEqual([]);
  }
  expect((await serve(listOf(rows.slice(0, 45)))).warnings).toEqual([expect.stringContaining('有 15 场')]);
  expect(await serve(without(50))).toMatchObject({ outcome: '删除 1 场' });
});

test('a match stays while another subscription lists it', async () => {
  const { site, host } = await start();
  const [first, second] = [await subscribed(host), await subscribed(host)];
  await first(without(30));
  expect(await count(site)).toBe(60);
  await second(without(30));
  expect(await count(site)).toBe(59);
});

test('a part of a list, its results or what is left of it removes nothing, and neither does the whole remove an extra', async () => {
  const { site, host } = await start({ nowMs: Date.parse('2024-08-20T12:00:00Z') });
  const extra = { ...rows[25], team1: 'Harbour', team2: 'Valley' };
  const files = [
    rows,
    [...rows.slice(20, 30), extra],
    rows.slice(20, 30).toSpliced(4, 1).concat(extra),
    played.matches.slice(0, 10).toSpliced(4, 1),
    rows,
    rows.slice(10),
  ];
  for (const file of files) expect(await importInto(site, listOf(file))).toMatchObject({ removed: 0, errorCount: 0 });
  expect(await importInto(site, listOf(played.matches.slice(10, 60).toSpliced(4, 1)))).toMatchObject({ removed: 0 });
  expect([await count(site), await held(host)]).toEqual([61, []]);
});

test('a team that withdraws takes its matches along, but for those with a result or a typed time', async () => {
  const { site, host } = await start({ nowMs: Date.parse('2027-03-03T00:00:00Z') });
  const pairs = ['AB', 'CD', 'AC', 'BD', 'AD', 'BC', 'BA', 'DC', 'CA', 'DB', 'CB', 'DA', 'AE', 'BE'];
  const sheet = (left) =>
    [
      'League,Date,Time,Home,Away,Score',
      ...pairs
        .map(([home, away], day) => `Office,2027-03-${day + 1},12:00,${home},${away},${day < 2 ? '1-0' : ''}`)
        .filter((line) => !line.includes(`,${left},`)),
    ].join('\n');
  await importInto(site, sheet(''), { timeZone: 'UTC' });
  const { id, kickoffMs } = (await realMatches(site))[3];
  await host.do('matches/reschedule', { gameId: id, kickoffMs: kickoffMs + 60_000, reason: 'The pitch is taken' });

  expect(await importInto(site, sheet('D'))).toMatchObject({ matches: 8, removed: 4 });
  const [finished, typed] = await held(host);
  expect([finished.match, typed.match]).toMatchObject([{ home: 'C', score: '1-0' }, { home: 'B' }]);
  await host.do('fixtures/answer', { id: finished.id, choice: null });
  await host.do('fixtures/answer', { id: typed.id, choice: 0 });
  expect([await count(site), await held(host)]).toEqual([9, []]);
});

test('a bet that comes between the plan and its writing saves the match', async () => {
  const { site } = await start();
  await importInto(site, listOf(rows));
  const { plan, job } = await checkFile(site.app, bytesOf(without(2)), {});
  await betOn(await site.member(), plan.removals[0].stored.id);
  await expect(applyPlan(site.app, plan, job, () => {})).rejects.toBeInstanceOf(Overtaken);
  expect(await count(site)).toBe(60);
});
