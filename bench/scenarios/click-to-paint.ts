import { setTimeout as sleep } from 'node:timers/promises';
import { inflateSync } from 'node:zlib';
import { range } from '#rules/core/collections.ts';
import { DAY_MS, SECOND_MS } from '#rules/core/duration.ts';
import { changeMatches } from '#server/modules/sport/matches/store.ts';
import { launchChromium } from '#tests/support/chromium.ts';
import { storeMatches } from '#tests/support/sport.ts';
import { percentile } from '../harness.ts';

const MATCHES = 1000;
const REPRICED_PER_SECOND = 200;
const TICK_MS = 100;
const SLOWDOWN = 4;
const CLICKS = 60;
const BETWEEN_CLICKS_MS = 330;
/** The browser reports no interaction quicker than this. */
const SHORTEST_REPORTED_MS = 16;

/** Reprices every market of each match in turn, through the store, until the signal. */
async function reprice({ db }, ids, signal) {
  const startMs = performance.now();
  const perTick = (REPRICED_PER_SECOND * TICK_MS) / SECOND_MS;
  for (let tick = 0; !signal.aborted; tick++) {
    const changes = range(perTick).map((offset) => {
      const count = tick * perTick + offset;
      const swing = 0.1 * Math.sin(count);
      // A stride spreads each tick's changes down the board, so that the rows in view always get their share.
      return { id: ids[(count * 37) % ids.length], forecast: [1.5 + swing, 1.2 - swing] };
    });
    await db.transaction((trx) => changeMatches(trx, changes, { source: 'imported', hostId: null }, Date.now()));
    await sleep(Math.max(0, startMs + (tick + 1) * TICK_MS - performance.now()));
  }
}

/** Runs in the page. Event Timing gives the time from an input to the next paint. */
function observe(durationThreshold) {
  const seen = { paintsMs: {}, shift: 0 };
  window.seen = seen;
  new PerformanceObserver((list) => {
    for (const { interactionId, duration } of list.getEntries()) {
      if (interactionId) seen.paintsMs[interactionId] = Math.max(duration, seen.paintsMs[interactionId] ?? 0);
    }
  }).observe({ type: 'event', durationThreshold });
  new PerformanceObserver((list) => {
    for (const { hadRecentInput, value } of list.getEntries()) if (!hadRecentInput) seen.shift += value;
  }).observe({ type: 'layout-shift' });
}

export async function run(bench) {
  const site = await bench.site('sqlite');
  const [member] = await site.addMembers(1);
  const ids = await storeMatches(
    site.platform,
    range(MATCHES).map((index) => ({
      league: `League ${index % 20}`,
      home: `Home ${index}`,
      away: `Away ${index}`,
      kickoffMs: Date.now() + 2 * DAY_MS,
    })),
  );
  const { url } = await site.serve();
  const browser = await launchChromium();
  bench.defer(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.context().addCookies([...member.cookies].map(([name, value]) => ({ name, value, url })));
  await page.addInitScript(observe, SHORTEST_REPORTED_MS);
  let pushed = 0;
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => {
      const json = typeof payload === 'string' ? payload : String(inflateSync(payload));
      if (json.includes('"board:FT:FU"')) pushed += json.split('"gameId"').length - 1;
    }),
  );

  await page.goto(`${url}/game/sport/crty?showType=FU`);
  const prices = page.getByRole('article').getByRole('button', { name: /^(独赢|让球|大小) / });
  await prices.first().waitFor();
  const spots = await prices.evaluateAll((buttons) =>
    buttons.map((button) => button.getBoundingClientRect().toJSON()).filter(({ bottom }) => bottom < innerHeight),
  );
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });

  const stop = new AbortController();
  const repricing = reprice(site.platform, ids, stop.signal);
  await sleep(2 * SECOND_MS);
  const [startMs, pushedBefore] = [performance.now(), pushed];
  for (const click of range(CLICKS)) {
    const { x, y } = spots[(click * 5) % spots.length];
    await page.mouse.click(x + 10, y + 10);
    await sleep(BETWEEN_CLICKS_MS);
  }
  const perSecond = Math.round((pushed - pushedBefore) / ((performance.now() - startMs) / SECOND_MS));
  stop.abort();
  await repricing;
  await page.getByRole('region', { name: '投注单' }).getByRole('listitem').waitFor();

  const { paintsMs, shift } = await page.evaluate(() => window.seen);
  const reported = Object.values(paintsMs);
  const all = range(CLICKS).map((click) => reported[click] ?? SHORTEST_REPORTED_MS);
  const [median, p95, worst] = [0.5, 0.95, 1].map((fraction) => percentile(all, fraction));
  const loaded = perSecond >= 0.95 * REPRICED_PER_SECOND;
  bench.report({
    work: `Click to paint: board of ${MATCHES} matches, ${perSecond} repriced a second, CPU slowed ${SLOWDOWN}×`,
    measured: `median ${median} ms, p95 ${p95} ms, worst ${worst} ms of ${CLICKS} clicks`,
    target: `p95 ≤ 100 ms at ${REPRICED_PER_SECOND} a second`,
    met: loaded && p95 <= 100,
  });
  bench.report({
    work: 'Layout shift of that board, loading included',
    measured: shift.toFixed(4),
    target: '≤ 0.02',
    met: shift <= 0.02,
  });
}
