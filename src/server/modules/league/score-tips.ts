import { nonNull } from '#rules/core/non-null.ts';
import { defaultTipFor } from '#rules/league/extras/default-tip.ts';
import type { Chances } from '#rules/league/extras/extra.ts';
import { modes } from '#rules/league/modes/index.ts';
import { type PickScore, UNSCORED } from '#rules/league/scoring.ts';
import type { Trx } from '#server/db/transaction.ts';
import { readOutlooks } from '#server/modules/sport/matches/outlook.ts';
import { recordEffects } from '#server/shared/host-log.ts';
import { chancesOf, coverageProblem, type Fixture, isFinished, playedOf } from './fixtures.ts';
import type { League } from './league.ts';
import { blankPick, leagueIs, type PickRow, scoreOfTip, tipColumns } from './pick-rows.ts';
import { roundKeyOf } from './rounds.ts';
import { addUp, type RoundLine } from './totals.ts';

/** The change to a real match that the public log shows these gains under. */
export type Cause = Pick<Fixture, 'id' | 'resultVersion' | 'seed'>;

export interface Gain {
  readonly leagueId: number;
  readonly memberId: number;
  readonly gainPoints: number;
}

export const logGains = (trx: Trx, { id, resultVersion, seed }: Cause, gains: readonly Gain[]): Promise<void> =>
  recordEffects(
    trx,
    gains.flatMap((gain) => (seed === null && gain.gainPoints !== 0 ? { ...gain, matchId: id, resultVersion } : [])),
  );

export const hasScore = ({ score, counted }: PickScore): boolean => score !== 0 || counted === 1;

/** Stores each pick's new score and round, where they differ, and adds up every line that this touches. */
export async function replaceScores(
  trx: Trx,
  picks: readonly PickRow[],
  scoreOf: (pick: PickRow) => PickScore & { round: string },
  cause?: Cause,
): Promise<void> {
  const changes = picks.flatMap((old) => {
    const { score, hit, counted, round } = scoreOf(old);
    const isSame = score === old.score && hit === old.hit && counted === old.counted && round === old.round;
    return isSame ? [] : { old, next: { id: old.id, score, hit, counted, round } };
  });
  await trx.updateRows(
    'leaguePicks',
    ['id'],
    changes.map(({ next }) => next),
  );
  const lines = changes.flatMap(({ old, next }): RoundLine[] =>
    [old, next].filter(hasScore).map(({ round }) => ({ leagueId: old.leagueId, memberId: old.memberId, round })),
  );
  await addUp(trx, lines);
  const gains = changes.flatMap(({ old: { leagueId, memberId, wagerId, score }, next }) =>
    wagerId === null ? { leagueId, memberId, gainPoints: next.score - score } : [],
  );
  if (cause) await logGains(trx, cause, gains);
}

/** Takes the tips' points out of every table, then the tips themselves. */
export async function deleteTips(trx: Trx, tips: readonly PickRow[], cause?: Cause): Promise<void> {
  if (tips.length === 0) return;
  await replaceScores(trx, tips, ({ round }) => ({ ...UNSCORED, round }), cause);
  const ids = tips.map(({ id }) => id);
  await trx.query.deleteFrom('leaguePicks').where(trx.oneOf('id', ids)).execute();
}

const picksQuery = ({ query }: Trx, matchId: number, leagueId?: number) =>
  query
    .selectFrom('leaguePicks')
    .selectAll()
    .where('matchId', '=', matchId)
    .$if(leagueId !== undefined, (all) => all.where(leagueIs(leagueId ?? 0)));

export const picksOn = (trx: Trx, matchId: number, leagueId?: number): Promise<PickRow[]> =>
  picksQuery(trx, matchId, leagueId).execute();

/** Kept from the first scoring, so that a correction is scored by the same chances whatever the model has learnt. */
async function fixChances(trx: Trx, leagueId: number, { id: matchId, version }: Fixture): Promise<Chances | null> {
  const kept = await trx.query
    .selectFrom('leagueScoredMatches')
    .select('chances')
    .where('matchId', '=', matchId)
    .where('leagueId', '=', leagueId)
    .executeTakeFirst();
  const chances = kept?.chances ?? JSON.stringify(chancesOf((await readOutlooks(trx, [matchId])).get(matchId)));
  await trx.upsertRows('leagueScoredMatches', ['matchId', 'leagueId'], [{ leagueId, matchId, version, chances }]);
  return JSON.parse(chances);
}

