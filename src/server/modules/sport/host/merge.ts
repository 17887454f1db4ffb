import { Code } from '#contract/core/codes.ts';
import { messages } from '#messages/sport/host-server';
import { unique } from '#rules/core/collections.ts';
import type { Text } from '#rules/core/language.ts';
import { parseStored } from '#rules/core/text.ts';
import { nameKey } from '#rules/import/name-key.ts';
import { spellingsOf } from '#rules/import/naming.ts';
import { isVoided } from '#rules/sport/judge.ts';
import { lineFor } from '#rules/sport/markets.ts';
import { mirrorLeg } from '#rules/tournament/mirror.ts';
import type { Trx } from '#server/db/transaction.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { logHostActions } from '#server/shared/host-log.ts';
import { heldUntil } from '../import/held-prices.ts';
import { forgetMatches, moveMatchSources, raiseRevisions } from '../import/stored.ts';
import { type Match, readMatches } from '../matches/match.ts';
import { MATCH_LOCK } from '../matches/store.ts';
import { pickedAmong, rewriteLegs, wagerIdsOn } from '../matches/ticket-legs.ts';
import { heldFor } from './change.ts';
import { realMatch } from './list.ts';
import { entryAbout, titleOf } from './match-actions.ts';

const text = messages.merge;

const refuse = (problem: keyof typeof text): Refusal => new Refusal(Code.warning, text[problem]);

/** Tells any import that is under way to look at these competitions again, and returns their keys. */
async function interruptImports(trx: Trx, matchIds: readonly number[]): Promise<string[]> {
  const rows = await trx.query
    .selectFrom('matches')
    .innerJoin('competitions', 'competitions.id', 'matches.competitionId')
    .select('key')
    .where(trx.oneOf('matches.id', matchIds))
    .execute();
  const keys = unique(rows.map(({ key }) => key));
  await raiseRevisions(trx, keys);
  return keys;
}

async function lockMatches(trx: Trx, ids: readonly number[]): Promise<Map<number, Match>> {
  await interruptImports(trx, ids);
  await trx.lock(MATCH_LOCK, ids);
  return readMatches(trx, ids);
}

async function remove(trx: Trx, id: number): Promise<void> {
  for (const table of ['matchResults', 'earlierPrices', 'ticketLegs'] as const)
    await trx.query.deleteFrom(table).where('matchId', '=', id).execute();
  await forgetMatches(trx, [id]);
  await trx.query.deleteFrom('matches').where('id', '=', id).execute();
  trx.emit('matchChanged', id);
}

/** For matches that the caller has locked, and knows that nobody has picked. */
export async function removeAndLog(
  trx: Trx,
  hostId: number | null,
  matches: readonly Match[],
  why: Text,
  atMs: number,
): Promise<void> {
  for (const { id } of matches) await remove(trx, id);
  await logHostActions(
    trx,
    matches.map((match) => entryAbout(match, 'delete', why, hostId)),
    atMs,
  );
}

export async function deleteMatch(trx: Trx, hostId: number, gameId: number, atMs: number): Promise<void> {
  const match = realMatch(await lockMatches(trx, [gameId]), gameId);
  if ((await pickedAmong(trx, [gameId])).size > 0) throw refuse('picked');
  await removeAndLog(trx, hostId, [match], messages.log.deleted, atMs);
}

