import { expect, test } from 'vitest';
import { press } from '#tests/support/accounts-browser.ts';
import { expectAccessible, PHONE, see, useBrowser } from '#tests/support/browser.ts';
import { importInto, realMatches, realSeason } from '#tests/support/fixtures.ts';
import { startQuietSite } from '#tests/support/host.ts';
import { ALLOWING_LOOPBACK, startSource } from '#tests/support/source.ts';

const openPage = useBrowser();

test('a host pastes rows, chooses the zone, maps a column, and answers the row that is held', async () => {
  const site = await startQuietSite();
  await importInto(site, 'League,Date,Time,Home,Away\nHarbour Cup,2026-09-05,20:00,Easton,Spain', { timeZone: 'UTC' });
  const page = await openPage(site, '/host/import', { as: await site.host(), language: 'en', viewport: PHONE });
  await page.getByText('Paste rows').click();
  const rows = [
    'League\tDate\tAnpfiff\tHome\tAway',
    'Harbour Cup\t2026-09-05\t21:00\tDockers\tSpain',
    'Harbour Cup\t2026-09-06\t15:00\tJapan\tWales',
  ];
  await page.getByLabel('Rows copied from a spreadsheet').fill(rows.join('\n'));
  await page.getByLabel('Time zone of the times').selectOption('Europe/London');
  await see(page.getByText('looks like a time or a score')).toBeVisible();
  await page.getByLabel('C · Anpfiff').selectOption('time');
  await see(page.getByRole('row', { name: /Japan v Wales/ })).toContainText('22:00');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Import', exact: true }).click();

  await see(page.getByText('Waiting for your answer')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Dockers is Easton');
  await see(page.getByText('Waiting for your answer')).toBeHidden();
  expect((await realMatches(site)).map(({ home }) => home.en)).toEqual(['Easton', 'Japan']);
});

test('a host sees how fresh the ready sources are, and subscribes with one tap', async () => {
  const source = await startSource();
  const season = realSeason('2024-25_en.1');
  const matches = [...season.matches.slice(0, 3), { ...season.matches[3], score: {} }, { date: 'soon' }];
  source.answer = (response, { url }) =>
    url.endsWith('en.1.json') ? response.end(JSON.stringify({ ...season, matches })) : response.writeHead(404).end();
  const env = { ...ALLOWING_LOOPBACK, CHOUMA_OPENFOOTBALL_URL: source.origin };
  const site = await startQuietSite({ nowMs: Date.parse('2024-09-01T00:00:00Z'), env });
  const page = await openPage(site, '/host/subscriptions', { as: await site.host() });
  await press(page, '查看更新情况');
  const league = page.getByRole('button', { name: /^英超/ });
  await see(league).toContainText('落后 1 场');
  await league.click();
  await page.getByText('有 1 条提醒').click();
  await see(page.getByText('第 5 场的 date')).toBeVisible();
  await expectAccessible(page);
});
