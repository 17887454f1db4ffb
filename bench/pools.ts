import { leagueInput } from '#contract/league/fields.ts';
import { range } from '#rules/core/collections.ts';
import { HOUR_MS, MINUTE_MS } from '#rules/core/duration.ts';
import { drawBelow, seededRandom } from '#rules/core/random.ts';
import { presets } from '#rules/league/presets.ts';
import { readFixtures } from '#server/modules/league/fixtures.ts';
import { createLeague } from '#server/modules/league/founding.ts';
import { readLeague } from '#server/modules/league/league.ts';
import { addEntrants } from '#server/modules/league/membership.ts';
import { blankPick } from '#server/modules/league/pick-rows.ts';
import { roundKeyOf } from '#server/modules/league/rounds.ts';
import { addUp } from '#server/modules/league/totals.ts';
import { termsOn } from '#tests/support/league.ts';
import { storeMatches } from '#tests/support/sport.ts';

const random = seededRandom(2);

/** A league of these members, on a competition of its own with rounds of ten matches. */
export async function startPool(platform, name, members, rounds) {
  const { db, clock } = platform;
  const matchIds = await storeMatches(
    platform,
    range(rounds * 10).map((index) => ({
      league: name,
      round: `Matchday ${Math.floor(index / 10) + 1}`,
      home: `Team ${index % 10}`,
      away: `Team ${10 + (index % 10)}`,
      kickoffMs: clock.now() + 13 * HOUR_MS + index * MINUTE_MS,
    })),
  );
  const fixtures = [...(await readFixtures(db, matchIds)).values()];
  const input = leagueInput.parse(
    termsOn(platform, { ...presets.classic, competitionIds: [fixtures[0].competitionId] }),
  );
  const leagueId = await db.transaction(async (trx) => {
    const id = await createLeague(trx, platform, members[0].id, input);
    const others = members.slice(1).map((member) => ({ memberId: member.id }));
    await addEntrants(trx, await readLeague(trx, id), others, clock.now());
    return id;
  });
  return { leagueId, fixtures, members };
}

/** Every member's tip on each of these matches, already scored or not. */
export async function storeTips({ db }, { leagueId, members }, fixtures, isScored) {
  for (const fixture of fixtures) {
    const round = roundKeyOf(fixture, 'Asia/Shanghai');
    const rows = members.map(({ id: memberId }) => ({
      ...blankPick,
      ...(isScored && { score: drawBelow(random, 5), counted: 1 }),
      ...{ leagueId, memberId, round, matchId: fixture.id, tippedAtMs: 0 },
      ...{ tipHome: drawBelow(random, 4), tipAway: drawBelow(random, 4) },
    }));
    await db.transaction(async (trx) => {
      await trx.insertRows('leaguePicks', rows);
      if (isScored && fixtures.indexOf(fixture) % 10 === 9) await addUp(trx, rows);
    });
  }
}