export const forgetChances = ({ query }: Trx, matchId: number): Promise<unknown> =>
  query.deleteFrom('leagueScoredMatches').where('matchId', '=', matchId).execute();

/** Simulated matches come every few minutes, so nobody is said to have missed one. */
export const givesDefaultOn = (league: League, fixture: Fixture): boolean =>
  league.givesDefaultTips === 1 && fixture.seed === null && !coverageProblem(league, fixture);

async function giveDefaultTips(trx: Trx, league: League, fixture: Fixture, chances: Chances | null, round: string) {
  const tip = nonNull(defaultTipFor(league.terms, fixture.gameType, chances));
  const { query } = trx;
  const tipped = query
    .selectFrom('leaguePicks')
    .select('memberId')
    .where('matchId', '=', fixture.id)
    .where(leagueIs(league.id));
  const missed = await query
    .selectFrom('leagueMembers')
    .select('memberId')
    .where('leagueId', '=', league.id)
    .where('status', '=', 'active')
    .where('joinedAtMs', '<', fixture.kickoffMs)
    .where('memberId', 'not in', tipped)
    .execute();
  const { id: matchId, sidesVersion } = fixture;
  const shared = { ...blankPick, ...tipColumns(tip), leagueId: league.id, matchId, round, sidesVersion };
  await trx.insertRows(
    'leaguePicks',
    missed.map(({ memberId }) => ({ ...shared, memberId })),
  );
}

/** A joker that follows its match into a round where the member has played all of theirs is lifted. */
async function liftSpareJokers(trx: Trx, { id, terms }: League, matchId: number, round: string): Promise<void> {
  const full = trx.query
    .selectFrom('leaguePicks')
    .select('memberId')
    .where('leagueId', '=', id)
    .where('round', '=', round)
    .where('joker', '=', 1)
    .groupBy('memberId')
    .having(({ fn }) => fn.countAll(), '>=', terms.jokers);
  const moving = (await picksOn(trx, matchId, id)).flatMap((tip) => (tip.joker && tip.round !== round ? tip.id : []));
  if (moving.length > 0)
    await trx.query
      .updateTable('leaguePicks')
      .set({ joker: 0 })
      .where(trx.oneOf('id', moving))
      .where('memberId', 'in', full)
      .execute();
}

/** Brings a league's picks on a match into line with the match as it now stands. A ticket only follows its round here. */
export async function scoreMatch(trx: Trx, league: League, fixture: Fixture, zone: string): Promise<void> {
  const isPicked = (await picksQuery(trx, fixture.id, league.id).limit(1).execute()).length > 0;
  if (!isPicked && !givesDefaultOn(league, fixture)) return;
  trx.emit('leagueChanged', league.id);
  const round = roundKeyOf(fixture, zone);
  if (!modes[league.terms.mode].tips)
    return replaceScores(trx, await picksOn(trx, fixture.id, league.id), (pick) => ({ ...pick, round }));

  const chances = isFinished(fixture) ? await fixChances(trx, league.id, fixture) : null;
  const played = playedOf(fixture, chances);
  if (!played) await forgetChances(trx, fixture.id);
  const hasDefaults = played !== undefined && givesDefaultOn(league, fixture);
  if (hasDefaults) await giveDefaultTips(trx, league, fixture, chances, round);
  if (league.terms.jokers > 0) await liftSpareJokers(trx, league, fixture.id, round);
  const tips = await picksOn(trx, fixture.id, league.id);
  await replaceScores(trx, tips, (tip) => ({ ...scoreOfTip(league, tip, fixture, played), round }), fixture);
  if (!hasDefaults)
    await trx.query
      .deleteFrom('leaguePicks')
      .where('matchId', '=', fixture.id)
      .where(leagueIs(league.id))
      .where('isDefault', '=', 1)
      .execute();
}
