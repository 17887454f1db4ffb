import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { range, sum, unique } from '#rules/core/collections.ts';
import { DAY_MS, HOUR_MS } from '#rules/core/duration.ts';
import { drawBelow, drawOne, seededRandom } from '#rules/core/random.ts';
import { dialogOf, fill, press } from '#tests/support/accounts-browser.ts';
import { expectAccessible, PHONE, see, useBrowser } from '#tests/support/browser.ts';
import { Client, PASSWORD } from '#tests/support/client.ts';
import { importInto, realMatches } from '#tests/support/fixtures.ts';
import { league } from '#tests/support/league.ts';
import { modelPoints, scoresOf } from '#tests/support/pool-model.ts';
import { startSite } from '#tests/support/site.ts';

const openPage = useBrowser();

const fileOf = (day) => JSON.parse(readFileSync(`tests/fixtures/worldcup-2026/${day}.json`, 'utf8'));
const [DRAWN, FINAL] = [fileOf('2026-04-01'), fileOf('2026-07-20')];
const LATE_ROUNDS = ['Semi-final', 'Final'];
/** The cup is played in these stretches: the three rounds of the groups, then each knock-out round. */
const STRETCHES = [
  '2026-06-17',
  '2026-06-23',
  '2026-06-27',
  'Round of 32',
  'Round of 16',
  'Quarter-final',
  'Semi-final',
  'Match for third place',
  'Final',
];

const stretchOf = ({ group, date, round }) => STRETCHES.findIndex((each) => (group ? date <= each : each === round));
const keyOf = ({ num, group, team1, team2, round }) =>
  group ? [team1, team2].join() : /final$|place/i.test(round) && !/-/.test(round) ? round : num;
const playedAs = (drawn) => FINAL.matches.find((match) => keyOf(match) === keyOf(drawn));

/** The team that took a slot such as `1A` in the real tournament. */
function teamIn(slot) {
  const drawn = DRAWN.matches.find(({ team1, team2 }) => [team1, team2].includes(slot));
  return playedAs(drawn)[drawn.team1 === slot ? 'team1' : 'team2'];
}

/** The real tournament, fed to the site as a source would publish it, with the facts that the model scores by. */
class Cup {
  static async draw(site) {
    await importInto(site, DRAWN);
    const stored = (await realMatches(site)).filter(({ outright }) => !outright).sort((a, b) => a.id - b.id);
    expect(stored.map(({ round }) => round)).toEqual(DRAWN.matches.map(({ round }) => round));
    const matches = DRAWN.matches.map((drawn, index) => ({
      gameId: stored[index].id,
      row: drawn,
      real: playedAs(drawn),
      stretch: stretchOf(drawn),
      stage: drawn.group ? null : LATE_ROUNDS.includes(drawn.round) ? 'late' : 'early',
    }));
    const teamIds = new Map(
      matches.flatMap(({ real, stage }, index) => (stage ? [] : [[real.team1, stored[index].homeId]])),
    );
    return Object.assign(new Cup(), { site, matches, teamIds, competitionId: stored[0].competitionId });
  }

  publish = () => importInto(this.site, { ...DRAWN, matches: this.matches.map(({ row }) => row) });

  record(match, score = match.real.score) {
    const [home, away] = score.p ?? score.et ?? score.ft;
    match.row = { ...match.real, score };
    Object.assign(match, { score: score.ft, through: match.stage && (home > away ? 'home' : 'away') });
  }

  async kickoffsIn(stretch) {
    const ids = this.matches.flatMap((match) => (match.stretch === stretch ? match.gameId : []));
    return (await realMatches(this.site)).flatMap(({ id, kickoffMs }) => (ids.includes(id) ? kickoffMs : []));
  }
}

/** Counts what a person does on a phone. Typing into a field is one action. */
function counting(page) {
  const person = {
    page,
    actions: 0,
    async tap(name, scope = page) {
      person.actions++;
      await press(scope, name);
    },
    async type(values, scope) {
      person.actions += Object.keys(values).length;
      await fill(scope, values);
    },
    key: (name) => person.tap(String(name), page.getByRole('group', { name: '比分键盘' })),
  };
  return person;
}

