import { Code } from '#contract/core/codes.ts';
import type { TipInput } from '#contract/league/picks.ts';
import { siteSettings } from '#contract/site/settings.ts';
import { messages } from '#messages/league/server';
import { indexBy, unique } from '#rules/core/collections.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { jokersToLift } from '#rules/league/extras/joker.ts';
import { modes, tipCarries } from '#rules/league/modes/index.ts';
import { outcomeOf } from '#rules/league/modes/mode.ts';
import { isFootball } from '#rules/sport/game-types.ts';
import type { Trx } from '#server/db/transaction.ts';
import { lockMembers } from '#server/ledger/books.ts';
import { refuseFrozen } from '#server/ledger/staking.ts';
import { closedReason } from '#server/modules/sport/matches/availability.ts';
import { MATCH_LOCK } from '#server/modules/sport/matches/store.ts';
import type { Platform } from '#server/platform/platform.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { againstTerms, coverageProblem, decidesTie, type Fixture, hasKickedOff, readFixtures } from './fixtures.ts';
import { currentLeagues, type League, memberLeague } from './league.ts';
import { blankPick, readTips, tipColumns } from './pick-rows.ts';
import { roundKeyOf } from './rounds.ts';
import { deleteTips, hasScore } from './score-tips.ts';
import { lockScores } from './totals.ts';

const text = messages.tips;

interface Entry extends TipInput {
  readonly fixture: Fixture;
}

interface Saving {
  readonly trx: Trx;
  readonly memberId: number;
  readonly nowMs: number;
  readonly zone: string;
}

function refusalIfClosed(fixture: Fixture, nowMs: number): Refusal | undefined {
  const closed = closedReason(fixture, nowMs);
  return closed && new Refusal(Code.warning, text.closed[closed], { reason: 'closed', gameId: fixture.id });
}

function refusalOf(league: League, { fixture, gameId, score, joker }: Entry, nowMs: number): Refusal | undefined {
  const { reduce, highest } = nonNull(modes[league.terms.mode].tips);
  const problem =
    coverageProblem(league, fixture) ??
    (Math.max(...reduce(score)) > highest ? text.tooHigh({ max: highest }) : undefined) ??
    (outcomeOf(score) === 1 && !isFootball(fixture.gameType) ? text.noDraws : undefined) ??
    (joker && league.terms.jokers === 0 ? text.noJokers : undefined);
  return problem ? againstTerms(problem, { gameId }) : refusalIfClosed(fixture, nowMs);
}

/** Lifts older jokers to make room for those just played. A joker on a cancelled match is free to move. */
async function limitJokers({ trx, memberId, nowMs, zone }: Saving, league: League, played: readonly Entry[]) {
  const jokers = await trx.query
    .selectFrom('leaguePicks')
    .select(['id', 'matchId'])
    .where('memberId', '=', memberId)
    .where('leagueId', '=', league.id)
    .where('joker', '=', 1)
    .orderBy('tippedAtMs')
    .execute();
  const fixtures = await readFixtures(
    trx,
    jokers.map(({ matchId }) => matchId),
  );
  for (const [round, { gameId }] of indexBy(played, ({ fixture }) => roundKeyOf(fixture, zone))) {
    const inRound = jokers.flatMap(({ id, matchId }) => {
      const fixture = fixtures.get(matchId);
      if (!fixture || roundKeyOf(fixture, zone) !== round) return [];
      const isLocked = fixture.status === 'finished' || (fixture.status !== 'void' && hasKickedOff(fixture, nowMs));
      return { id, isLocked, isNew: played.some((entry) => entry.gameId === matchId) };
    });
    const lifted = jokersToLift(inRound, league.terms.jokers);
    if (!lifted) throw againstTerms(text.jokersUsed({ count: league.terms.jokers }), { gameId });
    await trx.updateRows(
      'leaguePicks',
      ['id'],
      lifted.map(({ id }) => ({ id, joker: 0 as const })),
    );
  }
}

