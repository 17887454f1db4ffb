import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { HOUR_MS } from '#rules/core/duration.ts';
import { PASSWORD } from '#tests/support/client.ts';
import { betOn, realMatches, realSeason, withoutResults } from '#tests/support/fixtures.ts';
import { BEFORE_SEASON_MS, hostOf, startQuietSite } from '#tests/support/host.ts';
import { engines } from '#tests/support/site.ts';
import { ALLOWING_LOOPBACK, startSource } from '#tests/support/source.ts';

const wholeSeason = realSeason('2024-25_en.1');
const season = { ...wholeSeason, matches: wholeSeason.matches.slice(0, 3) };
/** Within a day of the first match, when a source is asked every hour. */
const EVE_MS = Date.parse('2024-08-16T00:00:00Z');
const played = JSON.stringify(season);

async function subscribed(engine = 'sqlite') {
  const site = await startQuietSite({ engine, nowMs: EVE_MS, env: ALLOWING_LOOPBACK });
  const [host, source] = [await hostOf(site), await startSource(withoutResults(season))];
  expect(await host.do('fixtures/subscribe', { url: source.url })).toEqual({ outcome: '新增 3 场' });
  const status = async () => (await host.do('fixtures/subscriptions')).subscriptions[0];
  return { site, host, source, status };
}

describe.each(engines)('on %s', (engine) => {
  test('a season runs unattended, until it is unsubscribed', async () => {
    const { site, host, source, status } = await subscribed(engine);
    const member = await site.member();
    await betOn(member, (await realMatches(site))[0].id, { side: 'away' });
    await site.advance(HOUR_MS / 4);
    expect(source.requests).toBe(1);

    source.answer = (response) => response.end(played);
    await site.advance(21 * HOUR_MS);
    await site.advance();
    for (const client of [host, member])
      await client.call('POST /site/api/v1/user/login', { name: client.name, password: PASSWORD });
    expect(await status()).toMatchObject({ succeeded: true, outcome: '新赛果 3 场' });
    const { entries } = await member.call('POST /site/api/v1/hostLog/list');
    expect(entries.flatMap(({ gains }) => gains)).toEqual([{ name: member.name, gain: '-100.00' }]);
    expect(JSON.stringify(entries)).not.toContain('secret');

    await host.do('fixtures/unsubscribe', { id: (await status()).id });
    await site.advance(HOUR_MS);
    expect(source.requests).toBe(2);
  });
});

test('a source cannot close prices that are held for their first hour', async () => {
  const { site, host, source, status } = await subscribed();
  const [{ id: gameId }] = await realMatches(site);
  const prices = [{ type: 'winner', odds: { home: '2.5', draw: '3.2', away: '2.8' } }];
  site.moveClock(HOUR_MS / 2);
  await host.do('matches/setPrices', { gameId, prices });
  await betOn(await site.member(), gameId);
  source.answer = (response) => response.end(played);
  await site.advance(HOUR_MS / 2);
  expect(await status()).toMatchObject({
    outcome: '新赛果 2 场',
    warnings: expect.arrayContaining([expect.stringContaining('1 小时')]),
  });
  expect((await realMatches(site))[0].status).toBe('scheduled');
  await site.advance(HOUR_MS);
  expect(await status()).toMatchObject({ succeeded: true, outcome: '新赛果 1 场' });
});

test('a failed or partial fetch changes nothing, and says why', async () => {
  const { site, source, status } = await subscribed();
  const before = await realMatches(site);
  const failures = [
    ['HTTP 500', (response) => response.writeHead(500).end(played)],
    ['HTTP 206', (response) => response.writeHead(206).end(played)],
    ['跳转', (response) => response.writeHead(302, { location: source.url }).end()],
    ['不是完整的', (response) => response.end(played.slice(0, -20))],
    ['HTML 格式', (response) => response.end('<html>a private page</html>')],
    ['不是完整的', (response) => response.end('a private page')],
    ['不是完整的', (response) => response.end('{"name": "English Premier League 2024/25", "matches": []}')],
    [
      '中途断开',
      (response) => response.writeHead(200, { 'content-length': 9999 }).write(played, () => response.destroy()),
    ],
    [
      '超过 10 MB',
      (response) => response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(played.padEnd(11 * 2 ** 20))),
    ],
  ];
  for (const [cause, answer] of failures) {
    source.answer = answer;
    await site.advance(HOUR_MS);
    expect(await status()).toMatchObject({ succeeded: false, outcome: expect.stringContaining(cause) });
    expect(await realMatches(site)).toEqual(before);
  }
  // Five redirects are followed.
  expect(source.requests).toBe(1 + failures.length + 5);
});

