import type { Selectable } from 'kysely';
import type { ChatMessage } from '#contract/chat/fields.ts';
import { groupBy, indexBy } from '#rules/core/collections.ts';
import type { Language } from '#rules/core/language.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { isLeagueAccount } from '#rules/wallet/accounts.ts';
import type { Reader } from '#server/db/reader.ts';
import type { Tables } from '#server/db/schema.ts';
import type { Wager } from '#server/ledger/wagers.ts';
import { hasKickedOff } from '#server/modules/league/fixtures.ts';
import { vipGradesOf } from '#server/modules/rewards/vip/grades.ts';
import { viewTicket } from '#server/modules/sport/betting/ticket-view.ts';
import { type Match, readMatches } from '#server/modules/sport/matches/match.ts';
import { matchIdsOf, ticketOf } from '#server/modules/sport/settlement/settle-tickets.ts';
import type { Platform } from '#server/platform/platform.ts';
import { facesInRoom } from './speakers.ts';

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
  !ticketOf(wager).legs.every(({ matchId }) => hasKickedOff(nonNull(matches.get(matchId)), nowMs));

async function sendersByRoom(reader: Reader, rows: readonly MessageRow[]) {
  const rooms = [...groupBy(rows, ({ rid }) => rid)].map(async ([rid, inRoom]) => {
    const senderIds = inRoom.map(({ memberId }) => memberId);
    return [rid, await facesInRoom(reader, rid, senderIds)] as const;
  });
  return new Map(await Promise.all(rooms));
}

/** Reads what the rows refer to once, and returns their view for any language. */
export async function loadViews(
  platform: Platform,
  rows: readonly MessageRow[],
): Promise<(language: Language) => ChatMessage[]> {
  const { db, clock } = platform;
  const senderIds = rows.map(({ memberId }) => memberId);
  const wagerIds = rows.flatMap(({ wagerId }) => wagerId ?? []);
  const [faces, grades, wagers] = await Promise.all([
    sendersByRoom(db, rows),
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
        sender: {
          ...nonNull(faces.get(rid)?.get(memberId)),
          isHost: isHost === 1,
          vipGrade: nonNull(grades.get(memberId)),
        },
        msg: text,
        sticker,
        ticket: wager ? viewTicket(wager, (matchId) => nonNull(matches.get(matchId)), language) : null,
        prediction: JSON.parse(prediction ?? 'null'),
        atMs,
      };
    });
}
