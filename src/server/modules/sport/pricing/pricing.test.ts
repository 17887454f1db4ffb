import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { range, unique } from '#rules/core/collections.ts';
import { HOUR_MS, MINUTE_MS } from '#rules/core/duration.ts';
import { spellingsOf } from '#rules/import/naming.ts';
import { hostOf, startQuietSite } from '#tests/support/host.ts';
import { history, supply } from '#tests/support/pricing.ts';
import { engines } from '#tests/support/site.ts';
import {
  addMatch,
  BET,
  BOARD,
  betOf,
  changeMatch,
  finishMatch,
  gameOf,
  legOf,
  placeBet,
  storeMatches,
  ticketNow,
} from '#tests/support/sport.ts';
import { MatchCache } from '../matches/match-cache.ts';
import { searchGames } from '../matches/search.ts';
import { shippedRatings } from './shipped.ts';

const PREVIEW = 'GET /game/api/v1/sport/preview';
const SEARCH = 'GET /game/api/v1/sport/search';
const COMBINATION = 'POST /game/api/v1/sport/combination';

const typesOf = ({ markets }) => unique(markets.map(({ type }) => type));
const chancesOf = async (site, { id }) => (await site.visitor().call(PREVIEW, { gameId: id })).chances;

test('each shipped rating belongs to a different team', () => {
  for (const pool of ['nations', 'clubs']) {
    const keys = shippedRatings(pool).teams.map(({ key }) => key);
    expect(keys.length).toBeGreaterThan(200);
    expect(keys.filter((key, index) => keys.indexOf(key) < index)).toEqual([]);
  }
});

test('every rated club has a Chinese name', () => {
  const keys = shippedRatings('clubs').teams.map(({ key }) => key);
  expect(keys.filter((key) => !spellingsOf(key).some((name) => /\p{Script=Han}/u.test(name)))).toEqual([]);
});

describe.each(engines)('on %s', (engine) => {
  test('a new site knows the teams, in any competition, and only a ground gives an advantage', async () => {
    const site = await startQuietSite({ engine });
    const cup = { competition: 'Autumn Cup', home: 'Japan', away: 'Iran' };
    const matches = await supply(site, [
      { ...cup, home: 'Scotland', away: 'Brazil', days: 1, neutral: true },
      { home: 'Wolves', away: 'Man City', days: 2 },
      { ...cup, days: 3, neutral: true },
      { ...cup, competition: 'Winter Cup', home: '伊朗', away: '日本', days: 9, neutral: true },
      { ...cup, competition: 'Spring Cup', days: 15 },
      { ...cup, competition: 'Women’s Cup', days: 21 },
    ]);
    const [scotland, wolves, neutral, reversed, atHome, women] = await Promise.all(
      matches.map((match) => chancesOf(site, match)),
    );
    expect(scotland.away).toBeGreaterThan(0.55);
    expect(wolves.away).toBeGreaterThan(0.55);
    expect(reversed.away).toBeCloseTo(neutral.home, 4);
    expect(atHome.home).toBeGreaterThan(neutral.home + 0.05);
    expect(women).toBeNull();
  });

  test('search finds a team by any name and both sides together, past a full board and after kick-off', async () => {
    const site = await startQuietSite({ engine });
    await storeMatches(
      site.app,
      range(1001).map((n) => ({ round: `${n}`, kickoffMs: site.clock.now() + 48 * HOUR_MS })),
    );
    const supplied = await supply(site, [
      { home: 'Arsenal', away: 'Chelsea', days: 5 },
      { home: 'Tottenham Hotspur', away: 'Arsenal', days: 12 },
    ]);
    const [derby, other] = supplied.slice(-2);
    const find = async (q) => (await site.visitor().call(SEARCH, { q })).games.map(({ gameId }) => gameId);
    for (const q of ['arsenal', '阿森纳', '兵工廠', '英超']) expect(await find(q), q).toEqual([derby.id, other.id]);
    for (const q of [
      '阿森纳 切尔西',
      '阿森纳切尔西',
      '阿森纳VS切尔西',
      '切尔西对阿森纳',
      'Chelsea v Arsenal',
      'Arsenal-Chelsea',
    ])
      expect(await find(q), q).toEqual([derby.id]);
    for (const q of ['Spurs', 'tottenham hotspur arsenal']) expect(await find(q), q).toEqual([other.id]);
    for (const q of ['', ' % ', 'Chelsea Spurs']) expect(await find(q), q).toEqual([]);

    site.moveClock(derby.kickoffMs - site.clock.now() + HOUR_MS);
    expect(await find('Chelsea')).toEqual([derby.id]);
    const { games } = await site.visitor().call('POST /game/api/v1/sport/games', { gameIds: [derby.id, 999_999] });
    expect(games).toMatchObject([{ gameId: derby.id, gameStatus: 'closed' }]);
  });

  test('an unknown competition offers a labelled winner until it has a format and results', async () => {
    const site = await startQuietSite({ engine });
    const [host, member] = [await hostOf(site), await site.member()];
    const row = { sport: 'Esports', competition: 'Night Cup', home: 'Owls', away: 'Moths' };
    const [match] = await supply(site, [{ ...row, days: 0.1 }]);
    const look = async () => {
      const game = await gameOf(member, match.id);
      return [game.unrated, ...typesOf(game)];
    };
    expect(await look()).toEqual([true, 'winner']);
    expect(await placeBet(member, [await legOf(member, match.id)])).toMatchObject({
      expectedLoss: null,
      profitChance: null,
    });

    const format = { competitionId: match.competitionId, periodScores: false };
    expect(await host.refusal('formats/set', { ...format, length: 4 })).toContain('1, 3, 5, 7');
    await host.do('formats/set', { ...format, length: 3 });
    expect((await host.do('formats/list', {})).competitions).toMatchObject([{ length: 3, upcoming: 1, unrated: 1 }]);
    expect(await look()).toEqual([true, 'winner']);
    await supply(site, [...history(3, { ...row, score: [2, 1] }), ...history(3, { ...row, score: [0, 2] }, -20)]);
    expect(await look()).toEqual([false, 'winner', 'handicap', 'total']);

    const ticket = await placeBet(member, [await legOf(member, match.id, 'total', 'over', 2.5)]);
    await finishMatch(site, match.id, [3, 0]);
    expect(await ticketNow(member, ticket)).toMatchObject({ state: 'void', result: 'DF', return: '100.00' });
  });
});

