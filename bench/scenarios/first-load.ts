import { gzipSync } from 'node:zlib';
import { range, sum } from '#rules/core/collections.ts';
import { presets } from '#rules/league/presets.ts';
import { launchChromium } from '#tests/support/chromium.ts';
import { league, termsOn } from '#tests/support/league.ts';
import { storeMatches } from '#tests/support/sport.ts';
import { measurePaints } from '../first-paint.ts';

const screens = [
  { name: 'the home page, as a visitor', path: '/', limitKb: 138 },
  { name: 'the home page, as a member of a league', path: '/', limitKb: 138, loggedIn: true },
  { name: 'the sports screen', path: '/game/sport/crty', limitKb: 190, loggedIn: true },
];

const viewports = [
  { width: 1440, height: 900 },
  { width: 390, height: 844 },
];

/** Every script that a browser with an empty cache fetches until the screen shows a match and the network rests. */
async function scriptsLoaded(browser, url, viewport, cookies) {
  const context = await browser.newContext({ viewport });
  await context.addCookies(cookies.map(([name, value]) => ({ name, value, url: new URL(url).origin })));
  const page = await context.newPage();
  const bodies = [];
  page.on('response', (response) => response.request().resourceType() === 'script' && bodies.push(response.body()));
  await page.goto(url);
  await page.getByRole('article').first().waitFor({ timeout: 90_000 });
  await page.waitForLoadState('networkidle');
  const scripts = await Promise.all(bodies);
  await context.close();
  return { files: scripts.length, kb: sum(scripts.map((script) => gzipSync(script, { level: 9 }).length)) / 1000 };
}

export async function run(bench) {
  const site = await bench.site('sqlite');
  const [member] = await site.addMembers(1);
  const server = await site.serve();
  await storeMatches(
    site.platform,
    range(10).map((n) => ({ home: `Home ${n}`, away: `Away ${n}`, round: '1' })),
  );
  const pool = await member.call(league('create'), termsOn(site.platform, presets.classic));
  const browser = await launchChromium();
  bench.defer(() => browser.close());

  for (const { name, path, limitKb, loggedIn } of screens) {
    const loads = [];
    for (const viewport of viewports)
      loads.push(await scriptsLoaded(browser, server.url + path, viewport, loggedIn ? [...member.cookies] : []));
    const [{ kb, files }] = loads.sort((a, b) => b.kb - a.kb);
    bench.report({
      work: `JavaScript on first load of ${name}, gzipped; the larger of desktop and phone`,
      measured: `${kb.toFixed(1)} kB in ${files} files`,
      target: `≤ ${limitKb} kB`,
      met: kb <= limitKb,
    });
  }
  await measurePaints(bench, { browser, server, member, pool });
}
