import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { HOUR_MS } from '#rules/core/duration.ts';
import { expectAccessible, PHONE, see, useBrowser } from '#tests/support/browser.ts';
import { betOn, importInto, realMatches } from '#tests/support/fixtures.ts';
import { hostOf, startQuietSite } from '#tests/support/host.ts';
import { addMatch, changeMatch } from '#tests/support/sport.ts';

const SPORT_SCREEN = '/game/sport/crty';

const openPage = useBrowser();
const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const fitsScreen = (page) => page.evaluate(() => document.documentElement.scrollWidth <= window.innerWidth);

test('a host builds a cup, types a shoot-out, and the final fills itself', async () => {
  const site = await startQuietSite();
  const page = await openPage(site, '/host/tournaments/new', {
    as: await hostOf(site),
    language: 'en',
    viewport: PHONE,
  });
  await page.getByLabel('Name', { exact: true }).fill('Office Cup');
  await page.getByLabel('Format').selectOption('knockout');
  await page.getByLabel('Teams', { exact: true }).fill('Ash\nBirch\nCedar');
  await page.getByLabel('First day').fill('2026-09-01');
  await page.getByLabel('Kick-off (optional)').fill('13:00');
  await see(page.getByText('3 teams, 2 matches, 2 match days')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Create the matches').click();
  await see(page.getByRole('heading', { name: 'Office Cup 2026' })).toBeVisible();

  site.moveClock(3 * HOUR_MS);
  await page.goto('/host/results');
  for (const team of ['Birch', 'Cedar']) await page.getByLabel(`${team}’s score`).fill('1');
  await page.getByLabel('Shoot-out').fill('3-4');
  await button(page, 'Send 1 result').click();
  await see(page.getByText('No match is waiting for a result')).toBeVisible();
  expect((await realMatches(site)).find(({ round }) => round === 'Final').away.en).toBe('Cedar');
});

test('the World Cup’s tables and bracket fit a phone', async () => {
  const site = await startQuietSite();
  await importInto(site, readFileSync('tests/fixtures/worldcup-2026/2026-07-20.json'));
  const page = await openPage(site, `${SPORT_SCREEN}?page=tables`, {
    as: await site.member(),
    language: 'en',
    viewport: PHONE,
  });
  await see(page.getByText('Champions: Spain')).toBeVisible();
  await button(page, 'Round of 32').click();
  await see(page.getByRole('region', { name: 'Round of 32' }).getByRole('link')).toHaveCount(16);
  await see(page.getByRole('region', { name: 'Final', exact: true })).toContainText(
    /After extra time.*Spain1Argentina0/,
  );
  expect(await fitsScreen(page)).toBe(true);
  await expectAccessible(page);
  await page.getByRole('tab', { name: 'Groups' }).click();
  await see(page.getByRole('table')).toHaveCount(13);
  expect(await fitsScreen(page)).toBe(true);
  await expectAccessible(page);
});

test('typed scores outlive a filter, a reason has its field, and Back keeps the list', async () => {
  const site = await startQuietSite();
  const gameId = await addMatch(site, { league: 'North' });
  await addMatch(site, { league: 'South', home: 'Summit', away: 'Ridge' });
  site.moveClock(5 * HOUR_MS);
  const page = await openPage(site, '/host/results', { as: await hostOf(site), language: 'en' });
  await page.getByLabel('Harbour’s score').fill('2');
  await page.getByLabel('Valley’s score').fill('1');
  await page.getByLabel('Competition').selectOption({ label: 'South' });
  await see(page.getByRole('heading', { name: 'Also typed in' })).toBeVisible();
  await see(page.getByLabel('Harbour’s score')).toHaveValue('2');

  // A feed gets there first, which turns the typed score into a correction.
  await changeMatch(site, gameId, { result: { status: 'finished', score: [0, 0] } });
  await button(page, 'Send 1 result').click();
  await page.getByRole('group', { name: 'Harbour vs Valley' }).getByLabel('Reason').fill('The feed was wrong');
  await button(page, 'Send 1 result').click();
  await see(button(page, 'Send results')).toBeDisabled();

  await page.goto('/host/matches');
  await page.getByRole('tab', { name: 'Decided' }).click();
  await page.getByLabel('Competition').selectOption({ label: 'North' });
  await page.getByLabel('Search teams').fill('Harb');
  await page.getByRole('link', { name: /Harbour vs Valley/ }).click();
  await see(page.getByText('Reason: The feed was wrong')).toBeVisible();
  await page.goBack();
  await see(page.getByRole('tab', { name: 'Decided' })).toHaveAttribute('aria-selected', 'true');
  await see(page.getByLabel('Search teams')).toHaveValue('Harb');
  await see(page.getByLabel('Competition').locator(':checked')).toHaveText('North');
});

test('a host sets teams and a round, merges two teams and two matches, and deletes a match', async () => {
  const site = await startQuietSite();
  const rows = ['Ash,Birch', 'Cedar,TBD', 'Old Ash,Birch', 'Deal,Elm'].map(
    (sides, week) => `Office Cup 2026,${week + 1},2026-10-${10 + 5 * week},19:00,${sides}`,
  );
  await importInto(site, ['League,Round,Date,Time,Home,Away', ...rows].join('\n'), { timeZone: 'UTC' });
  const [kept, undecided, duplicate, unwanted] = await realMatches(site);
  await betOn(await site.member(), duplicate.id);
  const page = await openPage(site, `/host/matches?match=${undecided.id}`, {
    as: await hostOf(site),
    language: 'en',
    viewport: PHONE,
  });
  const panel = (title) =>
    page.locator('section', { has: page.getByRole('heading', { name: title, exact: true }) }).last();
  const confirm = () =>
    page.getByRole('dialog').or(page.getByRole('alertdialog')).getByRole('button', { name: 'OK' }).click();

  await page.getByLabel('Away', { exact: true }).fill('Elm');
  await button(page, 'Save teams').click();
  await see(page.getByRole('heading', { name: 'Cedar vs Elm' })).toBeVisible();
  await page.getByLabel('Round (optional)').fill('Semi-final');
  await panel('Round and ground').getByLabel('Reason').fill('A misprint');
  await button(page, 'Save round and ground').click();
  await see(page.getByText('changed to Semi-finals')).toBeVisible();
  await expectAccessible(page);

  await page.goto(`/host/tournaments?competition=${kept.competitionId}&season=2026`);
  await page.getByLabel('Name to drop').selectOption({ label: 'Old Ash' });
  await page.getByLabel('Team to keep').selectOption({ label: 'Ash' });
  await button(page, 'Merge teams').click();
  await confirm();
  await see(page.getByRole('option', { name: 'Old Ash' })).toHaveCount(0);

  await page.goto(`/host/matches?match=${duplicate.id}`);
  await see(page.getByRole('button', { name: /^Delete/ })).toBeDisabled();
  await page.getByRole('button', { name: /^Merge/ }).click();
  await page.getByRole('dialog').getByLabel('Reason').fill('Listed twice');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await see(page.getByText('Reason: Listed twice')).toBeVisible();

  await page.goto(`/host/matches?match=${unwanted.id}`);
  await page.getByRole('button', { name: /^Delete/ }).click();
  await confirm();
  await see(page.getByRole('link', { name: /Ash vs Birch/ })).toContainText('1 ticket');
  expect((await realMatches(site)).filter(({ outright }) => !outright).map(({ id }) => id)).toEqual([
    kept.id,
    undecided.id,
  ]);
});
