import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { languages } from '#rules/core/language.ts';
import { percentile } from './harness.ts';

const RUNS = Number(process.env.RUNS ?? 3);
const BARE_SCRIPT_BYTES = 150_000;
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

/** A page that is empty until its one script has run. The script is all comment, so it costs only its download. */
async function serveBarePage(bench) {
  const filler = readFileSync('package-lock.json', 'utf8').replaceAll('*/', '');
  const scriptOf = (length) =>
    gzipSync(`/*${filler.repeat(10).slice(0, length)}*/document.body.innerHTML = '<h1>A bare page</h1>'`);
  const script = scriptOf((filler.length * BARE_SCRIPT_BYTES) / scriptOf(filler.length).length);
  const server = createServer(({ url }, response) =>
    url === '/app.js'
      ? response.writeHead(200, { 'content-type': 'text/javascript', 'content-encoding': 'gzip' }).end(script)
      : response.writeHead(200, { 'content-type': 'text/html' }).end('<script type="module" src="/app.js"></script>'),
  );
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  bench.defer(() => server.close());
  return `http://127.0.0.1:${server.address().port}/`;
}

/** The page's largest paint once it has settled, and when `ready` first showed, which is when it can be used. */
async function paint(browser, { url, ready, cookies = [], isWarm = false }) {
  const context = await browser.newContext({ viewport: { width: 390, height: 844 }, reducedMotion: 'reduce' });
  await context.addCookies(cookies.map(([name, value]) => ({ name, value, url: new URL(url).origin })));
  await context.addInitScript((selector) => {
    new PerformanceObserver((list) => {
      window.largest = list.getEntries().at(-1);
    }).observe({ type: 'largest-contentful-paint', buffered: true });
    new MutationObserver(() => {
      if (document.querySelector(selector)) window.readyMs ??= performance.now();
    }).observe(document, { childList: true, subtree: true });
  }, ready);
  const page = await context.newPage();
  if (isWarm) await page.goto(url, { waitUntil: 'networkidle' });
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_4G);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.waitForFunction(() => window.readyMs && window.largest);
  // A paint is reported some frames after it happens.
  await page.waitForTimeout(1000);
  const times = await page.evaluate(() => ({ paintMs: window.largest.startTime, readyMs: window.readyMs }));
  await context.close();
  return times;
}

/** Times the first paints of a running site, whose member is in a pool with a round to tip. */
export async function measurePaints(bench, { browser, server, member, pool: { leagueId, inviteCode } }) {
  const bare = { url: await serveBarePage(bench), ready: 'h1' };

  const pages = languages.flatMap((language) => {
    const visitor = { ready: 'main h1', cookies: [['language', language]] };
    return [
      { ...visitor, name: `the home page, cold, in ${language}`, url: `${server.url}/` },
      { ...visitor, name: `an invitation, cold, in ${language}`, url: `${server.url}/league/join?icode=${inviteCode}` },
    ];
  });
  pages.push({
    name: 'a member’s tip list, warm',
    url: `${server.url}/league/${leagueId}`,
    ready: 'main input',
    cookies: [...member.cookies],
    isWarm: true,
  });

  // They take turns, so that a slow spell of the machine falls on all alike.
  const times = new Map([bare, ...pages].map((page) => [page, []]));
  for (let run = 0; run < RUNS; run++) for (const [page, all] of times) all.push(await paint(browser, page));
  const median = (page, field) =>
    percentile(
      times.get(page).map((each) => each[field]),
      0.5,
    );

  const bareMs = median(bare, 'paintMs');
  for (const page of pages) {
    // The tip list has no markup in the HTML, so nothing painted before it counts.
    const paintMs = Math.max(median(page, 'paintMs'), page.isWarm ? median(page, 'readyMs') : 0);
    bench.report({
      work: `Largest paint of ${page.name}, on slow 4G with the CPU slowed 4×, against a bare page with a 150 kB script`,
      measured: `${paintMs.toFixed(0)} ms, ${(paintMs / bareMs).toFixed(2)}× of ${bareMs.toFixed(0)} ms; usable at ${median(page, 'readyMs').toFixed(0)} ms`,
      target: '≤ 1×',
      met: paintMs <= bareMs,
    });
  }
}
