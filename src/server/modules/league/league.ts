import type { Selectable } from 'kysely';
import { Code } from '#contract/core/codes.ts';
import { messages } from '#messages/league/server';
import { indexBy, unique } from '#rules/core/collections.ts';
import type { Language } from '#rules/core/language.ts';
import { formatFen } from '#rules/core/money.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { defaultTerms, type Terms } from '#rules/league/terms.ts';
import { unitOf } from '#rules/league/unit.ts';
import type { MemberAccount } from '#rules/wallet/accounts.ts';
import type { Reader } from '#server/db/reader.ts';
import type { Tables } from '#server/db/schema.ts';
import type { Trx } from '#server/db/transaction.ts';
import { Refusal } from '#server/platform/refusal.ts';

declare module '#server/platform/events/event-types.ts' {
  interface EventPayloads {
    /** The id of a league whose terms, members or scores changed. */
    leagueChanged: number;
    /** A member has accepted an invitation. It is not repeated when they leave and come back. */
    leagueJoined: { leagueId: number; memberId: number; inviterId: number; atMs: number };
    /** A match that concerns the league has changed. One league's failure then holds up no other. */
    leagueToScore: { leagueId: number; matchId: number };
    leagueLeft: { leagueId: number; memberId: number };
    /** A member has won, or shares first place in, a season that at least two played. */
    leagueWon: { leagueId: number; memberId: number; atMs: number };
  }
}

export interface League extends Omit<Selectable<Tables['leagues']>, 'terms'> {
  readonly terms: Terms;
}

export type Entrant = Tables['leagueMembers'];

const text = messages.league;

/** The same for a league that does not exist. */
export const notMember = (): Refusal => new Refusal(Code.accessDenied, text.notMember, { reason: 'notInLeague' });

export function refuseUnlessOwner({ ownerId }: League, memberId: number): void {
  if (ownerId !== memberId) throw new Refusal(Code.accessDenied, text.ownerOnly);
}

export const bankrollOf = (leagueId: number): MemberAccount => `league:${leagueId}`;
export const leagueIdOf = (bankroll: MemberAccount): number => Number(bankroll.split(':')[1]);

export const formatScore = ({ terms }: League, score: number): string =>
  unitOf(terms) === 'money' ? formatFen(score) : String(score);

export const leagueOf = (row: Selectable<Tables['leagues']>): League => ({
  ...row,
  terms: { ...defaultTerms, ...JSON.parse(row.terms) },
});

export async function readLeagues({ query, oneOf }: Reader, ids: readonly number[]): Promise<Map<number, League>> {
  const rows = await query
    .selectFrom('leagues')
    .selectAll()
    .where(oneOf('id', unique(ids)))
    .execute();
  return indexBy(rows.map(leagueOf), ({ id }) => id);
}

export const readLeague = async (reader: Reader, id: number): Promise<League> =>
  nonNull((await readLeagues(reader, [id])).get(id), `league ${id}`);

/** Whatever changes a league's terms, members or grants takes this lock, before any member's. */
export const lockLeagues = (trx: Trx, ids: readonly number[]): Promise<void> => trx.lock('league', ids);

/** Called by whatever changes a score, or who is in the table. */
export async function tableChanged(trx: Trx, leagueId: number): Promise<void> {
  await trx.query
    .updateTable('leagues')
    .set((eb) => ({ tableVersion: eb('tableVersion', '+', 1) }))
    .where('id', '=', leagueId)
    .execute();
  trx.emit('leagueChanged', leagueId);
}

/** A member's row in a league, whether or not they are still in it. */
export const findEntrant = ({ query }: Reader, leagueId: number, memberId: number): Promise<Entrant | undefined> =>
  query
    .selectFrom('leagueMembers')
    .selectAll()
    .where('leagueId', '=', leagueId)
    .where('memberId', '=', memberId)
    .executeTakeFirst();

export const isLeagueMember = async (reader: Reader, leagueId: number, memberId: number): Promise<boolean> =>
  Number.isSafeInteger(leagueId) && (await findEntrant(reader, leagueId, memberId))?.status === 'active';

/** The league, for one of its members alone. */
export async function memberLeague(reader: Reader, leagueId: number, memberId: number): Promise<League> {
  if (!(await isLeagueMember(reader, leagueId, memberId))) throw notMember();
  return readLeague(reader, leagueId);
}

export async function countMembers({ query, oneOf }: Reader, ids: readonly number[]): Promise<Map<number, number>> {
  const rows = await query
    .selectFrom('leagueMembers')
    .select((eb) => ['leagueId', eb.fn.countAll<number>().as('count')])
    .where(oneOf('leagueId', ids))
    .where('status', '=', 'active')
    .groupBy('leagueId')
    .execute();
  return new Map(rows.map(({ leagueId, count }) => [leagueId, count]));
}

export const activeEntrants = ({ query }: Reader, leagueId: number): Promise<Entrant[]> =>
  query
    .selectFrom('leagueMembers')
    .selectAll()
    .where('leagueId', '=', leagueId)
    .where('status', '=', 'active')
    .orderBy('joinedAtMs')
    .orderBy('memberId')
    .execute();

/** The leagues that a member is in and that have not ended. */
export async function currentLeagues({ query }: Reader, memberId: number, nowMs: number): Promise<League[]> {
  const rows = await query
    .selectFrom('leagueMembers')
    .innerJoin('leagues', 'leagues.id', 'leagueMembers.leagueId')
    .selectAll('leagues')
    .where('memberId', '=', memberId)
    .where('status', '=', 'active')
    .where('endMs', '>', nowMs)
    .execute();
  return rows.map(leagueOf);
}

/** Who is reading, and when. */
export interface Reading {
  readonly memberId: number;
  readonly nowMs: number;
  readonly zone: string;
  readonly language: Language;
}