test('search finds every rated team by the name in its source', async () => {
  const site = await startQuietSite();
  const { nations, clubs } = JSON.parse(readFileSync('assets/ratings.json', 'utf8'));
  const names = [...nations.teams, ...clubs.teams].map(([name]) => name);
  const matches = await supply(
    site,
    names.map((home, n) => ({ competition: 'Friendlies', home, away: `Guests ${n}`, days: 2 + n / 1000 })),
  );
  const matchCache = new MatchCache(site.app.settings);
  const finds = async (q, name) => {
    const { games } = await searchGames(site.app, matchCache, q, 'en');
    return games.some(({ gameId }) => gameId === matches[names.indexOf(name)].id);
  };
  const missed = [];
  for (const name of names)
    for (const q of unique([name, name.replace(' and ', ' & '), name.replace(' & ', ' and ')]))
      if (!(await finds(q, name))) missed.push(q);
  expect(missed).toEqual([]);
});

test('half markets follow what the results carry, and what the host says of those to come', async () => {
  const site = await startQuietSite();
  const host = await hostOf(site);
  const [match] = await supply(site, [{ home: 'Fulham', away: 'Everton', days: 9 }]);
  const hasHalves = async () => typesOf(await gameOf(host, match.id)).some((type) => type.startsWith('half'));
  const played = { home: 'Brentford', away: 'Brighton' };
  expect(await hasHalves()).toBe(false);
  await supply(site, [
    { ...played, days: -20, score: [1, 1], half: [0, 1] },
    { ...played, days: -14, score: [0, 0] },
  ]);
  expect(await hasHalves()).toBe(true);
  await supply(site, [{ ...played, days: -7, score: [2, 1] }]);
  expect(await hasHalves()).toBe(false);
  await host.do('formats/set', { competitionId: match.competitionId, length: null, periodScores: true });
  expect(await hasHalves()).toBe(true);
});