test("by default an address on the server's own network is refused, and never called", async () => {
  const [host, source] = [await hostOf(await startQuietSite()), await startSource()];
  for (const name of ['127.0.0.1', 'localhost', '2130706433', '[::ffff:127.0.0.1]'])
    for (const scheme of ['http', 'https']) {
      const url = source.url.replace('http://127.0.0.1', `${scheme}://${name}`);
      expect(await host.refusal('fixtures/subscribe', { url })).toContain('CHOUMA_ALLOW_PRIVATE_SUBSCRIPTIONS');
    }
  expect(source.requests).toBe(0);
});

test('a source never overwrites a time, price or result that the host typed', async () => {
  const { site, host, source, status } = await subscribed();
  const [first, second, third] = await realMatches(site);
  await host.do('matches/reschedule', { gameId: first.id, kickoffMs: site.clock.now() - 1, reason: '提前' });
  await host.do('matches/setResults', {
    results: [{ gameId: first.id, result: { status: 'finished', score: [5, 5] } }],
  });
  await host.do('matches/setPrices', {
    gameId: third.id,
    prices: [{ type: 'winner', odds: { home: '2', draw: '3', away: '4' } }],
  });

  source.answer = (response) =>
    response.end(
      JSON.stringify({ ...season, matches: [...season.matches.slice(0, 2), withoutResults(season).matches[2]] }),
    );
  await host.do('fixtures/poll', { id: (await status()).id });
  expect(await realMatches(site)).toMatchObject([
    { id: first.id, kickoffMs: site.clock.now() - 1, result: { score: [5, 5] } },
    { id: second.id, result: { score: [0, 2] } },
    { id: third.id, pricesSource: 'typed' },
  ]);
});

test('an address that is not plain HTTP, or that fails at first, is not kept', async () => {
  const { host, source } = await subscribed();
  for (const url of ['not an address', source.url.replace('http', 'ftp'), source.url.replace('//', '//me:pw@')])
    expect(await host.refusal('fixtures/subscribe', { url })).toContain('http://');
  source.answer = (response) => response.writeHead(404).end();
  expect(await host.refusal('fixtures/subscribe', { url: `${source.url}2` })).toContain('404');
  expect((await host.do('fixtures/subscriptions')).subscriptions).toHaveLength(1);
});

test('a bad row is left out with a warning, and the rest go in', async () => {
  const { site, source, status } = await subscribed();
  const bad = [
    { date: 'soon' },
    { ...season.matches[0], team1: '6222 0202 0011 2233 445' },
    { ...season.matches[0], team1: 'Aldby', score: { ft: [99, 0] } },
  ];
  source.answer = (response) => response.end(JSON.stringify({ ...season, matches: [...season.matches, ...bad] }));
  await site.advance(HOUR_MS);
  const { succeeded, outcome, warnings } = await status();
  expect([succeeded, outcome]).toEqual([true, '新赛果 3 场']);
  expect(warnings.slice(0, 2)).toEqual([
    expect.stringMatching(/^第 4 场的 date.*已跳过/),
    expect.stringMatching(/^第 5 场的 team1/),
  ]);
  expect(await realMatches(site)).toHaveLength(3);
});

test('a source is asked whether it has changed, often just after a match and seldom otherwise', async () => {
  const site = await startQuietSite({ nowMs: BEFORE_SEASON_MS - 48 * HOUR_MS, env: ALLOWING_LOOPBACK });
  const [host, source] = [await hostOf(site), await startSource()];
  source.answer = (response, { headers }) =>
    headers['if-none-match'] === '"v1"'
      ? response.writeHead(304).end()
      : response.writeHead(200, { etag: '"v1"' }).end(JSON.stringify(withoutResults(season)));
  await host.do('fixtures/subscribe', { url: source.url });
  const waitHours = async () => {
    const { dueMs, succeeded } = await site.db.query.selectFrom('subscriptions').selectAll().executeTakeFirst();
    return succeeded && (dueMs - site.clock.now()) / HOUR_MS;
  };
  expect(await waitHours()).toBe(6);
  await site.advance(6 * HOUR_MS);
  expect([source.last.headers['if-none-match'], await waitHours()]).toEqual(['"v1"', 6]);
  await site.advance((await realMatches(site))[0].kickoffMs + 2 * HOUR_MS - site.clock.now());
  expect(await waitHours()).toBeCloseTo(1 / 6);

  source.answer = (response) => response.writeHead(429, { 'x-requestcounter-reset': '7200' }).end();
  await site.advance(HOUR_MS);
  const { requests } = source;
  await site.advance(HOUR_MS);
  expect(source.requests).toBe(requests);
});