async function store(saving: Saving, league: League, entries: readonly Entry[]): Promise<void> {
  const { trx, memberId, nowMs, zone } = saving;
  const { reduce } = nonNull(modes[league.terms.mode].tips);
  const matchIds = entries.map(({ gameId }) => gameId);
  const earlier = indexBy(await readTips(trx, league.id, [memberId], matchIds), ({ matchId }) => matchId);
  const rows = entries.map(({ gameId, fixture, score, through, joker }) => ({
    old: earlier.get(gameId),
    fixture,
    columns: {
      ...tipColumns({
        score: reduce(score),
        through: (decidesTie(fixture) && through) || null,
        joker: joker ?? earlier.get(gameId)?.joker === 1,
        isDefault: false,
      }),
      sidesVersion: fixture.sidesVersion,
      tippedAtMs: nowMs,
    },
  }));
  await trx.updateRows(
    'leaguePicks',
    ['id'],
    rows.flatMap(({ old, columns }) => (old ? { id: old.id, ...columns } : [])),
  );
  await trx.insertRows(
    'leaguePicks',
    rows.flatMap(({ old, fixture, columns }) =>
      old
        ? []
        : {
            ...blankPick,
            ...columns,
            leagueId: league.id,
            memberId,
            matchId: fixture.id,
            round: roundKeyOf(fixture, zone),
          },
    ),
  );
  const played = entries.filter(({ joker }) => joker);
  if (played.length > 0) await limitJokers(saving, league, played);
}

interface Change {
  readonly leagueId: number;
  readonly everywhere?: boolean;
}

/** Takes the locks for changing a member's tips on these matches, and reads the leagues that the change reaches. */
async function beginChange(
  trx: Trx,
  { clock, settings }: Platform,
  memberId: number,
  { leagueId, everywhere }: Change,
  gameIds: readonly number[],
) {
  await trx.lock(MATCH_LOCK, gameIds, 'shared');
  const member = nonNull((await lockMembers(trx, [memberId])).get(memberId));
  const nowMs = clock.now();
  refuseFrozen(member);
  const league = await memberLeague(trx, leagueId, memberId);
  if (!modes[league.terms.mode].tips) throw againstTerms(text.notTipping);
  const others = (everywhere ? await currentLeagues(trx, memberId, nowMs) : []).filter(
    (other) => other.id !== leagueId && tipCarries(league.terms.mode, other.terms.mode),
  );
  const fixtures = await readFixtures(trx, gameIds);
  function fixtureOf(gameId: number): Fixture {
    const fixture = fixtures.get(gameId);
    if (!fixture) throw new Refusal(Code.notFound, text.unknownMatch, { gameId });
    return fixture;
  }
  return { saving: { trx, memberId, nowMs, zone: settings.get(siteSettings).timeZone }, league, others, fixtureOf };
}

/** Saves all of the tips or none, and returns the leagues that took some. Jokers are never copied to another league. */
export async function saveTips(
  trx: Trx,
  platform: Platform,
  memberId: number,
  { tips, ...change }: Change & { tips: readonly TipInput[] },
): Promise<number[]> {
  const gameIds = unique(tips.map(({ gameId }) => gameId));
  const { saving, league, others, fixtureOf } = await beginChange(trx, platform, memberId, change, gameIds);
  if (gameIds.length < tips.length) throw new Refusal(Code.invalidParameter, text.repeated, { field: 'tips' });
  const entries = tips.map((tip): Entry => {
    const entry = { ...tip, fixture: fixtureOf(tip.gameId) };
    const refusal = refusalOf(league, entry, saving.nowMs);
    if (refusal) throw refusal;
    return entry;
  });
  await store(saving, league, entries);

  const leagueIds = [league.id];
  const copies = entries.map((entry) => ({ ...entry, joker: undefined }));
  for (const other of others) {
    const taken = copies.filter((entry) => !refusalOf(other, entry, saving.nowMs));
    if (taken.length === 0) continue;
    await store(saving, other, taken);
    leagueIds.push(other.id);
  }
  return leagueIds;
}

export async function withdrawTips(
  trx: Trx,
  platform: Platform,
  memberId: number,
  { gameIds, ...change }: Change & { gameIds: readonly number[] },
): Promise<void> {
  const { saving, league, others, fixtureOf } = await beginChange(trx, platform, memberId, change, gameIds);
  for (const gameId of gameIds) {
    const refusal = refusalIfClosed(fixtureOf(gameId), saving.nowMs);
    if (refusal) throw refusal;
  }
  for (const { id } of [league, ...others]) {
    const tips = await readTips(trx, id, [memberId], gameIds);
    // A match that has just been opened again may still have its old points.
    if (tips.some(hasScore)) await lockScores(trx);
    await deleteTips(trx, tips);
  }
}
