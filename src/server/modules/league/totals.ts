import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import { chunks, groupBy, unique } from '#rules/core/collections.ts';
import type { Trx } from '#server/db/transaction.ts';
import { tableChanged } from './league.ts';
import { BONUS_ROUND } from './rounds.ts';

const PAGE = 1000;

/** One member's line in one round's table. */
export interface RoundLine {
  readonly leagueId: number;
  readonly memberId: number;
  readonly round: string;
}

/** Whatever writes a score takes this first, so that totals are added up one at a time. */
export const lockScores = (trx: Trx): Promise<void> => trx.lock('league scores');

/** Each `entrant`'s score, hits and matches played in a round: zeros for one with nothing left in it. */
const sumsIn = (round: string) =>
  round === BONUS_ROUND
    ? sql`coalesce(sum(own.score), 0), 0, 0
        from "leagueMembers" as entrant left join "leagueAnswers" as own using ("memberId", "leagueId")`
    : sql`coalesce(sum(own.score), 0), coalesce(sum(hit), 0), count(distinct "matchId") filter (where counted = 1)
        from "leagueMembers" as entrant left join "leaguePicks" as own
        on own."memberId" = entrant."memberId" and own."leagueId" = entrant."leagueId" and round = ${round}`;

async function addUpPage(
  { query, oneOf }: Trx,
  leagueId: number,
  round: string,
  ids: readonly number[],
): Promise<void> {
  const these = sql`entrant."leagueId" = ${leagueId} and ${oneOf('entrant.memberId', ids)}`;
  // An upsert finds each line by its key. For an update, PostgreSQL reads the whole round for every page.
  await sql`insert into "leagueScores" ("leagueId", "memberId", round, score, hits, played)
    select entrant."leagueId", entrant."memberId", ${round}, ${sumsIn(round)}
    where ${these} group by entrant."leagueId", entrant."memberId"
    on conflict ("memberId", "leagueId", round)
    do update set score = excluded.score, hits = excluded.hits, played = excluded.played`.execute(query);
  await sql`update "leagueMembers" as entrant set (score, hits, played) = (
      select entrant."startScore" + sum(own.score), sum(own.hits), sum(own.played) from "leagueScores" as own
      where own."memberId" = entrant."memberId" and own."leagueId" = entrant."leagueId"
    ) where ${these}`.execute(query);
}

/** Adds up these lines again from their picks, then their members' seasons. So a correction corrects every table. */
export async function addUp(trx: Trx, lines: readonly RoundLine[]): Promise<void> {
  for (const [leagueId, ofLeague] of groupBy(lines, (line) => line.leagueId)) {
    for (const [round, ofRound] of groupBy(ofLeague, (line) => line.round)) {
      const memberIds = unique(ofRound.map(({ memberId }) => memberId)).sort((a, b) => a - b);
      for (const page of chunks(memberIds, PAGE)) {
        await addUpPage(trx, leagueId, round, page);
        // Reads get their turn between the pages of a large league.
        await nextTurn();
      }
      await trx.upsertRows('leagueRounds', ['leagueId', 'round'], [{ leagueId, round }]);
    }
    await tableChanged(trx, leagueId);
  }
}
