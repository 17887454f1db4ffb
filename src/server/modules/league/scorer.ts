import { sql } from 'kysely';
import { siteSettings } from '#contract/site/settings.ts';
import { groupBy, indexBy } from '#rules/core/collections.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { scoreTicket, UNSCORED } from '#rules/league/scoring.ts';
import { isLeagueAccount } from '#rules/wallet/accounts.ts';
import type { Trx } from '#server/db/transaction.ts';
import type { WagerSettled } from '#server/ledger/events.ts';
import type { Consumer } from '#server/platform/events/consumers.ts';
import type { EventPayloads } from '#server/platform/events/event-types.ts';
import type { Platform } from '#server/platform/platform.ts';
import { type Fixture, groupStageOf, oneOfEachGroupStage, readFixtures } from './fixtures.ts';
import { readLeague, readLeagues } from './league.ts';
import { leagueIs } from './pick-rows.ts';
import { roundKeyOf } from './rounds.ts';
import { followResults, mergeTeamInAnswers } from './score-questions.ts';
import { deleteTips, forgetChances, picksOn, replaceScores, scoreMatch } from './score-tips.ts';
import { lockScores } from './totals.ts';

/** Where one batch names a ticket twice, the later event stands. */
async function scoreTickets(trx: Trx, settled: readonly WagerSettled[]): Promise<void> {
  const latest = indexBy(
    settled.filter(({ account }) => isLeagueAccount(account)),
    ({ wagerId }) => wagerId,
  );
  if (latest.size === 0) return;
  await lockScores(trx);
  const picks = await trx.query
    .selectFrom('leaguePicks')
    .selectAll()
    .where(trx.oneOf('wagerId', [...latest.keys()]))
    .execute();
  const leagues = await readLeagues(
    trx,
    picks.map(({ leagueId }) => leagueId),
  );
  const fixtures = await readFixtures(
    trx,
    picks.map(({ matchId }) => matchId),
  );
  await replaceScores(trx, picks, ({ wagerId, leagueId, matchId, round }) => {
    const { state, riskFen, returnFen } = nonNull(latest.get(nonNull(wagerId)));
    const fixture = fixtures.get(matchId);
    const isAfterSeason = fixture?.status === 'finished' && fixture.kickoffMs >= nonNull(leagues.get(leagueId)).endMs;
    return { ...(isAfterSeason ? UNSCORED : scoreTicket(state, riskFen, returnFen)), round };
  });
}

const turnedRound = {
  tipHome: sql<number>`"tipAway"`,
  tipAway: sql<number>`"tipHome"`,
  through: sql<'home' | 'away' | null>`case through when 'home' then 'away' when 'away' then 'home' end`,
};

async function followSides(trx: Trx, change: EventPayloads['matchSidesChanged']): Promise<void> {
  const { matchId, kind, sidesVersion, resultVersion } = change;
  await forgetChances(trx, matchId);
  if (kind === 'replaced') {
    const lapsed = (await picksOn(trx, matchId)).filter(
      (pick) => pick.wagerId === null && pick.sidesVersion < sidesVersion,
    );
    return deleteTips(trx, lapsed, { id: matchId, resultVersion, seed: null });
  }
  await trx.query
    .updateTable('leaguePicks')
    .set({ ...turnedRound, sidesVersion })
    .where('matchId', '=', matchId)
    .where('sidesVersion', '<', sidesVersion)
    .execute();
}

async function followMerge(trx: Trx, merge: EventPayloads['matchesMerged']): Promise<void> {
  const { fromId, intoId, swapped, sidesVersion, resultVersion } = merge;
  const cause = { id: intoId, resultVersion, seed: null };
  const [from, into] = [await picksOn(trx, fromId), await picksOn(trx, intoId)];
  const kept = new Set(into.flatMap((pick) => (pick.isDefault ? [] : `${pick.leagueId} ${pick.memberId}`)));
  const doubled = from.filter((pick) => pick.wagerId === null && kept.has(`${pick.leagueId} ${pick.memberId}`));
  // Default tips are given again, to those who still have none.
  const defaults = [...from, ...into].filter((pick) => pick.isDefault && !doubled.includes(pick));
  await deleteTips(trx, [...doubled, ...defaults], cause);
  await forgetChances(trx, fromId);
  await trx.query
    .updateTable('leaguePicks')
    .set({ ...(swapped && turnedRound), matchId: intoId, sidesVersion })
    .where('matchId', '=', fromId)
    .execute();
}