test("a host's token goes to its feed and into no reply, and the feed is credited", async () => {
  const site = await startQuietSite({ env: ALLOWING_LOOPBACK });
  const [host, source] = [
    await hostOf(site),
    await startSource(readFileSync('tests/fixtures/import-cases/fdorg.json', 'utf8')),
  ];
  await host.do('fixtures/subscribe', { url: `${source.origin}/api/v1/json/pathkey/matches`, token: 'sesame' });
  const listed = await host.do('fixtures/subscriptions');
  await host.do('fixtures/poll', { id: listed.subscriptions[0].id });
  expect(source.last.headers['x-auth-token']).toBe('sesame');
  expect(listed.subscriptions).toMatchObject([{ hasToken: true, format: 'footballDataOrg' }]);
  expect(JSON.stringify(listed)).not.toMatch(/sesame|pathkey/);
  expect(await site.visitor().call('GET /game/api/v1/sport/sources')).toEqual({ formats: ['footballDataOrg'] });
});

test('a ready subscription finds its season by the date, and says how far behind it is', async () => {
  const source = await startSource();
  source.answer = (response, { url }) =>
    url === '/2024-25/en.1.json'
      ? response.end(
          JSON.stringify({ ...season, matches: [season.matches[0], ...withoutResults(season).matches.slice(1)] }),
        )
      : response.writeHead(404).end();
  const env = { ...ALLOWING_LOOPBACK, CHOUMA_OPENFOOTBALL_URL: source.origin };
  const host = await hostOf(await startQuietSite({ nowMs: Date.parse('2025-01-04T00:00:00Z'), env }));
  const { sources } = await host.do('fixtures/ready');
  expect([sources[0], sources.at(-1)]).toMatchObject([
    { name: '英超', season: '2024/25' },
    { name: '葡超', season: '2024/25' },
  ]);
  expect(source.requests).toBe(0);

  const [first, second] = sources.map(({ key }) => ({ key }));
  expect((await host.do('fixtures/checkReady', first)).freshness).toEqual({
    matches: 3,
    played: 1,
    lastResultDay: '2024-08-16',
    overdue: 2,
  });
  expect(await host.refusal('fixtures/subscribeReady', second)).toContain('还没有发布');
  expect(await host.do('fixtures/subscribeReady', first)).toMatchObject({ name: '英超', outcome: '新增 3 场' });
  expect((await host.do('fixtures/ready')).sources[0].isSubscribed).toBe(true);
});

test('a ready subscription moves on to the next season once its own is over and the next is published', async () => {
  const source = await startSource();
  const last = { round: 'Matchday 38', date: '2025-06-20', team1: 'Arsenal', team2: 'Chelsea' };
  const files = { '/2024-25/en.1.json': { name: season.name, matches: [last] } };
  source.answer = (response, { url }) =>
    files[url] ? response.end(JSON.stringify(files[url])) : response.writeHead(404).end();
  const env = { ...ALLOWING_LOOPBACK, CHOUMA_OPENFOOTBALL_URL: source.origin };
  const host = await hostOf(await startQuietSite({ nowMs: Date.parse('2025-06-25T00:00:00Z'), env }));
  await host.do('fixtures/subscribe', { url: `${source.origin}/2024-25/en.1.json` });
  const polled = async () => {
    await host.do('fixtures/poll', { id: 1 });
    return (await host.do('fixtures/subscriptions')).subscriptions.map(
      ({ url, succeeded }) => succeeded && new URL(url).pathname,
    );
  };
  const next = { name: 'English Premier League 2025/26', matches: [{ ...last, date: '2026-05-20' }] };
  files['/2025-26/en.1.json'] = next;
  expect(await polled()).toEqual(['/2024-25/en.1.json']);
  files['/2025-26/en.1.json'] = undefined;
  files['/2024-25/en.1.json'].matches = [{ ...last, score: { ft: [1, 0] } }];
  await polled();
  expect(await polled()).toEqual(['/2024-25/en.1.json']);
  files['/2025-26/en.1.json'] = next;
  expect(await polled()).toEqual(['/2025-26/en.1.json']);
  expect((await host.do('fixtures/ready')).onSite).toMatchObject([{ upcoming: 1 }]);
});
