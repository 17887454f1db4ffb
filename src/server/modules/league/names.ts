import { Code } from '#contract/core/codes.ts';
import type { LeagueFace } from '#contract/league/fields.ts';
import { messages } from '#messages/league/server';
import { groupBy, indexBy, unique } from '#rules/core/collections.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { nameKeyOf, parseDisplayName } from '#rules/members/display-name.ts';
import type { Reader } from '#server/db/reader.ts';
import type { Trx } from '#server/db/transaction.ts';
import type { Consumer } from '#server/platform/events/consumers.ts';
import { Refusal } from '#server/platform/refusal.ts';
import type { Viewer } from '#server/platform/viewer.ts';
import { facesOf } from '#server/shared/faces.ts';
import { lockLeagues } from './league.ts';

/** Members as one league sees them: under their names in it, with a host marked. */
export async function facesIn(
  reader: Reader,
  leagueId: number,
  memberIds: readonly number[],
): Promise<Map<number, LeagueFace>> {
  const faces = await facesOf(reader, memberIds);
  const rows = await reader.query
    .selectFrom('leagueMembers')
    .innerJoin('members', 'members.id', 'leagueMembers.memberId')
    .select(['memberId', 'leagueMembers.name', 'isHost'])
    .where('leagueId', '=', leagueId)
    .where(reader.oneOf('memberId', unique(memberIds)))
    .execute();
  const entrants = indexBy(rows, ({ memberId }) => memberId);
  return new Map(
    [...faces].map(([id, face]) => {
      const entrant = entrants.get(id);
      return [id, { ...face, name: entrant?.name ?? face.name, isHost: entrant?.isHost === 1 }];
    }),
  );
}

const setName = (trx: Trx, leagueId: number, memberId: number, name: string, hasOwnName: 0 | 1): Promise<void> =>
  trx.updateRows(
    'leagueMembers',
    ['leagueId', 'memberId'],
    [{ leagueId, memberId, name, nameKey: nameKeyOf(name), hasOwnName }],
  );

/** The upgrade copied user names in without keys, since a migration may not use a rule that can change. */
async function keyNames(trx: Trx, leagueId: number): Promise<void> {
  const rows = await trx.query
    .selectFrom('leagueMembers')
    .select(['leagueId', 'memberId', 'name'])
    .where('leagueId', '=', leagueId)
    .where('nameKey', 'is', null)
    .where('name', 'is not', null)
    .execute();
  await trx.updateRows(
    'leagueMembers',
    ['leagueId', 'memberId'],
    rows.map((row) => ({ ...row, nameKey: nameKeyOf(nonNull(row.name)) })),
  );
}

async function isTaken({ query }: Trx, leagueId: number, memberId: number, name: string): Promise<boolean> {
  const holder = await query
    .selectFrom('leagueMembers')
    .select('memberId')
    .where('leagueId', '=', leagueId)
    .where('nameKey', '=', nameKeyOf(name))
    .where('memberId', '<>', memberId)
    .executeTakeFirst();
  return holder !== undefined;
}

/** Gives members of a locked league their display names, with a number where another member has the same. */
export async function followDisplayNames(trx: Trx, leagueId: number, memberIds: readonly number[]): Promise<void> {
  await keyNames(trx, leagueId);
  const faces = await facesOf(trx, memberIds);
  for (const memberId of memberIds) {
    const wanted = nonNull(faces.get(memberId)).name;
    let name = wanted;
    for (let number = 2; await isTaken(trx, leagueId, memberId, name); number++) name = `${wanted} (${number})`;
    await setName(trx, leagueId, memberId, name, 0);
  }
}

export async function rename(trx: Trx, leagueId: number, { id, isHost }: Viewer, typed: string): Promise<void> {
  const parsed = parseDisplayName(typed, { isHost });
  if (!parsed.ok) throw new Refusal(Code.invalidParameter, parsed.problem, { field: 'name' });
  await keyNames(trx, leagueId);
  if (await isTaken(trx, leagueId, id, parsed.value))
    throw new Refusal(Code.dataExists, messages.membership.nameTaken, { field: 'name' });
  await setName(trx, leagueId, id, parsed.value, 1);
  trx.emit('leagueChanged', leagueId);
}

/** A new display name reaches each league in which the member has not chosen a name of their own. */
export const nameUpdater: Consumer = {
  name: 'league names',
  on: {
    async faceChanged(trx, changes) {
      const entrants = await trx.query
        .selectFrom('leagueMembers')
        .select(['leagueId', 'memberId'])
        .where(trx.oneOf('memberId', unique(changes.map(({ memberId }) => memberId))))
        .where('status', '<>', 'removed')
        .where('hasOwnName', '=', 0)
        .execute();
      const byLeague = groupBy(entrants, ({ leagueId }) => leagueId);
      await lockLeagues(trx, [...byLeague.keys()]);
      for (const [leagueId, own] of byLeague) {
        const memberIds = own.map(({ memberId }) => memberId);
        await followDisplayNames(trx, leagueId, memberIds);
        trx.emit('leagueChanged', leagueId);
      }
    },
  },
};
