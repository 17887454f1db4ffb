import { expect, test } from 'vitest';
import { fenOf } from '#rules/core/money.ts';
import { dialogOf, fill, press } from '#tests/support/accounts-browser.ts';
import { see, useBrowser } from '#tests/support/browser.ts';
import { PASSWORD } from '#tests/support/client.ts';
import { startLastingSite, turnOver } from '#tests/support/rewards.ts';
import { startSite } from '#tests/support/site.ts';
import { addMatch, firstGoalStep, legOf, placeBet, scriptedMatch, TICKETS } from '#tests/support/sport.ts';
import { priceOf, SPORT_SCREEN, slipOf } from '#tests/support/sport-browser.ts';

const openPage = useBrowser();

test('未结算 fails alone without a network, and comes with it', async () => {
  const site = await startSite();
  const gameId = await addMatch(site);
  const page = await openPage(site, `${SPORT_SCREEN}?match=${gameId}`, { as: await site.member() });
  await see(priceOf(page, '独赢 Harbour')).toBeVisible();
  await page.context().setOffline(true);
  await slipOf(page).getByRole('tab', { name: '未结算' }).click();
  await see(slipOf(page)).toContainText('暂时连不上站点');
  await see(priceOf(page, '独赢 Harbour')).toBeVisible();
  await page.context().setOffline(false);
  await see(slipOf(page)).toContainText('没有未结算的注单');
});

test('the cash-out dialog follows a falling ticket, which can still be cashed out', async () => {
  const site = await startSite();
  const member = await site.member();
  const match = await scriptedMatch(site, 'FT', (timeline) => firstGoalStep(timeline) > 70);
  await placeBet(member, [await legOf(member, match.gameId)], '1000');
  const offer = async () => (await member.call(TICKETS, { show: 'open' })).tickets[0].cashOut;
  await match.playTo(5);
  const first = await offer();
  const page = await openPage(site, `${SPORT_SCREEN}?match=${match.gameId}`, { as: member });
  await slipOf(page).getByRole('tab', { name: '未结算' }).click();
  await page.getByRole('button', { name: '提前结算 ¥' }).click();

  await match.playTo(65);
  const last = await offer();
  expect(fenOf(last)).toBeLessThan(0.9 * fenOf(first));
  await see(page.getByRole('dialog')).toContainText(`¥${last.replace('.00', '')}`);
  await press(page.getByRole('dialog'), '确定');
  await see(slipOf(page)).toContainText('没有未结算的注单');
  expect(fenOf(await member.balance())).toBe(900_000 + fenOf(last));
});

test('a reward appears in the open welfare page, and a double tap claims it once, with no error', async () => {
  const site = await startLastingSite();
  const member = await site.member();
  await site.advance();
  const page = await openPage(site, '/mine/welfare', { as: member });
  const history = page.getByRole('region', { name: '领取记录' });
  await see(page.getByRole('main').getByRole('link', { name: '积分兑换' })).toBeVisible();
  await see(page.locator('[data-loading]')).toHaveCount(0);
  const claims = [];
  await turnOver(site, member, '5000');
  page.on('request', (request) => request.headers()['idempotency-key'] && claims.push(request.url()));
  await page.getByRole('button', { name: '领取：VIP1 晋级礼金' }).dblclick();
  await see(history.getByRole('row')).toHaveCount(2);
  expect(claims).toHaveLength(1);
});

test('去设置 on the withdrawal page asks for a second password, and returns', async () => {
  const site = await startSite();
  const page = await openPage(site, '/mine/takemoney', { as: await site.member() });
  await page.getByRole('link', { name: '去设置' }).click();
  const dialog = dialogOf(page, '设置二级密码');
  await fill(dialog, { 当前登录密码: PASSWORD, 新二级密码: '135790', 确认二级密码: '135790' });
  await page.keyboard.press('Enter');
  await see(page).toHaveURL('/mine/takemoney');
  await see(page.getByLabel('二级密码', { exact: true })).toBeVisible();
});
