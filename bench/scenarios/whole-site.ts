import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { calls } from '#contract/calls.ts';
import { isWrite } from '#contract/core/call.ts';
import { indexBy, range } from '#rules/core/collections.ts';
import { DAY_MS } from '#rules/core/duration.ts';
import { beginLogin } from '#server/modules/identity/auth/logins.ts';
import { settleDue } from '#server/modules/sport/settlement/settler.ts';
import { keepsLogin, requestsFor } from '#tests/support/call-sweep.ts';
import { launchChromium } from '#tests/support/chromium.ts';
import { chouma } from '#tests/support/command.ts';
import { storeScore } from '#tests/support/crowd.ts';
import { freePort } from '#tests/support/postgres-server.ts';
import { readRoutes } from '#tests/support/routes.ts';
import { storeMatches } from '#tests/support/sport.ts';
import { createStorage } from '#tests/support/storage.ts';
import { percentile, timeMs } from '../harness.ts';
import { startPool, storeTips } from '../pools.ts';
import { placeTickets } from '../tickets.ts';
import { Stopwatch } from '../tour/stopwatch.ts';
import { MEMBERS_NEEDED, takeTour } from '../tour/tour.ts';

const SIZES = {
  new: { label: 'new site', members: 2 + MEMBERS_NEEDED, matches: 0, seasons: 0 },
  large: { label: 'large site', members: 10_000, matches: 100, seasons: 26 },
};
const OPEN_MATCHES = 5;
const SLOWEST = 8;

const seasonOf = (season, nowMs) =>
  range(380).map((index) => {
    const round = Math.floor(index / 10);
    return {
      league: `Division ${season}`,
      round: `Matchday ${round + 1}`,
      home: `Club ${season}-${index % 10}`,
      away: `Club ${season}-${10 + ((index + round) % 10)}`,
      kickoffMs: nowMs + (1 + 7 * round) * DAY_MS,
    };
  });

/**
 * Every member has a ticket on each of `matches`, of which all but the last few are settled, and is in league 1.
 * Each of `seasons` adds 380 matches to come.
 */
async function fill({ platform, addMembers }, size) {
  const clients = await addMembers(size.members);
  const ids = await storeMatches(
    platform,
    range(size.matches).map((n) => ({ home: `Home ${n}`, away: `Away ${n}` })),
  );
  for (const id of ids) await placeTickets(platform, clients, id, 1);
  if (ids.length > 0) await storeScore(platform, ids.slice(0, -OPEN_MATCHES), [1, 0]);
  await settleDue(platform);
  const pool = await startPool(platform, 'Everyone', clients, 38);
  await storeTips(platform, pool, pool.fixtures.slice(0, 10), false);
  for (const season of range(size.seasons)) await storeMatches(platform, seasonOf(season, platform.clock.now()));

  const [, host] = clients;
  await platform.db.transaction(async (trx) => {
    await trx.updateRows('members', ['id'], [{ id: host.id, isHost: 1 }]);
    host.cookies.set('login', (await beginLogin(trx, host.id, true, Date.now())).token);
  });
  return clients;
}

async function waitForConsumers({ db }) {
  const progress = async () =>
    JSON.stringify(await db.query.selectFrom('eventCursors').selectAll().orderBy('name').execute());
  for (let before, now = await progress(); now !== before; [before, now] = [now, await sleep(2000).then(progress)]);
}

/** Also returns the requests that the pages made. */
async function timePages(url, clients) {
  const browser = await launchChromium();
  const times = new Map();
  const requests = [];
  for (const [role, client] of Object.entries(clients)) {
    const page = await browser.newPage({ serviceWorkers: 'block', reducedMotion: 'reduce' });
    await page.context().addCookies([{ name: 'login', value: client.cookies.get('login'), url }]);
    page.on('request', (request) => {
      const { pathname, searchParams } = new URL(request.url());
      const name = `${request.method()} ${pathname}`;
      if (name in calls)
        requests.push({ client, name, input: request.postDataJSON() ?? Object.fromEntries(searchParams) });
    });
    const isSettled = () =>
      document.querySelector('[data-path]')?.dataset.path === location.pathname &&
      document.querySelector('h1') &&
      !document.querySelector('[data-loading]');
    for (const { address } of (await readRoutes()).filter(({ access }) => (access === 'host') === (role === 'host')))
      times.set(address, await timeMs(() => page.goto(url + address).then(() => page.waitForFunction(isSettled))));
  }
  await browser.close();
  return { times, requests };
}