test('25 members play the whole World Cup, through a correction and a postponement, and score as the model does', async () => {
  const site = await startSite({ nowMs: Date.parse('2026-06-10T04:00:00Z') });
  const host = await site.host();
  await host.call('POST /site/api/v1/user/login', { name: host.name, password: PASSWORD, remember: true });
  const cup = await Cup.draw(site);
  const random = seededRandom(2026);
  const phone = (path, as) => openPage(site, path, { viewport: PHONE, as });

  // The host starts the pool on a phone, with every extra on, and plays in it.
  const owner = await phone('/league/new', host);
  await fill(owner, { 联赛名称: '三楼世界杯' });
  await see(owner.getByText('2026-06-12 至 2026-07-20').first()).toBeVisible();
  await owner.getByText('详细规则').click();
  await fill(owner, { 每轮加倍卡: '1' });
  for (const name of [/越往后分越高/, /冷门加分/]) await owner.getByRole('switch', { name }).check();
  await owner.getByLabel('漏猜时').selectOption('favourite');
  await press(owner, '创建联赛');
  await see(owner.getByRole('heading', { level: 1 })).toHaveText('三楼世界杯');
  const [main] = (await host.call(league('list'))).leagues;
  const { leagueId, inviteCode } = main;
  const pools = [main];
  for (const terms of [
    { mode: 'margin', closeMargin: 1, risingPoints: true },
    { mode: 'winner', oddsPoints: true, throughPoints: 2 },
  ])
    pools.push(await host.call(league('create'), { name: terms.mode, competitionIds: [cup.competitionId], ...terms }));

  // The file numbers the groups' matches by the day, in 17 rounds.
  const { rounds } = await host.call(league('sheet'), { leagueId });
  expect(rounds.map(({ shortName }) => shortName).slice(0, 3)).toEqual([1, 2, 3].map((n) => `小组赛 第${n}轮`));
  expect(rounds).toHaveLength(STRETCHES.length);

  const tips = new Map();
  const tipOf = (pool, member, { gameId }) => {
    const tip = tips.get(`${member.id} ${gameId}`);
    return pool === main ? tip : tip && { ...tip, joker: false };
  };

  // A newcomer goes from the invitation to a saved tip.
  const newcomer = counting(await phone(`/league/join?icode=${inviteCode}`));
  await newcomer.tap('注册并加入');
  await newcomer.type({ 用户名: 'newbie1', 密码: PASSWORD }, newcomer.page.getByRole('dialog'));
  await newcomer.tap('同意并注册');
  await newcomer.key('比分 2-0');
  await see(newcomer.page.getByRole('listitem', { name: '墨西哥 vs 南非' }).getByRole('status')).toHaveText('已保存');
  expect(newcomer.actions).toBe(5);
  await expectAccessible(newcomer.page);
  const newbie = new Client(site.url);
  newbie.cookies = new Map((await newcomer.page.context().cookies()).map(({ name, value }) => [name, value]));
  newbie.id = (await newbie.call(league('table'), { leagueId })).me.member.id;
  tips.set(`${newbie.id} ${cup.matches[0].gameId}`, { score: [2, 0] });

  const crowd = [host];
  for (const index of range(23)) crowd.push(await site.member(`fan${index + 10}`, { remember: true }));
  for (const member of crowd) for (const pool of pools) await member.call(league('join'), { code: pool.inviteCode });

  // Bonus questions: those that mark themselves, and one of the owner's.
  const asked = {
    title: '决赛会不会加时？',
    options: ['会', '不会'],
    points: 3,
    closesAtMs: site.clock.now() + DAY_MS,
  };
  const own = await host.call(league('addQuestion'), { leagueId, ...asked });
  const { questions } = await host.call(league('questions'), { leagueId });
  expect(questions).toHaveLength(15);
  const idsOf = (...teams) => teams.map((team) => cup.teamIds.get(team));
  const favourites = idsOf('Spain', 'Argentina', 'Brazil', 'France');
  const rightChoices = {
    champion: () => idsOf('Spain'),
    finalists: () => idsOf('Spain', 'Argentina'),
    groupWinner: (title) => idsOf(teamIn(`1${/ (.) 组/.exec(title)[1]}`)),
    own: () => [0],
  };
  const bonus = new Map();
  for (const { questionId, kind, title, options, points } of questions) {
    const winners = rightChoices[kind](title);
    const likely = options.length > 4 ? favourites : options.map(({ choice }) => choice);
    expect(likely).toEqual(expect.arrayContaining(winners));
    for (const [index, member] of crowd.slice(0, 12).entries()) {
      // Every option is somebody's answer.
      const choices = unique([
        likely[index % likely.length],
        ...(kind === 'finalists' ? [drawOne(random, likely)] : []),
      ]);
      await member.call(league('answer'), { leagueId, questionId, choices });
      const right = choices.filter((choice) => winners.includes(choice)).length;
      bonus.set(member.id, [
        ...(bonus.get(member.id) ?? []),
        { points: right * points, after: kind === 'groupWinner' ? 2 : kind === 'finalists' ? 6 : 8 },
      ]);
    }
  }
  await newcomer.page.getByRole('tab', { name: '附加题' }).click();
  const champion = newcomer.page.getByRole('listitem', { name: /冠军是谁/ });
  await champion.getByRole('combobox').selectOption({ label: '西班牙' });
  await see(champion.getByRole('status')).toHaveText('已保存');
  bonus.set(newbie.id, [{ points: 10, after: 8 }]);

  async function crowdTips(matches) {
    for (const member of crowd) {
      const given = matches
        .filter(() => drawBelow(random, 10) > 0)
        .map(({ gameId, stage }, index) => ({
          gameId,
          score: [drawBelow(random, 4), drawBelow(random, 3)],
          through: stage ? drawOne(random, ['', 'home', 'away']) || null : null,
          joker: index === 0,
        }));
      if (given.length > 0) await member.call(league('tips'), { leagueId, tips: given, everywhere: true });
      for (const tip of given) tips.set(`${member.id} ${tip.gameId}`, tip);
    }
  }
  async function noteChances() {
    for (const { round, unpicked } of (await newbie.call(league('sheet'), { leagueId })).rounds.filter(
      ({ finished }) => !finished,
    ))
      for (const { gameId, chances, state } of unpicked
        ? (await newbie.call(league('sheet'), { leagueId, round })).matches
        : [])
        if (state === 'open') cup.matches.find((match) => match.gameId === gameId).chances = chances;
  }
  async function expectModelScores(stretch) {
    const played = cup.matches.filter(({ score }) => score);
    for (const pool of pools) {
      const bonusOf = ({ id }) =>
        pool === main ? sum((bonus.get(id) ?? []).map(({ points, after }) => (stretch >= after ? points : 0))) : 0;
      const totalOf = (member) =>
        bonusOf(member) + sum(played.map((match) => modelPoints(pool, tipOf(pool, member, match), match)));
      const members = pool === main ? [...crowd, newbie] : crowd;
      expect(await scoresOf(host, pool.leagueId), `${pool.mode} after ${STRETCHES[stretch]}`).toEqual(
        Object.fromEntries(members.map((member) => [member.id, totalOf(member)])),
      );
    }
  }
  const moveTo = (atMs) => site.moveClock(atMs - site.clock.now());
  const [opener, postponed] = cup.matches;

  for (const stretch of STRETCHES.keys()) {
    const inStretch = () => cup.matches.filter((match) => match.stretch === stretch);
    await crowdTips(inStretch().filter((match) => stretch === 0 || match !== postponed));

    if (STRETCHES[stretch] === 'Round of 32') {
      // The home page leads to the round, where ten matches take two taps each whatever the scores.
      await newcomer.page.goto('/');
      await see(newcomer.page.getByRole('region', { name: '我的联赛' })).toContainText(/还有 16 场没选/);
      await newcomer.page.getByRole('link', { name: '去竞猜' }).click();
      // South Africa lost, drew and won in their group.
      await see(newcomer.page.getByRole('img', { name: /^南非.*负 平 胜$/ })).toBeVisible();
      newcomer.actions = 0;
      for (const [index, { gameId }] of (await newbie.call(league('sheet'), { leagueId })).matches
        .slice(0, 10)
        .entries()) {
        const score = [index % 5, (index + 2) % 3];
        for (const goals of score) await newcomer.key(goals);
        tips.set(`${newbie.id} ${gameId}`, { score });
      }
      await see(newcomer.page.getByRole('status').filter({ hasText: '已保存' })).toHaveCount(10);
      expect(newcomer.actions).toBe(20);
    }
    await noteChances();

    if (stretch === 0) {
      await host.call('POST /host/api/v1/matches/setResults', {
        results: [{ gameId: postponed.gameId, result: { status: 'postponed' } }],
        reason: '雷雨',
      });
      // The host sees who has picked and no more, until the kick-off shows the picks by itself.
      await owner.goto(`/league/${leagueId}?tab=picks`);
      const cell = owner
        .getByRole('row', { name: /newbie/ })
        .getByRole('cell')
        .first();
      await see(cell.getByRole('img', { name: '已选' })).toBeVisible();
      await see(owner.getByRole('row', { name: /host1/ })).toContainText('站长');
      await site.advance((await cup.kickoffsIn(0))[0] - site.clock.now());
      await see(cell).toHaveText('2-0');
      await expectAccessible(owner);
      postponed.stretch = 1;
      await noteChances();
    }

    moveTo((await cup.kickoffsIn(stretch)).at(-1) + 3 * HOUR_MS);
    for (const match of inStretch()) cup.record(match, match === opener ? { ft: [0, 2] } : undefined);
    for (const match of cup.matches)
      if (match.stage && match.stretch === stretch + 1) match.row = { ...match.real, score: undefined };
    await cup.publish();
    await site.advance();

    if (stretch === 0) {
      await expectModelScores(stretch);
      expect((await host.call(league('rounds'), { leagueId })).rounds).toMatchObject([{ finished: false }]);
      cup.record(opener);
      await cup.publish();
      await host.call('POST /host/api/v1/matches/reschedule', {
        gameId: postponed.gameId,
        kickoffMs: site.clock.now() + DAY_MS,
        reason: '补赛',
      });
      await site.advance();
    }
    if (STRETCHES[stretch] === 'Final') await host.call(league('markQuestion'), { leagueId, ...own, choices: [0] });
    // A group may be won before its last match, so only whole stages are compared.
    if (stretch !== 1) await expectModelScores(stretch);
  }

  // The season ends with a podium, something to post, and a next season.
  await site.advance(DAY_MS);
  const { rows, total } = await host.call(league('table'), { leagueId });
  expect(total).toBe(25);
  await owner.goto(`/league/${leagueId}`);
  await see(owner.getByRole('region', { name: '领奖台' }).getByRole('listitem')).toHaveText(
    rows.slice(0, 3).map(({ member, score }) => new RegExp(`${member.name}${score} 分`)),
  );
  await expectAccessible(owner);
  await owner.getByRole('button', { name: '晒一晒' }).first().click();
  const share = dialogOf(owner, '晒到群里');
  await see(share.getByLabel('文字版')).toHaveValue(
    new RegExp(`最终排名[^]*1\\. ${rows[0].member.name}[^]*模拟币，无现金价值$`),
  );
  expect(
    await share
      .getByRole('img')
      .first()
      .evaluate((picture) => picture.decode().then(() => picture.naturalWidth)),
  ).toBe(1080);
  await owner.keyboard.press('Escape');
  await owner.getByRole('link', { name: '再来一季' }).click();
  await press(owner, '创建联赛');
  await see(owner.getByText('25 人')).toBeVisible();
}, 400_000);
