import { expect, test } from 'vitest';
import { range } from '#rules/core/collections.ts';
import { DAY_MS } from '#rules/core/duration.ts';
import { startQuietSite } from '#tests/support/host.ts';
import { changeMatch, storeMatches } from '#tests/support/sport.ts';
import { Boards } from './boards.ts';
import { MatchCache } from './match-cache.ts';

test('among 5,000 upcoming matches, a change reprices one match and rewrites one board', async () => {
  const site = await startQuietSite();
  const kickoffMs = site.clock.now() + 2 * DAY_MS;
  const [changedId] = await storeMatches(
    site.app,
    range(5000).map((n) => ({ league: `League ${n % 5}`, round: `${n}`, kickoffMs })),
  );
  const boards = new Boards(site.app, new MatchCache(site.app.settings));
  const { leagues } = await site.visitor().call('GET /game/api/v1/sport/menu');
  async function readAll() {
    const read = [];
    for (const { leagueId } of leagues) {
      const query = { gameType: 'FT', showType: 'FU', leagueId };
      read.push({ reply: await boards.reply(query, 'en'), snapshots: (await boards.read(query)).snapshots });
    }
    return read;
  }
  const before = await readAll();
  await changeMatch(site, changedId, { forecast: [2, 1] });
  boards.noteChange();
  const after = await readAll();

  expect(after.map(({ reply }, at) => reply === before[at].reply)).toEqual([false, true, true, true, true]);
  const kept = new Set(before.flatMap(({ snapshots }) => snapshots));
  const repriced = after.flatMap(({ snapshots }) => snapshots).filter((snapshot) => !kept.has(snapshot));
  expect([kept.size, ...repriced.map(({ match }) => match.id)]).toEqual([5000, changedId]);
});