/** Sends each distinct request three times. Those that are refused are not timed. */
async function repeat(stopwatch, requests) {
  const distinct = indexBy(requests, ({ name, input }) => JSON.stringify([name, input]));
  for (const { client, name, input } of distinct.values())
    for (const _ of range(3)) await stopwatch.client(client).fetch(name, input);
}

async function timeCommands(bench, { env, folder }, engine) {
  const empty = await createStorage(engine, engine === 'postgres' ? (await bench.postgres()).url : undefined);
  bench.defer(empty.remove);
  const backup = join(folder, 'site.chouma');
  const examples = readFileSync('tests/fixtures/settlement.jsonl', 'utf8').trim().split('\n');
  const input = examples.map((line) => JSON.stringify(JSON.parse(line).ticket)).join('\n');
  const commands = [
    [['import', 'assets/openfootball/2024-25_en.1.json'], { env }],
    [['audit'], { env }],
    [['backup', backup], { env }],
    [['restore', backup], empty],
    [['calc'], { input }],
    [['edges', '--json'], {}],
  ];
  const times = [];
  for (const [args, options] of commands) {
    const tookMs = await timeMs(async () => {
      const { code, stdout, stderr } = await chouma(args, options);
      if (code !== 0) throw new Error(`chouma ${args[0]} failed: ${stdout}${stderr}`);
    });
    times.push(`${args[0]} ${(tookMs / 1000).toFixed(1)} s`);
  }
  return times.join(', ');
}

function summarise(times) {
  const slowest = [...times].sort(([, a], [, b]) => b - a).slice(0, SLOWEST);
  return `median ${percentile([...times.values()], 0.5).toFixed(0)} ms; slowest ${slowest.map(([name, ms]) => `\`${name}\` ${ms.toFixed(0)} ms`).join(', ')}`;
}

/** `BENCH_ENGINE` and `BENCH_SIZE` choose a part, such as `sqlite` and `new`. */
export async function run(bench) {
  for (const engine of process.env.BENCH_ENGINE?.split(',') ?? ['sqlite', 'postgres']) {
    for (const { label, ...size } of (process.env.BENCH_SIZE?.split(',') ?? Object.keys(SIZES)).map(
      (key) => SIZES[key],
    )) {
      const site = await bench.site(engine, {
        CHOUMA_ALLOW_PRIVATE_SUBSCRIPTIONS: 'true',
        CHOUMA_OPENFOOTBALL_URL: `http://127.0.0.1:${await freePort()}`,
      });
      const [member, host, ...members] = await fill(site, size);
      const server = await site.serve({ args: ['--outbox'] });
      await waitForConsumers(site.platform);
      const report = (what, measured) => bench.report({ work: `${what}: ${label}, ${engine}`, measured });

      const pages = await timePages(server.url, { member, host });
      report(`${pages.times.size} pages`, summarise(pages.times));
      const stopwatch = new Stopwatch(server.url);
      // Reads go first, as one of the writes leaves the large league.
      const writes = ({ name }) => Number(isWrite(name, calls[name]));
      const generated = requestsFor({ ids: [1] })
        .filter(keepsLogin)
        .toSorted((a, b) => writes(a) - writes(b));
      await repeat(stopwatch, [...pages.requests, ...generated.map((request) => ({ ...request, client: member }))]);
      await takeTour({ platform: site.platform, server, stopwatch, host, members });
      report(`${stopwatch.mediansMs.size} calls`, summarise(stopwatch.mediansMs));
      if (stopwatch.untimed.length > 0) throw new Error(`Never succeeded: ${stopwatch.untimed.join(', ')}`);
      report('Commands', await timeCommands(bench, site, engine));
      await server.stop();
    }
  }
}
