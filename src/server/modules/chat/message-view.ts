import type { Selectable } from 'kysely';
import type { ChatMessage } from '#contract/chat-fields.ts';
import { isLeagueAccount } from '#rules/accounts.ts';
import { indexBy } from '#rules/collections.ts';
import type { Language } from '#rules/language.ts';
import { present } from '#rules/present.ts';
import type { Wager } from '../../ledger/wagers.ts';
import type { Reader } from '../../platform/db/reader.ts';
import type { Tables } from '../../platform/db/tables.ts';
import type { Platform } from '../../platform/platform.ts';
import { facesOf } from '../account/faces.ts';
import { hasKickedOff } from '../league/picks.ts';
import { type Match, readMatches } from '../sport/match.ts';
import { matchIdsOf, ticketOf } from '../sport/settle-tickets.ts';
import { viewTicket } from '../sport/ticket-view.ts';
import { vipGradesOf } from '../vip/grades.ts';

export type MessageRow = Selectable<Tables['chatMessages']> & { readonly isHost: number };

export const selectMessages = ({ query }: Reader) =>
  query
    .selectFrom('chatMessages')
    .innerJoin('members', 'members.id', 'chatMessages.memberId')
    .selectAll('chatMessages')
    .select('members.isHost');

export const readMessages = (reader: Reader, ids: readonly number[]): Promise<MessageRow[]> =>
  selectMessages(reader).where(reader.oneOf('chatMessages.id', ids)).orderBy('chatMessages.id').execute();

export const matchesOn = (reader: Reader, wagers: readonly Wager[]): Promise<Map<number, Match>> =>
  readMatches(reader, matchIdsOf(wagers.map(ticketOf)));

/** A league ticket's picks are secret until all its matches have kicked off, and again if one is postponed. */
export const isSealed = (wager: Wager, matches: ReadonlyMap<number, Match>, nowMs: number): boolean =>
  isLeagueAccount(wager.account) &&
  !ticketOf(wager).legs.every(({ matchId }) => hasKickedOff(present(matches.get(matchId)), nowMs));

/** Reads what the rows refer to once, and returns their view for any language. */
export async function loadViews(
  platform: Platform,
  rows: readonly MessageRow[],
): Promise<(language: Language) => ChatMessage[]> {
  const { db, clock } = platform;
  const senderIds = rows.map(({ memberId }) => memberId);
  const wagerIds = rows.flatMap(({ wagerId }) => wagerId ?? []);
  const [faces, grades, wagers] = await Promise.all([
    facesOf(db, senderIds),
    vipGradesOf(platform, db, senderIds),
    wagerIds.length === 0 ? [] : db.query.selectFrom('wagers').selectAll().where(db.oneOf('id', wagerIds)).execute(),
  ]);
  const matches = await matchesOn(db, wagers);
  const shown = indexBy(
    wagers.filter((wager) => !isSealed(wager, matches, clock.now())),
    ({ id }) => id,
  );

  return (language) =>
    rows.map(({ id, rid, key, kind, memberId, isHost, text, sticker, wagerId, prediction, atMs }) => {
      const wager = shown.get(wagerId ?? 0);
      return {
        id,
        rid,
        key,
        kind,
        sender: { ...present(faces.get(memberId)), isHost: isHost === 1, vipGrade: present(grades.get(memberId)) },
        msg: text,
        sticker,
        ticket: wager ? viewTicket(wager, (matchId) => present(matches.get(matchId)), language) : null,
        prediction: JSON.parse(prediction ?? 'null'),
        atMs,
      };
    });
}
