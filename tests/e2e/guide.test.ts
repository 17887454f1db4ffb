import { expect, test } from 'vitest';
import { addDays } from '#rules/core/calendar.ts';
import { DAY_MS } from '#rules/core/duration.ts';
import { issueHostLink } from '#server/modules/host/host-link.ts';
import { expectAccessible, PHONE, see, useBrowser } from '#tests/support/browser.ts';
import { PASSWORD } from '#tests/support/client.ts';
import { realSeason } from '#tests/support/fixtures.ts';
import { startSite } from '#tests/support/site.ts';
import { ALLOWING_LOOPBACK, startSource } from '#tests/support/source.ts';
import { addMatch } from '#tests/support/sport.ts';

const openPage = useBrowser();

async function siteWithMatch() {
  const site = await startSite();
  await addMatch(site, { kickoffMs: site.clock.now() + 2 * DAY_MS });
  return site;
}

/** The source has the Premier League of 2026/27, two rounds in. */
async function siteWithSource() {
  const matches = realSeason('2024-25_en.1').matches.map(({ date, score, ...match }, index) => ({
    ...match,
    date: addDays(date, 105 * 7),
    ...(index < 20 && { score }),
  }));
  const source = await startSource();
  source.answer = (response, { url }) =>
    url === '/2026-27/en.1.json'
      ? response.end(JSON.stringify({ name: 'English Premier League 2026/27', matches }))
      : response.writeHead(404).end();
  return startSite({ env: { ...ALLOWING_LOOPBACK, CHOUMA_OPENFOOTBALL_URL: source.origin } });
}

test.each([
  ['Test FT', siteWithMatch],
  ['英超', siteWithSource],
])('eight actions lead from the one-time link to an invitation that works: %s', async (competition, start) => {
  const site = await start();
  const page = await openPage(site, await issueHostLink(site.app, site.url));
  const main = page.getByRole('main');
  const press = (name) => () => main.getByRole('button', { name }).first().click();

  const actions = [
    () => main.getByLabel('用户名').fill('boss1'),
    () => main.getByLabel('密码', { exact: true }).fill(PASSWORD),
    () => main.getByLabel('确认密码').fill(PASSWORD),
    press('创建并进入后台'),
    async () => {
      await page.waitForURL('/host');
      await Promise.all([page.waitForEvent('load'), press('只办联赛')()]);
    },
    press(competition),
    press('创建联赛'),
    press('复制'),
  ];
  for (const act of actions) await act();
  expect(actions).toHaveLength(8);
  await see(main).toContainText('别人打不开本站的链接');
  await see(page.getByRole('navigation', { name: '主导航' }).getByRole('link')).toHaveText(['首页', '联赛']);
  await expectAccessible(page);

  const link = await main.getByLabel('邀请链接', { exact: true }).inputValue();
  expect(await (await fetch(link)).text()).toMatch(
    new RegExp(`<meta property="og:title" content="[^"]*${competition}`),
  );
  const friend = await openPage(site, link, { as: await site.member(), viewport: PHONE });
  await friend.getByRole('main').getByRole('button', { name: '加入' }).click();
  await see(friend).toHaveURL(/\/league\/\d+/);
  await see(friend.getByRole('main')).toContainText(competition === '英超' ? '阿森纳' : 'Harbour');
});

test('the guide names the site and sets its language, and a public address gets no warning', async () => {
  const site = await startSite({ env: { PUBLIC_URL: 'https://club.example' } });
  const page = await openPage(site, '/host', { as: await site.host(), viewport: PHONE });
  await page.getByLabel('站点名称').fill('Office pool');
  await page.getByLabel('默认语言').selectOption('English');
  await page.getByRole('button', { name: '全部开放' }).click();
  await see(page).toHaveTitle('Overview - Office pool');
  await see(page.locator('[aria-current=step]')).toContainText('Fixtures');
  await see(page.getByText('docs/hosting.md')).toHaveCount(0);
  expect(await site.visitor().call('POST /site/api/v1/configuration/preInfo')).toMatchObject({ language: 'en' });
});
