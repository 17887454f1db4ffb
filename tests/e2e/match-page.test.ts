import { expect, test } from 'vitest';
import { HOUR_MS } from '#rules/core/duration.ts';
import { expectAccessible, PHONE, see, useBrowser } from '#tests/support/browser.ts';
import { hostOf, startQuietSite } from '#tests/support/host.ts';
import { history, supply } from '#tests/support/pricing.ts';
import { TICKETS } from '#tests/support/sport.ts';

const openPage = useBrowser();
const pathOf = ({ id }) => `/game/sport/crty?match=${id}`;

test('a member reads the form, and backs a same-match combination', async () => {
  const site = await startQuietSite();
  const member = await site.member();
  const [match] = await supply(site, [
    { home: 'Arsenal', away: 'Chelsea', days: 2 },
    { home: 'Chelsea', away: 'Arsenal', days: -5, score: [1, 2], half: [0, 1] },
  ]);
  const page = await openPage(site, pathOf(match), { as: member, language: 'en' });
  await see(page.getByRole('region', { name: 'Match outlook' })).toContainText('1st · 3 points from 1');
  await page.getByRole('tab', { name: 'Analysis' }).click();
  await see(page.getByRole('link', { name: /Chelsea 1 - 2 Arsenal/ })).toHaveCount(3);
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Combine' }).click();
  const pick = (name) => page.getByRole('button', { name, exact: true }).click();
  const yours = page.getByRole('region', { name: 'Your combination' });
  for (const name of ['Arsenal', 'Under 2.5', 'Yes']) await pick(name);
  await see(yours.getByRole('alert')).toContainText('contradict');
  await pick('Yes');
  await yours.getByRole('button', { name: /Same-match combination/ }).click();
  await expectAccessible(page);
  await page.getByRole('textbox', { name: /stake/i }).fill('10');
  await page.keyboard.press('Enter');
  await expect
    .poll(async () => (await member.call(TICKETS, {})).tickets.map(({ legs }) => legs[0].side), { timeout: 15_000 })
    .toEqual(['total:under:2.5~winner:home']);
});

test('a second leg shows the first, offers "to qualify" near the top, and then waits for its score', async () => {
  const site = await startQuietSite();
  const member = await site.member();
  const cup = { competition: 'Autumn Cup' };
  const [match] = await supply(site, [
    { ...cup, round: 'Semi-finals 1st leg', home: 'Chelsea', away: 'Arsenal', days: -5, score: [2, 1] },
    { ...cup, round: 'Semi-finals 2nd leg', home: 'Arsenal', away: 'Chelsea', days: 0.1 },
  ]);
  const page = await openPage(site, pathOf(match), {
    as: member,
    viewport: PHONE,
    edition: 'professional',
    language: 'en',
  });
  await see(page.getByText('First leg 1-2')).toBeVisible();
  await see(page.locator('details').nth(1)).toHaveAccessibleName('To qualify');
  await expectAccessible(page);
  await site.advance(3 * HOUR_MS);
  await page.reload();
  await see(page.getByText('Awaiting result')).toBeVisible();
  await see(page.getByText('This match has kicked off')).toBeVisible();
});

test("the home page leads with today's real match, ahead of the simulated ones in play", async () => {
  const site = await startQuietSite({ settings: [] });
  await supply(site, [{ home: 'Arsenal', away: 'Chelsea', days: 0.1 }]);
  const page = await openPage(site, '/', { language: 'en' });
  await see(page.getByRole('radio', { name: /^In.play [1-9]/ })).toBeVisible();
  await see(page.getByRole('article').first()).toContainText('Arsenal');
});

test("the host gives a format on a phone, and an unrated match's totals open", async () => {
  const site = await startQuietSite();
  const host = await hostOf(site);
  const row = { sport: 'Esports', competition: 'Night Cup', home: 'Owls', away: 'Moths' };
  const [match] = await supply(site, [{ ...row, days: 2 }, ...history(5, { ...row, score: [2, 1] })]);
  const matchPage = await openPage(site, pathOf(match), { as: host, language: 'en' });
  await see(matchPage.getByText(/^Unrated: the site/)).toBeVisible();

  const page = await openPage(site, '/host/formats', { as: host, viewport: PHONE, language: 'en' });
  await page.getByLabel('Match length').selectOption({ label: 'Best of 3' });
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save' }).click();
  await see(page.getByText('All markets offered')).toBeVisible();
  await site.advance();
  await see(matchPage.getByRole('button', { name: /Total maps Over 2.5/ })).toBeVisible();
});
