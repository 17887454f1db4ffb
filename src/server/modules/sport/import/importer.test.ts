import { describe, expect, test } from 'vitest';
import { oddsOf } from '#rules/betting/odds.ts';
import { range } from '#rules/core/collections.ts';
import { DAY_MS } from '#rules/core/duration.ts';
import { formatFen } from '#rules/core/money.ts';
import { betOn, importInto, realMatches, realSeason, sampleSheet, withoutResults } from '#tests/support/fixtures.ts';
import { BEFORE_SEASON_MS, startQuietSite } from '#tests/support/host.ts';
import { engines } from '#tests/support/site.ts';

const shanghai = { timeZone: 'Asia/Shanghai' };
const sheet = (...rows) => ['League,Date,Time,Home,Away,Score', ...rows.map((row) => `Cup,${row}`)].join('\n');
const summaries = async (site) =>
  (await realMatches(site)).map(
    ({ kickoffMs, result }) => `${new Date(kickoffMs).toJSON().slice(0, 16)} ${result.score ?? result.status}`,
  );

describe.each(engines)('on %s', (engine) => {
  test('a newer copy of a real season settles its tickets, a changed result settles again, and an older copy undoes nothing', async () => {
    const site = await startQuietSite({ engine, nowMs: BEFORE_SEASON_MS + DAY_MS / 2 });
    const season = realSeason('2024-25_en.1');
    expect(await importInto(site, withoutResults(season))).toMatchObject({ added: 380, problems: [] });
    const [opener] = await realMatches(site);
    expect([opener.competition['zh-CN'], opener.home['zh-CN'], opener.season]).toEqual(['英超', '曼联', '2024/25']);
    const member = await site.member();
    const { odds } = await betOn(member, opener.id);
    const won = formatFen(990_000 + oddsOf(odds) * 10);

    site.moveClock(DAY_MS * 0.9);
    expect(await importInto(site, season)).toMatchObject({ added: 0, results: 380 });
    expect(await member.balance()).toBe(won);
    expect(await importInto(site, season)).toMatchObject({ unchanged: 380 });
    expect(await importInto(site, withoutResults(season))).toMatchObject({ unchanged: 380 });
    expect(await member.balance()).toBe(won);

    season.matches[0].score.ft = [1, 1];
    expect(await importInto(site, season)).toMatchObject({ corrected: 1, unchanged: 379 });
    expect(await member.balance()).toBe('9900.00');
  });

  test('imports of one file that race each other add each match once', async () => {
    const site = await startQuietSite({ engine });
    await Promise.all(range(3).map(() => importInto(site, realSeason('2019_cn.1'))));
    expect(await realMatches(site)).toHaveLength(240);
  });
});

test('a match keeps its identity when it moves by months, and another season is another match', async () => {
  const site = await startQuietSite({ nowMs: BEFORE_SEASON_MS });
  const season = withoutResults(realSeason('2024-25_en.1'));
  await importInto(site, season);
  season.matches[0].date = '2025-05-01';
  expect(await importInto(site, season)).toMatchObject({ added: 0, rescheduled: 1, problems: [] });
  expect(await importInto(site, realSeason('2023-24_en.1'))).toMatchObject({ added: 380, problems: [] });
});

test('an import prices the matches to come', async () => {
  const site = await startQuietSite({ nowMs: BEFORE_SEASON_MS });
  await importInto(site, withoutResults(realSeason('2024-25_en.1')));
  const forecast = async () =>
    (await realMatches(site)).findLast(({ home, away }) => home['zh-CN'] === '曼城' && away['zh-CN'] === '伊普斯维奇')
      .forecast;
  const [home, away] = await forecast();
  expect(home).toBeGreaterThan(2 * away);
});

test('football-data and Chinese sheets find the matches that openfootball added', async () => {
  const site = await startQuietSite({ nowMs: BEFORE_SEASON_MS });
  await importInto(site, withoutResults(realSeason('2024-25_en.1')));
  site.moveClock(2 * DAY_MS);
  const footballData = 'Div,Date,HomeTeam,AwayTeam,FTHG,FTAG\nE0,16/08/2024,Man United,Fulham,1,0';
  expect(await importInto(site, footballData)).toMatchObject({ added: 0, rescheduled: 0, results: 1, problems: [] });
  const chinese = '联赛,轮次,日期,时间,主队,客队,比分\n英超,第一轮,2024-08-17,03:00,曼联,富勒姆,1-0';
  expect((await importInto(site, chinese)).problems).toEqual([
    expect.stringContaining('--tz Europe/London or --tz Asia/Shanghai'),
  ]);
  expect(await importInto(site, chinese, shanghai)).toMatchObject({ unchanged: 1 });
});

test('a competition keeps its time zone, and supplied prices stay with an open match', async () => {
  const site = await startQuietSite();
  expect((await importInto(site, sampleSheet('clean.csv'))).problems).toEqual([
    expect.stringContaining('give it with --tz'),
  ]);
  expect(await realMatches(site)).toEqual([]);
  await importInto(site, sampleSheet('clean.csv'), shanghai);
  expect(await importInto(site, sampleSheet('same-excel-gbk.csv'))).toMatchObject({ unchanged: 3, problems: [] });
  expect((await realMatches(site)).map(({ prices }) => prices)).toEqual([
    [],
    [],
    [{ type: 'winner', line: null, odds: { home: 2600, draw: 3200, away: 2700 } }],
  ]);
});

