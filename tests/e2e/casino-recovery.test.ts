import { expect, it } from 'vitest';
import { sportSettings } from '#contract/sport/settings.ts';
import { gamesById } from '#rules/games/all-games.ts';
import { replay } from '#rules/games/solo.ts';
import { PHONE, see, useBrowser } from '#tests/support/browser.ts';
import {
  BET,
  betInput,
  MOVE,
  newPlayer,
  openRound,
  PLAY,
  peekAtRound,
  seedFor,
  venueBalance,
} from '#tests/support/casino.ts';
import { startLossyProxy } from '#tests/support/lossy-proxy.ts';
import { startSite } from '#tests/support/site.ts';

const openPage = useBrowser();
const SHORT_PHONE = { width: 390, height: 664 };

const resultOf = (page) => page.getByRole('status', { name: '本局结果' });
const outlookOf = (page) => page.getByRole('status', { name: '这一注的机会和代价' });
const button = (page, name) => page.getByRole('button', { name });
const roundsOf = async (member) => (await member.call('POST /game/api/v1/casino/rounds', {})).rounds;
const blackjack = (moves) => (random) =>
  replay(gamesById.get('blackjack'), random, { stakeFen: 1000, picks: [] }, moves);

async function newGame() {
  const site = await startSite({ settings: [[sportSettings, { simulatedMatches: false }]] });
  return { site, member: await newPlayer(site), proxy: await startLossyProxy(site) };
}

async function expectClearOfConsole(page, locator) {
  const { y: top } = await page.locator('.console').boundingBox();
  for (const each of await locator.all()) {
    const { x, y, width, height } = await each.boundingBox();
    expect([x >= 0, x + width <= page.viewportSize().width, y + height <= top]).toEqual([true, true, true]);
  }
}

it.each(['baccarat', 'kuai3'])('places one bet at %s when its reply is lost', async (gameCode) => {
  const { site, member, proxy } = await newGame();
  await openRound(site, member, gameCode);
  const page = await openPage(proxy, `/game/${gameCode}`, { as: member });
  await page.getByRole('group', { name: '投注区' }).getByRole('button').first().click();
  const lost = proxy.loseReply(BET, { staysDown: true });
  await button(page, '确认投注').click();
  await lost;
  await see(page.getByText('投注结果待确认')).toBeVisible();
  await button(page, '确认投注').click({ force: true });

  proxy.restore();
  await see(page.getByText('投注结果待确认')).toBeHidden();
  await see(page.getByText('已投注 ¥10')).toBeVisible();
  await see(button(page, '确认投注')).toHaveText(/^确认投注\s*C$/);
  expect(await roundsOf(member)).toHaveLength(1);
});

it.each([false, true])('shows a spin whose reply was lost (after a reload: %s)', async (reloads) => {
  const { member, proxy } = await newGame();
  const page = await openPage(proxy, '/game/lanterns', { as: member });
  const lost = proxy.loseReply(PLAY, { staysDown: true });
  await button(page, '旋转').click();
  const { data } = await lost;
  if (reloads) await page.reload();
  proxy.restore();
  await see(resultOf(page)).toContainText(`投注 ¥10，返还 ¥${data.return.replace('.00', '')}`);
  expect(await roundsOf(member)).toHaveLength(1);
});

it('deals and doubles a hand once, though both replies are lost', async () => {
  const { site, member, proxy } = await newGame();
  await seedFor(site, member, (random) => String(blackjack(['double'])(random)?.ending?.returnsFen) === '2000,2000');
  const page = await openPage(proxy, '/game/blackjack', { as: member });
  proxy.loseReply(PLAY);
  await button(page, '发牌').click();
  await see(outlookOf(page)).toContainText(/加倍 盈利机会约 [\d.]+%/);

  const lost = proxy.loseReply(MOVE, { staysDown: true });
  await button(page, '加倍').click();
  await lost;
  await page.reload();
  proxy.restore();
  await see(resultOf(page)).toContainText('赢得 ¥20');
  expect(await roundsOf(member)).toHaveLength(2);
});

it('keeps a stake across a reload, and shows the result that the reload cut off', async () => {
  const { site, member } = await newGame();
  const page = await openPage(site, '/game/lanterns', { as: member, reducedMotion: 'no-preference' });
  await see(outlookOf(page)).toHaveText('盈利机会 21.4% 预期损失 ¥0.29');
  await button(page, '减少投注额').click();
  await button(page, '旋转').click();
  await page.locator('.coasting').first().waitFor();
  await page.reload();
  await see(resultOf(page)).toContainText('投注 ¥5，');
  await see(outlookOf(page)).toContainText('预期损失 ¥0.14');
});