test('no result counts twice: not one that shipped, nor one stored under two competitions', async () => {
  const site = await startQuietSite();
  const row = { home: 'Fulham', away: 'Everton' };
  const [match] = await supply(site, [{ ...row, days: 9 }]);
  const shipped = await chancesOf(site, match);
  await supply(site, history(5, { ...row, score: [5, 0] }, -300));
  expect(await chancesOf(site, match)).toEqual(shipped);
  await supply(site, [{ ...row, days: -3, score: [5, 0] }]);
  const learnt = await chancesOf(site, match);
  expect(learnt.home).toBeGreaterThan(shipped.home);
  await supply(site, [{ ...row, competition: 'My copy', days: -3, score: [5, 0] }]);
  expect(await chancesOf(site, match)).toEqual(learnt);

  const { home, away, meetings, scores } = await site.visitor().call(PREVIEW, { gameId: match.id });
  expect([home.recent, away.recent, meetings].map((list) => list.map(({ letter }) => letter).join(''))).toEqual([
    'WWWWW',
    'LLLLL',
    'WWWWW',
  ]);
  expect(scores[2][0]).toBeGreaterThan(scores[0][2]);
});

test("prices that the host's results move far are labelled, and never appear in the last hour", async () => {
  const site = await startQuietSite();
  const row = { home: 'Fulham', away: 'Everton' };
  const [soon, later] = await supply(site, [
    { ...row, days: 0.02 },
    { ...row, competition: 'League Cup', days: 3 },
  ]);
  const before = await chancesOf(site, soon);
  await supply(site, history(10, { ...row, competition: 'Friendlies', score: [6, 0] }));
  expect(await chancesOf(site, soon)).toEqual(before);
  const sourceOf = async ({ id }) => (await gameOf(site.visitor(), id)).markets[0]?.source;
  expect([await sourceOf(soon), await sourceOf(later)]).toEqual(['model', 'hostResults']);

  await changeMatch(site, later.id, { kickoffMs: site.clock.now() + 30 * MINUTE_MS });
  expect(await sourceOf(later)).toBeUndefined();
});

test('a combination is one pick at its joint price, and a ticket keeps its chance and its cost', async () => {
  const site = await startQuietSite();
  const member = await site.member();
  const gameId = await addMatch(site);
  const legs = [await legOf(member, gameId), await legOf(member, gameId, 'homeTotal', 'over', 1.5)];
  const { selection } = await member.call(COMBINATION, { selectionIds: legs.map(({ selectionId }) => selectionId) });
  expect(Number(selection.odds)).toBeLessThan(0.7 * legs[0].odds * legs[1].odds);
  const clash = [legs[0].selectionId, `${gameId}_correctScore_0-1`];
  expect((await member.send(COMBINATION, { selectionIds: clash })).message).toContain('互相矛盾');
  const forged = { selectionId: `${gameId}_combination_correctScore:0-1~winner:home`, odds: '9' };
  expect((await member.send(BET, betOf([forged]), { key: 'forged' })).data.reason).toBe('closed');

  const ticket = await placeBet(member, [{ selectionId: selection.id, odds: selection.odds }]);
  expect(Number(ticket.profitChance)).toBeCloseTo(selection.chances.W, 5);
  expect(Number(ticket.expectedLoss)).toBeCloseTo(100 - 100 * selection.chances.W * selection.odds, 1);
  const { cashOut, cashOutCost } = await ticketNow(member, ticket);
  expect(Number(cashOut) + Number(cashOutCost) + Number(ticket.expectedLoss)).toBeCloseTo(100, 1);
  await finishMatch(site, gameId, [2, 1]);
  expect(await ticketNow(member, ticket)).toMatchObject({ result: 'W', return: (100 * selection.odds).toFixed(2) });
});

test('real matches come first on a board, and a change elsewhere leaves it as it is', async () => {
  const site = await startQuietSite({ settings: [] });
  const gameId = await addMatch(site);
  await site.advance();
  const { games } = await site.visitor().call(BOARD, {});
  expect(games.map(({ simulated }) => simulated)).toEqual([false, ...games.slice(1).map(() => true)]);
  expect(games.length).toBeGreaterThan(1);
  await addMatch(site, { gameType: 'BK' });
  expect((await site.visitor().call(BOARD, {})).games).toEqual(games);
  await changeMatch(site, gameId, { suspended: true });
  expect((await site.visitor().call(BOARD, {})).games[0].gameStatus).toBe('suspended');
});
