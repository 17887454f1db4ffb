import { describe, expect, test } from 'vitest';
import { HOUR_MS } from '#rules/core/duration.ts';
import { realMatches } from '#tests/support/fixtures.ts';
import { hostOf, startQuietSite } from '#tests/support/host.ts';
import { renewLogin } from '#tests/support/pricing.ts';
import { engines } from '#tests/support/site.ts';
import { changeMatch, gameOf, legOf, placeBet, ticketNow } from '#tests/support/sport.ts';

/** Semi-finals and a final. `ties` are Spain's matches against Japan, in order. */
async function startCup(engine, twoLegs) {
  const site = await startQuietSite({ engine });
  const [host, member] = [await hostOf(site), await site.member()];
  await host.do('tournaments/create', {
    gameType: 'FT',
    competition: 'Autumn Cup',
    format: 'knockout',
    twoLegs,
    teams: ['Spain', 'Brazil', 'France', 'Japan'],
    firstDay: '2026-09-02',
    daysApart: 1,
    time: '20:00',
  });
  const ties = (await realMatches(site)).filter(({ home, away }) => [home?.en, away?.en].includes('Spain'));
  const offered = async ({ id }) => (await gameOf(site.visitor(), id)).markets.find(({ type }) => type === 'qualify');
  async function setResult({ id, kickoffMs }, result) {
    site.moveClock(Math.max(0, kickoffMs + 3 * HOUR_MS - site.clock.now()));
    await renewLogin(site, host);
    const results = [{ gameId: id, result: { status: 'finished', ...result } }];
    await host.do('matches/setResults', { results, reason: 'As the referee reported it' });
    await site.advance();
  }
  /** Backs each side to go through, and the draw. The function that it returns reads their results. */
  async function backAll({ id }) {
    await renewLogin(site, member);
    const tickets = [];
    for (const pick of [
      ['qualify', 'home'],
      ['qualify', 'away'],
      ['winner', 'draw'],
    ]) {
      const leg = await legOf(member, id, ...pick);
      tickets.push({ ...(await placeBet(member, [leg])), prize: (100 * leg.odds).toFixed(2) });
    }
    return async () => {
      await renewLogin(site, member);
      const now = await Promise.all(tickets.map((ticket) => ticketNow(member, ticket)));
      for (const [at, ticket] of now.entries())
        if (ticket.state === 'settled') expect(ticket.return).toBe(ticket.result === 'W' ? tickets[at].prize : '0.00');
      return now.map(({ state, result }) => (state === 'open' ? '-' : result)).join(' ');
    };
  }
  return { site, ties, offered, setResult, backAll };
}

describe.each(engines)('on %s', (engine) => {
  test('"to qualify" follows extra time, the shoot-out and corrections, while the draw stands on 90 minutes', async () => {
    const {
      ties: [match],
      offered,
      setResult,
      backAll,
    } = await startCup(engine, false);
    const { selections } = await offered(match);
    expect(selections[0].chances.W + selections[1].chances.W).toBeCloseTo(1, 6);
    const results = await backAll(match);

    await setResult(match, { score: [1, 1], extraTime: [1, 2] });
    expect(await results()).toBe('L W W');
    await setResult(match, { score: [1, 1], extraTime: [2, 2], penalties: [5, 4] });
    expect(await results()).toBe('W L W');
    await setResult(match, { score: [0, 1] });
    expect(await results()).toBe('L W L');
  });

  test('over two legs it opens with the first result, and settles on the aggregate as corrected', async () => {
    const {
      ties: [first, second],
      offered,
      setResult,
      backAll,
    } = await startCup(engine, true);
    expect([await offered(first), await offered(second)]).toEqual([undefined, undefined]);
    const homeChance = async () => (await offered(second)).selections[0].chances.W;
    await setResult(first, { score: [0, 0] });
    const whenLevel = await homeChance();
    await setResult(first, { score: [2, 0] });
    expect(await homeChance()).toBeLessThan(whenLevel - 0.3);
    const results = await backAll(second);

    await setResult(second, { score: [1, 0] });
    expect(await results()).toBe('L W L');
    await setResult(second, { score: [2, 0], extraTime: [2, 0], penalties: [4, 2] });
    expect(await results()).toBe('W L L');
    await setResult(second, { score: [2, 0], through: 'away' });
    expect(await results()).toBe('L W L');
    await setResult(second, { score: [3, 0] });
    expect(await results()).toBe('W L L');
    await setResult(first, { score: [4, 0] });
    expect(await results()).toBe('L W L');
  });
});

test('a level score that leaves out who went through keeps "to qualify" waiting', async () => {
  const {
    site,
    ties: [match],
    setResult,
    backAll,
  } = await startCup('sqlite', false);
  const results = await backAll(match);
  site.moveClock(match.kickoffMs + HOUR_MS - site.clock.now());
  await changeMatch(site, match.id, { result: { status: 'finished', score: [0, 0] } });
  await site.advance();
  expect(await results()).toBe('- - W');
  await setResult(match, { score: [0, 0], penalties: [2, 4] });
  expect(await results()).toBe('L W W');
});