test('one bad row stops the whole file', async () => {
  const site = await startQuietSite();
  const { problems } = await importInto(
    site,
    sheet('2026-09-05,20:00,A,B,', '2026-09-06,20:00,C,c,', '2026-09-05,20:00,A,B,1-0'),
    shanghai,
  );
  expect(problems).toEqual([
    'row 3: "C" is on both sides',
    'row 4: this is the same match as entry 2, with another result',
  ]);
  expect(await site.db.query.selectFrom('teams').selectAll().execute()).toEqual([]);
});

describe('without a round', () => {
  test('a moved match is found at the nearest date, and the guess is reported', async () => {
    const site = await startQuietSite();
    await importInto(site, sheet('2026-09-05,20:00,A,B,', '2026-11-05,20:00,A,B,'), shanghai);
    site.moveClock(70 * DAY_MS);
    const moved = await importInto(site, sheet('2026-11-09,20:00,A,B,2-0'));
    expect(moved.problems).toEqual([expect.stringMatching(/^row 2: ambiguous .* match of 2026-11-05/)]);
    expect(await summaries(site)).toEqual(['2026-09-05T12:00 scheduled', '2026-11-09T12:00 2,0']);
  });

  test("a series sent a day at a time never overwrites yesterday's result", async () => {
    const site = await startQuietSite();
    await importInto(site, sheet('2026-08-20,19:00,A,B,3-1'), shanghai);
    expect(await importInto(site, sheet('2026-08-21,19:00,A,B,0-4'))).toMatchObject({ added: 1, corrected: 0 });
    expect(await importInto(site, sheet('2026-08-21,19:00,A,B,0-5'))).toMatchObject({ added: 0, corrected: 1 });
    expect(await summaries(site)).toEqual(['2026-08-20T11:00 3,1', '2026-08-21T11:00 0,5']);
  });

  test("last year's results do not settle this year's fixtures", async () => {
    const site = await startQuietSite();
    await importInto(site, sheet('2026-09-05,20:00,A,B,'), shanghai);
    const history = await importInto(site, sheet('2025-10-05,20:00,A,B,1-0'));
    expect(history).toMatchObject({ added: 1, problems: [expect.stringContaining('taken as a new meeting')] });
  });

  test('a copy from before a match moved and was played changes nothing', async () => {
    const site = await startQuietSite();
    await importInto(site, sheet('2026-08-20,20:00,A,B,1-0'), shanghai);
    expect(await importInto(site, sheet('2026-08-01,20:00,A,B,'))).toMatchObject({ unchanged: 1 });
  });
});

describe('aliases', () => {
  test('a shorter name in the same match is learnt and kept', async () => {
    const site = await startQuietSite();
    await importInto(
      site,
      sheet('2026-09-05,20:00,Easton Town,Northgate,', '2026-09-12,20:00,Southby,Easton Town,'),
      shanghai,
    );
    expect(await importInto(site, sheet('2026-09-05,20:00,Easton,Northgate,1-0'))).toMatchObject({
      added: 0,
      results: 1,
    });
    expect(await importInto(site, sheet('2026-09-13,20:00,Southby,Easton,'))).toMatchObject({
      added: 0,
      rescheduled: 1,
    });
  });

  test('an unlike name waits for the host to say', async () => {
    const site = await startQuietSite();
    await importInto(site, sheet('2026-09-05,20:00,Easton,Northgate,'), shanghai);
    const other = sheet('2026-09-05,20:00,东城,Northgate,');
    expect(await importInto(site, other)).toMatchObject({
      added: 0,
      held: 1,
      problems: [expect.stringContaining('"东城" is a new name')],
    });
    expect(await importInto(site, other, { aliases: [['东城', 'Easton']] })).toMatchObject({ unchanged: 1 });
    expect(await importInto(site, other)).toMatchObject({ unchanged: 1, problems: [] });
    const third = sheet('2026-09-05,20:00,西城,Northgate,');
    expect(await importInto(site, third, { aliases: [['西城', '西城']] })).toMatchObject({ added: 1, problems: [] });
  });
});

test('a score for a match that has not kicked off is pointed out', async () => {
  const site = await startQuietSite();
  await importInto(site, sheet('2026-09-05,20:00,A,B,'), shanghai);
  expect((await importInto(site, sheet('2026-09-05,20:00,A,B,0-0'))).problems).toEqual([
    expect.stringContaining('has not kicked off'),
  ]);
});

test("a given zone that overrides a known competition's is pointed out", async () => {
  const { problems } = await importInto(await startQuietSite(), realSeason('2024-25_en.1'), shanghai);
  expect(problems).toEqual([expect.stringMatching(/read in Asia\/Shanghai.* Europe\/London/)]);
});

test("a national cup's numbered rounds are knock-outs, and countries are known in German", async () => {
  const site = await startQuietSite();
  const rows = ['DFB-Pokal 2025/26,1. Runde,2025-08-15,Aldby,Brinton', 'Office Cup,1,2025-08-16,Finnland,Südkorea'];
  await importInto(site, ['League,Round,Date,Home,Away', ...rows].join('\n'), { timeZone: 'UTC' });
  expect(await realMatches(site)).toMatchObject([
    { stage: 'knockout' },
    { stage: 'league', home: { en: 'Finland' }, away: { en: 'South Korea' } },
  ]);
});
