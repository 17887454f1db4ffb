import { expect, test } from 'vitest';
import { range } from '#rules/core/collections.ts';
import { HOUR_MS, SECOND_MS } from '#rules/core/duration.ts';
import { startQuietSite } from '#tests/support/host.ts';
import { league, termsOn } from '#tests/support/league.ts';
import { storeMatches } from '#tests/support/sport.ts';

test('the calendar of a long schedule holds the nearest thousand matches', async () => {
  const site = await startQuietSite();
  const member = await site.member();
  const firstMs = site.clock.now() + 13 * HOUR_MS;
  const ids = await storeMatches(
    site.app,
    range(1100).map((n) => ({ round: `${n}`, kickoffMs: firstMs + n * SECOND_MS })),
  );
  const { leagueId } = await member.call(league('create'), termsOn(site.app, { mode: 'tipping' }));
  const { url } = await member.call(league('calendar'), { leagueId });
  const listed = async () =>
    [...(await (await fetch(url)).text()).matchAll(/-match-(\d+)@/g)].map(([, id]) => Number(id));

  expect(await listed()).toEqual(ids.slice(0, 1000));
  site.moveClock(13 * HOUR_MS + 249 * SECOND_MS);
  expect(await listed()).toEqual(ids.slice(50, 1050));
  site.moveClock(HOUR_MS);
  expect(await listed()).toEqual(ids.slice(100));
});
