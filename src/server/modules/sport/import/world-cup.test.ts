import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DAY_MS } from '#rules/core/duration.ts';
import { PASSWORD } from '#tests/support/client.ts';
import { betOn, importInto, realMatches } from '#tests/support/fixtures.ts';
import { hostOf, startQuietSite } from '#tests/support/host.ts';
import { league } from '#tests/support/league.ts';
import { engines } from '#tests/support/site.ts';
import { ALLOWING_LOOPBACK, startSource } from '#tests/support/source.ts';
import { ticketNow } from '#tests/support/sport.ts';

const FOLDER = 'tests/fixtures/worldcup-2026';
const files = readdirSync(FOLDER).sort();
/** Each file is from some time on its day, so it is served once that day is over everywhere. */
const servedAtMs = (file) => Date.parse(file.slice(0, 10)) + 1.25 * DAY_MS;

describe.each(engines)('on %s', (engine) => {
  test('the World Cup runs from its draw to its final through a subscription, with nothing done by the host', async () => {
    const site = await startQuietSite({ engine, nowMs: servedAtMs(files[0]), env: ALLOWING_LOOPBACK });
    const [host, anna, source] = [await hostOf(site), await site.member(), await startSource()];
    const matches = async () => (await realMatches(site)).filter(({ outright }) => !outright);
    const terms = { name: 'Pool', mode: 'tipping', beginDate: '2026-06-19', endDate: '2026-07-25', minMatches: 1 };
    const [tickets, tipped] = [[], new Set()];
    let leagueId;

    for (const file of files) {
      source.answer = (response) => response.end(readFileSync(`${FOLDER}/${file}`));
      if (file === files[0]) await host.do('fixtures/subscribe', { url: source.url });
      await site.advance(servedAtMs(file) - site.clock.now());
      await site.advance();
      for (const client of [host, anna])
        await client.call('POST /site/api/v1/user/login', { name: client.name, password: PASSWORD });
      expect((await host.do('fixtures/subscriptions')).subscriptions, file).toMatchObject([
        { succeeded: true, warnings: [] },
      ]);
      const listed = await matches();
      expect(listed, file).toHaveLength(104);

      const open = listed.filter(({ kickoffMs }) => kickoffMs > site.clock.now());
      const undecided = open.find(({ homeId, awayId }) => homeId === null || awayId === null);
      const decided = open.filter(({ homeId, awayId }) => homeId !== null && awayId !== null).slice(0, 3);
      for (const { id } of decided) tickets.push((await betOn(anna, id)).data);
      if (file < '2026-06') continue;
      leagueId ??= (await anna.call(league('create'), terms)).leagueId;
      for (const { id } of decided) {
        await anna.call(league('tip'), { leagueId, gameId: id, score: [1, 0] });
        tipped.add(id);
      }
      if (undecided)
        expect(
          (await anna.send(league('tip'), { leagueId, gameId: undecided.id, score: [1, 0] })).status,
        ).toBeGreaterThanOrEqual(400);
    }

    const played = await matches();
    expect(played.filter(({ status, earlyResultAtMs }) => status !== 'finished' || earlyResultAtMs)).toEqual([]);
    const states = await Promise.all(tickets.map(async (ticket) => (await ticketNow(anna, ticket)).state));
    expect(states.length).toBeGreaterThan(12);
    expect(states.filter((state) => state !== 'settled')).toEqual([]);
    const tips = await site.db.query.selectFrom('leaguePicks').selectAll().execute();
    expect(tips.filter(({ counted }) => counted)).toHaveLength(tipped.size);

    const { competitionId, season } = played[0];
    const { groups, rounds, champion, choices } = await anna.call('GET /game/api/v1/sport/season', {
      competitionId,
      season,
    });
    expect({ champion, choices }).toEqual({ champion: '西班牙', choices: [] });
    expect(rounds.map(({ ties }) => ties.filter(({ winnerId }) => winnerId).length)).toEqual([16, 8, 4, 2, 1, 1]);
    // The source's round of 32 says who finished first and second.
    const placed = new Map(
      played.flatMap(({ homeSlot, awaySlot, homeId, awayId }) => [
        [homeSlot, homeId],
        [awaySlot, awayId],
      ]),
    );
    expect(groups).toHaveLength(12);
    for (const { name, rows } of groups) {
      expect(rows.map(({ played }) => played)).toEqual([3, 3, 3, 3]);
      expect(rows.slice(0, 2).map(({ teamId }) => teamId)).toEqual([placed.get(`1${name}`), placed.get(`2${name}`)]);
    }
    expect(played.filter(({ neutral }) => !neutral).map(({ home }) => home.en)).toEqual(
      expect.arrayContaining(['Mexico', 'USA', 'Canada']),
    );
    expect(played.at(-1)).toMatchObject({ neutral: 1, matchNumber: 104, result: { score: [0, 0], extraTime: [1, 0] } });
    expect(await host.do('fixtures/held')).toEqual({ rows: [] });
  });
});

test.each([
  ['worldcup-2018', '法国', ['日本', '塞内加尔']],
  ['euro-2024', '西班牙', ['丹麦', '斯洛文尼亚']],
])('%s has its champion, and only the two teams that cards parted are level', async (name, champion, level) => {
  const site = await startQuietSite();
  const file = readFileSync(`tests/fixtures/tournaments/${name}.json`);
  expect(await importInto(site, file, { timeZone: 'Europe/Berlin' })).toMatchObject({ held: 0, problems: [] });
  const [{ competitionId, season }] = await realMatches(site);
  const view = await (await site.member()).call('GET /game/api/v1/sport/season', { competitionId, season });
  const rows = view.groups.flatMap((group) => group.rows);
  const through = view.rounds[0].ties.flatMap(({ matches: [{ home, away }] }) => [home.name, away.name]);
  const topTwo = rows.filter(({ place, isTied }) => place <= 2 && !isTied).map(({ team }) => team);
  expect(view.champion).toBe(champion);
  expect(through).toEqual(expect.arrayContaining(topTwo));
  expect(rows.flatMap(({ team, isTied }) => (isTied ? [team] : [])).sort()).toEqual(level.sort());
});