it('takes a double tap on deal as one, and keeps four split hands above the buttons', async () => {
  const { site, member } = await newGame();
  await seedFor(site, member, (random) => blackjack(['split', 'split', 'split'])(random)?.offers.length > 0);
  const page = await openPage(site, '/game/blackjack', { as: member, viewport: SHORT_PHONE, hasTouch: true });
  await see(button(page, '发牌')).toBeEnabled();
  // From inside the page, so that the second tap follows at once however busy the machine is.
  await button(page, '发牌').evaluate((deal) => {
    const tapDouble = new MutationObserver(() => {
      const double = document.querySelector('[aria-keyshortcuts=D]');
      if (!double) return;
      tapDouble.disconnect();
      const { x, y } = double.getBoundingClientRect();
      setTimeout(
        () =>
          document
            .elementFromPoint(x + 20, y + 20)
            .closest('button')
            ?.click(),
        150,
      );
    });
    tapDouble.observe(document.body, { subtree: true, childList: true });
    deal.click();
  });
  for (const hands of [2, 3, 4]) {
    await button(page, '分牌').tap();
    await see(page.getByRole('region', { name: `第 ${hands} 手` })).toBeVisible();
  }
  await expectClearOfConsole(page, page.getByRole('region', { name: /^第 \d 手/ }));
});

it("keeps roulette's numbers clear of the tray on a short phone, and takes no split by accident", async () => {
  const { site, member } = await newGame();
  await openRound(site, member, 'roulette');
  const page = await openPage(site, '/game/roulette', { as: member, viewport: SHORT_PHONE, hasTouch: true });
  await button(page, /^直注 17$/).tap({ position: { x: 2, y: 2 } });
  await see(button(page, '直注 17 我的筹码 ¥10')).toBeVisible();
  await see(outlookOf(page)).toHaveText('盈利机会 2.7% 预期损失 ¥0.27');
  await expectClearOfConsole(page, page.getByRole('group', { name: '投注区' }));

  await button(page, '组合投注').tap();
  await button(page, /^直注 5$/).tap();
  await button(page, '角注 1/2/4/5').tap();
  await see(outlookOf(page)).toHaveText('盈利机会 13.5% 预期损失 ¥0.54');
});

it('keeps the last bet in view through a reload, proves all of it, and says when it is offline', async () => {
  const { site, member } = await newGame();
  const { round, endsAtMs } = await openRound(site, member, 'roulette');
  const { outcome } = await peekAtRound(site, 'roulette', round);
  await member.call(BET, betInput('roulette', round, { [(outcome + 1) % 37]: '10' }));
  await member.call(BET, betInput('roulette', round, { [outcome]: '500' }));
  await site.advance(endsAtMs - site.clock.now());
  const page = await openPage(site, '/game/roulette', { as: member });
  const last = page.getByRole('region', { name: '上次投注' });
  await see(last).toContainText('赢得 ¥17,490');

  await page.context().setOffline(true);
  await see(page.getByRole('alert').filter({ hasText: '牌桌可能不是最新的' })).toBeVisible();
  await page.context().setOffline(false);

  await last.getByRole('link').click();
  const verdict = page.getByRole('region', { name: '验证结果' });
  await see(verdict).toContainText('验证通过');
  await see(verdict).toContainText(/投注合计¥510.*重算的返还¥18,000/);
});

it.each([true, false])(
  'brings credits from another venue in one tap (automatic transfer: %s)',
  async (autoTransfer) => {
    const { site, member } = await newGame();
    await member.call('POST /game/api/v1/status/setAutoTransferStatus', { autoTransfer });
    await member.call('POST /game/api/v1/venue/transfer', { channelCode: 'ZR', amount: '10000' });
    const page = await openPage(site, '/game/deepSea', { as: member, viewport: PHONE });
    await see(page.getByText(/其他场馆：.* ¥10,000/)).toBeVisible();
    await button(page, '转到这里').click();
    await see(button(page, /可用额度/)).toContainText('¥10,000');
    expect(await venueBalance(member, 'ZR')).toBe('0.00');
  },
);

it("counts down on the lobby's tiles, and fits PK10's history on a phone", async () => {
  const { site, member } = await newGame();
  await site.advance(3 * gamesById.get('pk10').roundMs);
  const page = await openPage(site, '/game/lottery', { as: member, viewport: { width: 320, height: 640 } });
  await see(page.getByRole('article').getByRole('timer')).toHaveText(Array(3).fill(/^(下注中|下一局) \d\d:\d\d$/));
  await button(page, '进入PK10').click();
  await page.getByRole('tab', { name: '开奖历史' }).click();
  const history = page.getByRole('region', { name: '开奖历史' });
  expect(await history.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
});

it.each(['the browser knows', 'its code fails on the way'])(
  'lets a game fail alone without a network, and brings it back, when %s',
  async (way) => {
    const { site, member } = await newGame();
    const page = await openPage(site, '/game/lottery', { as: member });
    await button(page, '进入PK10').click();
    await see(page.getByRole('tab', { name: '开奖历史' })).toBeVisible();
    await page.goBack();
    await see(button(page, /进入快/)).toBeVisible();

    const cutOff = (isCut) => {
      if (way === 'the browser knows') return page.context().setOffline(isCut);
      return isCut ? page.route(/\/assets\/|favicon/, (route) => route.abort()) : page.unrouteAll();
    };
    await cutOff(true);
    await page.evaluate(() => {
      history.pushState(null, '', '/game/kuai3');
      dispatchEvent(new PopStateEvent('popstate'));
    });
    await see(page.getByRole('main').getByRole('alert')).toContainText('暂时连不上站点');
    await see(page.getByRole('navigation', { name: '主导航' })).toBeVisible();
    await cutOff(false);
    await see(page.getByRole('tab', { name: '开奖历史' })).toBeVisible();
    await see(page).toHaveURL('/game/kuai3');
  },
);