/** Hands each of these matches on to every league that has picks on it, gives default tips, or asks about its competition. */
async function handOn(trx: Trx, matchIds: readonly number[]): Promise<void> {
  const { query } = trx;
  for (const fixture of (await readFixtures(trx, matchIds)).values()) {
    const { id: matchId, competitionId, kickoffMs, seed } = fixture;
    const picking = query.selectFrom('leaguePicks').select('leagueId').where('matchId', '=', matchId).distinct();
    const asking = query.selectFrom('leagueQuestions').select('leagueId').where('competitionId', '=', competitionId);
    const giving = query
      .selectFrom('leagues')
      .select('id as leagueId')
      .where('endMs', '>', kickoffMs)
      .where('startMs', '<=', kickoffMs)
      .where('givesDefaultTips', '=', 1);
    for (const { leagueId } of await (seed === null ? picking.union(asking).union(giving) : picking).execute())
      trx.emit('leagueToScore', { leagueId, matchId });
  }
}

const following =
  <Change>(follow: (trx: Trx, change: Change) => Promise<void>, matchIdOf: (change: Change) => number) =>
  async (trx: Trx, changes: Change[]): Promise<void> => {
    await lockScores(trx);
    for (const change of changes) await follow(trx, change);
    await handOn(trx, changes.map(matchIdOf));
  };

/** Follows tickets, and what happens to matches and teams. */
export const scorer: Consumer = {
  name: 'league scores',
  wakeOn: 'matchResulted',
  on: {
    wagerSettled: scoreTickets,
    matchMoved: handOn,
    matchResulted: (trx, results) =>
      handOn(
        trx,
        results.map(({ matchId }) => matchId),
      ),
    matchSidesChanged: following(followSides, ({ matchId }) => matchId),
    matchesMerged: following(followMerge, ({ intoId }) => intoId),
    async teamsMerged(trx, merges) {
      await lockScores(trx);
      for (const merge of merges) await mergeTeamInAnswers(trx, merge);
    },
  },
};

/** A group stage's rounds depend on all of its matches. These are the ones whose picks are filed under another. */
async function misfiled(trx: Trx, leagueId: number, changed: readonly Fixture[], zone: string): Promise<Fixture[]> {
  const found: Fixture[] = [];
  for (const fixture of oneOfEachGroupStage(changed)) {
    const filed = await groupStageOf(trx, fixture)
      .select((eb) => [
        'id',
        eb
          .selectFrom('leaguePicks')
          .select('leaguePicks.round')
          .whereRef('matchId', '=', 'matches.id')
          .where(leagueIs(leagueId))
          .limit(1)
          .as('filedUnder'),
      ])
      .execute();
    const fixtures = await readFixtures(
      trx,
      filed.map(({ id }) => id),
    );
    for (const { id, filedUnder } of filed) {
      const each = nonNull(fixtures.get(id));
      if (filedUnder !== null && filedUnder !== roundKeyOf(each, zone)) found.push(each);
    }
  }
  return found;
}

/** Scores tips and bonus questions. It reads each match as it now stands, so an event may come late or twice. */
export const tipScorer = ({ settings, clock }: Platform): Consumer => ({
  name: 'league tips',
  wakeOn: 'leagueToScore',
  on: {
    async leagueToScore(trx, due) {
      await lockScores(trx);
      for (const [leagueId, own] of groupBy(due, (each) => each.leagueId)) {
        const league = await readLeague(trx, leagueId);
        const matchIds = own.map(({ matchId }) => matchId);
        const fixtures = [...(await readFixtures(trx, matchIds)).values()];
        const zone = settings.get(siteSettings).timeZone;
        for (const fixture of fixtures) await scoreMatch(trx, league, fixture, zone);
        for (const fixture of await misfiled(trx, leagueId, fixtures, zone))
          await scoreMatch(trx, league, fixture, zone);
        await followResults(trx, league, fixtures, clock.now());
      }
    },
  },
});
