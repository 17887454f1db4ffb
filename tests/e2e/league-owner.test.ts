import { expect, test } from 'vitest';
import { accessSettings } from '#contract/identity/access.ts';
import { DAY_MS, HOUR_MS } from '#rules/core/duration.ts';
import { everyPart } from '#rules/site/parts.ts';
import { dialogOf, fill, press } from '#tests/support/accounts-browser.ts';
import { expectAccessible, PHONE, see, useBrowser } from '#tests/support/browser.ts';
import { PASSWORD } from '#tests/support/client.ts';
import { league, startLeague, termsOn } from '#tests/support/league.ts';
import { startSite } from '#tests/support/site.ts';
import { addMatch } from '#tests/support/sport.ts';

const openPage = useBrowser();

const openTab = (page, name) => page.getByRole('tab', { name, exact: true }).click();

test('a member sets their name, reminders and calendar, revokes the feed, and withdraws a tip', async () => {
  const { site, members, leagueId, ask } = await startLeague({ terms: { mode: 'tipping' } });
  const [ann] = members;
  await addMatch(site);
  const page = await openPage(site, `/league/${leagueId}`, { as: ann, viewport: PHONE });
  const state = page.getByRole('listitem').getByRole('status');
  const savedTip = async () => (await ask(ann, 'matches')).matches[0].tip;
  for (const withdraw of [() => press(page, '撤回竞猜'), () => page.getByLabel('Harbour进球数').press('Backspace')]) {
    await press(page, '比分 2-1');
    await see(state).toHaveText('已保存');
    await withdraw();
    await see(state).toHaveText('');
    expect(await savedTip()).toBeNull();
  }

  await openTab(page, '规则·设置');
  const name = page.getByRole('textbox', { name: '我在这个联赛里的名字' });
  for (const [typed, answer] of [
    ['BOB1', /已经有/],
    ['站长', /站长|管理/],
  ]) {
    await name.fill(typed);
    await press(page, '保存');
    await see(name).toHaveAccessibleDescription(answer);
  }
  await name.fill('三楼安安');
  await press(page, '保存');
  await page.getByText('站内信和邮件').click();
  await see(page.getByText('本站还不能发邮件')).toBeVisible();
  await expect.poll(() => ask(ann, 'status')).toMatchObject({ myName: '三楼安安', reminders: 'mail' });

  await press(page, '获取订阅链接');
  const url = await page.getByRole('textbox', { name: '订阅链接' }).inputValue();
  expect(await (await fetch(url)).text()).toContain('BEGIN:VALARM');
  await expectAccessible(page);
  await press(page, '作废这个链接');
  await press(page, '获取订阅链接');
  await see(page.getByRole('textbox', { name: '订阅链接' })).not.toHaveValue(url);
  expect(await (await fetch(url)).text()).not.toContain('VCALENDAR');
});

test('an owner is warned about an invitation, marks a question twice, and hands the league over', async () => {
  const { site, members, leagueId, ask } = await startLeague({ terms: { mode: 'tipping' } });
  const [ann, bob] = members;
  const asked = { title: '谁先进球？', options: ['主队', '客队'], points: 5, closesAtMs: site.clock.now() + HOUR_MS };
  const { questionId } = await ask(ann, 'addQuestion', asked);
  await ask(bob, 'answer', { questionId, choices: [1] });
  await site.configure(accessSettings, { entry: 'invitation', leagueLinks: 'hosts' });
  await site.advance(HOUR_MS);
  const page = await openPage(site, `/league/${leagueId}?tab=bonus`, { as: ann, viewport: PHONE });

  await press(page, '邀请朋友');
  await see(dialogOf(page, '邀请朋友')).toContainText('只有站长发起的联赛');
  await see(dialogOf(page, '邀请朋友')).not.toContainText('注册后自动加入');
  await page.keyboard.press('Escape');

  expect([(await ask(ann, 'status')).unmarked, (await ask(bob, 'status')).unmarked]).toEqual([1, 0]);
  const marking = dialogOf(page, asked.title);
  await press(page, '判定');
  await marking.getByLabel('主队').check();
  await expectAccessible(page);
  await press(marking, '判定');
  await press(page, '重新判定');
  await marking.getByLabel('主队').uncheck();
  await marking.getByLabel('客队').check();
  await press(marking, '判定');
  await see(page.getByText(/ann1 于 .* 判定，共判定 2 次/)).toBeVisible();

  await openTab(page, '积分榜');
  const leader = page.getByRole('region', { name: '积分榜' }).locator('tbody tr').first();
  await see(leader).toHaveText(/bob1.*5 分/);
  await press(page, '管理 bob1');
  await press(page, '把联赛交给这位成员');
  await press(dialogOf(page, '温馨提示'), '确定');
  await see(leader).toContainText('发起人');
  await see(page.getByRole('button', { name: /^管理/ })).toHaveCount(0);
  expect((await ask(bob, 'status')).isOwner).toBe(true);
});

test('the host’s link takes a newcomer into a closed site for pools only, and the phone stays logged in', async () => {
  const site = await startSite();
  const host = await site.host();
  await addMatch(site);
  const { inviteCode } = await host.call(league('create'), termsOn(site, { mode: 'tipping' }));
  await host.call('POST /host/api/v1/settings/saveParts', everyPart(false));
  await site.configure(accessSettings, { entry: 'invitation', leagueLinks: 'hosts' });
  const link = `/league/join?icode=${inviteCode}`;
  const preview = await (await fetch(site.url + link)).text();
  expect(preview).toMatch(/<meta property="og:title" content="[^"]*办公室杯/);
  expect(preview).toMatch(/<meta property="og:description" content="[^"]*host1/);

  const page = await openPage(site, link, { viewport: PHONE });
  await press(page, '注册并加入');
  await fill(page.getByRole('dialog'), { 用户名: 'newbie1', 密码: PASSWORD });
  await press(page, '同意并注册');
  await see(page.getByLabel('Harbour进球数')).toBeFocused();

  await page.goto('/');
  await see(page.getByRole('main').getByRole('region').first()).toContainText(/办公室杯.*还有 1 场没选/);
  site.moveClock(2 * DAY_MS);
  await page.getByRole('navigation', { name: '快捷导航' }).getByRole('link', { name: '联赛' }).click();
  await see(page).toHaveURL('/leagues');
  await page.reload();
  await see(page.getByRole('main')).toContainText('办公室杯');
});