/** Moves a duplicate's tickets and tips to the match that is kept, whose result then settles them. */
export async function mergeMatches(
  trx: Trx,
  hostId: number,
  { gameId, intoId, reason }: { gameId: number; intoId: number; reason: string },
  atMs: number,
): Promise<void> {
  if (gameId === intoId) throw refuse('same');
  const matches = await lockMatches(trx, [gameId, intoId]);
  const [from, into] = [realMatch(matches, gameId), realMatch(matches, intoId)];
  if (from.competitionId !== into.competitionId || from.outright || into.outright) throw refuse('otherCompetition');
  const hasSides = (homeId: number | null, awayId: number | null): boolean =>
    (from.homeId ?? homeId) === homeId && (from.awayId ?? awayId) === awayId;
  const swapped = !hasSides(into.homeId, into.awayId);
  if (swapped && !hasSides(into.awayId, into.homeId)) throw refuse('otherTeams');
  if (from.status === 'finished' && into.status !== 'finished') throw refuse('hasResult');

  const untilMs = (await heldUntil(trx, [gameId], atMs)).get(gameId);
  if (untilMs) throw new Refusal(Code.warning, heldFor(untilMs - atMs));

  const alreadyOn = new Set(await wagerIdsOn(trx, intoId));
  const legs = await trx.query.selectFrom('ticketLegs').selectAll().where('matchId', '=', gameId).execute();
  await rewriteLegs(trx, gameId, (leg, ticket) => {
    // A parlay may not hold one match twice, and a market that was voided stays so.
    const isVoid =
      ticket.legs.some(({ matchId }) => matchId === intoId) ||
      isVoided(from.voidedMarkets, leg.type, lineFor(leg.type, leg.side, leg.line));
    return { ...(swapped ? mirrorLeg(leg) : leg), matchId: intoId, ...(isVoid && { withdrawn: true }) };
  });
  await trx.insertRows(
    'ticketLegs',
    legs.filter(({ wagerId }) => !alreadyOn.has(wagerId)).map((leg) => ({ ...leg, matchId: intoId })),
  );
  await moveMatchSources(trx, gameId, intoId);
  await remove(trx, gameId);

  const resultVersion = into.resultVersion + 1;
  const [homeSlot, awaySlot] = swapped ? [from.awaySlot, from.homeSlot] : [from.homeSlot, from.awaySlot];
  await trx.updateRows(
    'matches',
    ['id'],
    [
      {
        id: intoId,
        resultVersion,
        version: into.version + 1,
        settleDueMs: atMs,
        matchNumber: into.matchNumber ?? from.matchNumber,
        homeSlot: into.homeSlot ?? homeSlot,
        awaySlot: into.awaySlot ?? awaySlot,
      },
    ],
  );
  trx.emit('matchesMerged', { fromId: gameId, intoId, swapped, sidesVersion: into.sidesVersion, resultVersion });
  trx.emit('matchChanged', intoId);
  const entry = entryAbout(into, 'merge', messages.log.merged({ duplicate: titleOf(from) }), hostId);
  await logHostActions(trx, [{ ...entry, reason, resultVersion }], atMs);
}

/** Two names of one team. Tickets and tips stand, and later files that use the old name find the kept team. */
export async function mergeTeams(
  trx: Trx,
  hostId: number,
  { teamId, intoId }: { teamId: number; intoId: number },
  atMs: number,
): Promise<void> {
  if (teamId === intoId) throw refuse('same');
  await trx.lock('fixtures');
  const teams = await trx.query.selectFrom('teams').selectAll().where('id', 'in', [teamId, intoId]).execute();
  const [from, into] = [teamId, intoId].map((id) => teams.find((team) => team.id === id));
  if (!from || !into) throw new Refusal(Code.notFound, messages.change.noTeam);
  const [sport, keptSport] = [from, into].map(({ key }) => key.split(':')[0]);
  if (sport !== keptSport || sport === 'simulated') throw refuse('otherSport');

  const played = trx.query
    .selectFrom('matches')
    .where((eb) => eb.or([eb('homeId', '=', teamId), eb('awayId', '=', teamId)]));
  const ids = (await played.select('id').execute()).map(({ id }) => id);
  const competitionKeys = await interruptImports(trx, ids);
  await trx.lock(MATCH_LOCK, ids);
  const rows = await played.select(['id', 'homeId', 'awayId', 'version']).execute();
  if (rows.some(({ homeId, awayId }) => homeId === intoId || awayId === intoId)) throw refuse('opponents');
  const kept = (id: number | null) => (id === teamId ? intoId : id);
  await trx.updateRows(
    'matches',
    ['id'],
    rows.map(({ id, homeId, awayId, version }) => ({
      id,
      homeId: kept(homeId),
      awayId: kept(awayId),
      version: version + 1,
    })),
  );
  const [oldName, keptName] = [parseStored(from.name), parseStored(into.name)];
  const aliasKeys = unique([oldName.en, ...spellingsOf(from.key)].map(nameKey));
  await trx.upsertRows(
    'teamAliases',
    ['competitionKey', 'aliasKey'],
    competitionKeys.flatMap((competitionKey) =>
      aliasKeys.map((aliasKey) => ({ competitionKey, aliasKey, team: keptName.en })),
    ),
  );

  trx.emit('teamsMerged', { fromId: teamId, intoId });
  for (const id of ids) trx.emit('matchChanged', id);
  const summary = messages.log.teamsMerged({ from: oldName, into: keptName });
  await logHostActions(trx, [{ hostId, action: 'fixtures.mergeTeams', summary, isPublic: true }], atMs);
}
