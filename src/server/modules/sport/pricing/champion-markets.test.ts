import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { range, sum } from '#rules/core/collections.ts';
import { HOUR_MS } from '#rules/core/duration.ts';
import { importInto, realMatches, realSeason, withoutResults } from '#tests/support/fixtures.ts';
import { BEFORE_SEASON_MS, hostOf, startQuietSite } from '#tests/support/host.ts';
import { history, renewLogin, supply } from '#tests/support/pricing.ts';
import { engines } from '#tests/support/site.ts';
import { DETAIL, gameOf, legOf, placeBet, ticketNow } from '#tests/support/sport.ts';
import { readRatings } from './ratings.ts';

const NATIONS = `Spain,Haiti,Qatar,Ghana,Brazil,Iraq,Panama,Wales,France,China,Peru,Egypt,Japan,Mali,Chile,Oman,
  England,India,Canada,Norway,Argentina,Kenya,Jordan,Poland`.split(/,\s*/);

async function championsOf(site) {
  const markets = (await realMatches(site)).filter(({ outright }) => outright);
  return Object.fromEntries(markets.map((market) => [market.outright.title.en, market]));
}

const shareOf = ({ outright, forecast }, name) => forecast[outright.runners.findIndex(({ en }) => en === name)];

async function build(site, host, tournament) {
  const terms = {
    gameType: 'FT',
    competition: 'Autumn Cup',
    neutral: true,
    firstDay: '2026-09-02',
    daysApart: 1,
    time: '20:00',
  };
  await host.do('tournaments/create', { ...terms, ...tournament });
  await site.advance();
}

/** Plays the next day's matches, which the side listed earlier in `NATIONS` wins by `score`. */
async function playDay(site, host, beforeResults = async () => {}, score = [1, 0]) {
  const waiting = (await realMatches(site)).filter(({ status, outright }) => status === 'scheduled' && !outright);
  const day = waiting.filter(({ kickoffMs }) => kickoffMs === waiting[0].kickoffMs);
  site.moveClock(day[0].kickoffMs + 2 * HOUR_MS - site.clock.now());
  await renewLogin(site, host);
  await beforeResults();
  const results = day.map(({ id, home, away }) => ({
    gameId: id,
    result: {
      status: 'finished',
      score: NATIONS.indexOf(home.en) < NATIONS.indexOf(away.en) ? score : score.toReversed(),
    },
  }));
  await host.do('matches/setResults', { results });
  await site.advance();
  await site.advance();
}

test.each(engines)('a cup prices, reprices and settles its own champion markets on %s', async (engine) => {
  const site = await startQuietSite({ engine });
  const [host, member] = [await hostOf(site), await site.member()];
  await build(site, host, { format: 'groups', teams: NATIONS.slice(0, 8), groupCount: 2 });
  const opening = await championsOf(site);
  const [title] = Object.keys(opening).filter((name) => name.startsWith('Winner'));
  expect(Object.keys(opening)).toEqual([
    title,
    'To reach the final',
    'To reach the semi-finals',
    'Group A winner',
    'Group B winner',
  ]);
  expect(shareOf(opening['Group A winner'], 'Spain')).toBeGreaterThan(0.7);

  const back = async (name, team) => {
    const { id, outright } = opening[name];
    const side = String(outright.runners.findIndex(({ en }) => en === team));
    return placeBet(member, [await legOf(member, id, 'outright', side)]);
  };
  const tickets = [
    await back(title, 'Spain'),
    await back(title, 'Brazil'),
    await back('To reach the final', 'Haiti'),
    await back('Group B winner', 'Brazil'),
  ];
  const statusNow = async () => (await gameOf(site.visitor(), opening[title].id)).gameStatus;
  await playDay(site, host, async () => expect(await statusNow()).toBe('closed'));
  expect(await statusNow()).toBe('open');
  await playDay(site, host);
  await playDay(site, host);
  const afterGroups = await championsOf(site);
  expect(afterGroups['Group A winner'].status).toBe('finished');
  expect(shareOf(afterGroups[title], 'Qatar')).toBe(0);

  await playDay(site, host);
  await playDay(site, host);
  expect((await realMatches(site)).filter(({ status }) => status !== 'finished')).toEqual([]);
  await renewLogin(site, member);
  expect(await Promise.all(tickets.map(async (ticket) => (await ticketNow(member, ticket)).result))).toEqual([
    'W',
    'L',
    'W',
    'W',
  ]);
});

test('a two-legged tie is simulated on its aggregate, as "to qualify" prices it', async () => {
  const site = await startQuietSite();
  const host = await hostOf(site);
  await build(site, host, { format: 'knockout', twoLegs: true, neutral: false, teams: NATIONS.slice(0, 4) });
  const reachesFinal = async (team) => shareOf((await championsOf(site))['To reach the final'], team);
  const before = await reachesFinal('Haiti');
  await playDay(site, host);
  expect(await reachesFinal('Haiti')).toBeGreaterThan(before + 0.1);
  const returns = (await realMatches(site)).filter(({ leg }) => leg === 2);
  expect(returns).toHaveLength(2);
  for (const match of returns) {
    const { selections } = (await gameOf(site.visitor(), match.id)).markets.find(({ type }) => type === 'qualify');
    for (const { side, chances } of selections)
      expect(Math.abs((await reachesFinal(match[side].en)) - chances.W)).toBeLessThan(0.02);
  }
  await playDay(site, host);
  const { outright, result } = (await championsOf(site))['To reach the final'];
  expect(result.ranks[0].map((runner) => outright.runners[runner].en).sort()).toEqual(['Haiti', 'Spain']);
});

test.each([
  ['BK', 'Basketball', 'roundRobin', [95, 80], 3],
  ['BK', 'Basketball', 'knockout', [95, 80], 2],
  ['TN', 'Tennis', 'knockout', [2, 0], 2],
  ['VB', 'Volleyball', 'groups', [3, 1], 4],
])('a %s (%s) %s gets champion markets once its sides are rated', async (gameType, sport, format, score, days) => {
  const site = await startQuietSite();
  const [host, member] = [await hostOf(site), await site.member()];
  const teams = NATIONS.slice(0, 4);
  await build(site, host, { gameType, format, teams, groupCount: 1 });
  expect(await championsOf(site)).toEqual({});
  const played = { sport, competition: 'Warm-up', score, neutral: true };
  await supply(site, [
    ...history(5, { ...played, home: teams[0], away: teams[1] }),
    ...history(5, { ...played, home: teams[3], away: teams[2] }, -20),
  ]);
  await site.advance();
  const winnerNow = async () => Object.entries(await championsOf(site)).find(([name]) => /^Winner/.test(name))[1];
  const opening = await winnerNow();
  expect(shareOf(opening, 'Spain')).toBeGreaterThan(3 * shareOf(opening, 'Haiti'));
  const side = String(opening.outright.runners.findIndex(({ en }) => en === 'Spain'));
  const ticket = await placeBet(member, [await legOf(member, opening.id, 'outright', side)]);

  await playDay(site, host, undefined, score);
  expect(shareOf(await winnerNow(), 'Spain')).toBeGreaterThan(shareOf(opening, 'Spain'));
  for (const _ of range(days - 1)) await playDay(site, host, undefined, score);
  await renewLogin(site, member);
  expect((await ticketNow(member, ticket)).result).toBe('W');
});

test('with third places going through, every market still returns all but its margin', async () => {
  const site = await startQuietSite();
  await build(site, await hostOf(site), { format: 'euro', teams: NATIONS });
  const markets = Object.values(await championsOf(site));
  expect(markets).toHaveLength(1 + 3 + 6);
  for (const { id, forecast, outright } of markets) {
    expect(sum(forecast)).toBeCloseTo(outright.places, 3);
    for (const { odds, chances } of (await gameOf(site.visitor(), id)).markets[0].selections)
      expect(Math.abs(odds * chances.W - 0.96)).toBeLessThan(0.006);
  }
});

test('a whole league season gets a market, and part of one or unknown teams get none', async () => {
  const site = await startQuietSite({ nowMs: BEFORE_SEASON_MS });
  const season = withoutResults(realSeason('2024-25_en.1'));
  await importInto(site, { ...season, matches: season.matches.slice(0, 190) });
  await build(site, await hostOf(site), { format: 'roundRobin', teams: range(4).map((n) => `Office ${n}`) });
  expect(await championsOf(site)).toEqual({});
  await importInto(site, season);
  const { 'Winner 2024/25': league, ...others } = await championsOf(site);
  expect(others).toEqual({});
  expect(shareOf(league, 'Arsenal')).toBeGreaterThan(0.25);
  expect(shareOf(league, 'Southampton')).toBeLessThan(0.005);
});

test('the real World Cup of 2026 is priced from its fixtures, hosts at home, and settled from its results', async () => {
  const site = await startQuietSite({ nowMs: Date.parse('2026-04-02T00:00:00Z') });
  const fileOn = (day) => readFileSync(`tests/fixtures/worldcup-2026/${day}.json`);
  await importInto(site, fileOn('2026-04-01'));
  const opening = await championsOf(site);
  expect(Object.keys(opening)).toHaveLength(1 + 3 + 12);
  expect(shareOf(opening['Winner 2026'], 'Spain')).toBeGreaterThan(0.1);
  expect(shareOf(opening['Group C winner'], 'Brazil')).toBeGreaterThan(
    5 * shareOf(opening['Group C winner'], 'Scotland'),
  );

  const ratings = await readRatings(site.db, 'FT');
  const away = (await realMatches(site)).find((match) => match.away?.en === 'Mexico');
  const hasHost = async ({ id }) => (await site.visitor().call(DETAIL, { gameId: id })).hasHost;
  const abroad = (await realMatches(site)).find((match) => match.home?.en === 'Brazil');
  expect([await hasHost(away), await hasHost(abroad)]).toEqual([true, false]);
  const mexicoGoalsIn = (season) => ratings.predict({ ...away, season, neutral: 1 }, null).forecast[1];
  expect(away.forecast[1]).toBeCloseTo(mexicoGoalsIn('2026'), 3);
  expect(mexicoGoalsIn('2026')).toBeGreaterThan(1.05 * mexicoGoalsIn('2038'));

  site.moveClock(Date.parse('2026-07-20T12:00:00Z') - site.clock.now());
  await importInto(site, fileOn('2026-07-20'));
  const settled = await championsOf(site);
  const winnersOf = ({ outright, result }) => result.ranks[0].map((runner) => outright.runners[runner].en).sort();
  expect(Object.values(settled).map(({ status }) => status)).toEqual(Object.values(opening).map(() => 'finished'));
  expect([settled['Winner 2026'], settled['To reach the final']].map(winnersOf)).toEqual([
    ['Spain'],
    ['Argentina', 'Spain'],
  ]);
});
