import { parseRoom, type RoomId } from '#rules/chat/rooms.ts';
import type { Restriction, Speaker } from '#rules/chat/speaking.ts';
import type { Reader } from '#server/db/reader.ts';
import type { Tables } from '#server/db/schema.ts';
import { facesIn } from '#server/modules/league/names.ts';
import { standingOf } from '#server/modules/rewards/vip/grades.ts';
import type { Platform } from '#server/platform/platform.ts';
import type { Viewer } from '#server/platform/viewer.ts';
import { facesOf } from '#server/shared/faces.ts';

export const viewRestriction = (row: Tables['chatRestrictions'] | undefined): Restriction => ({
  mutedUntilMs: row?.untilMs ?? null,
  isBlocked: row?.untilMs === null,
  reason: row?.reason ?? null,
});

export async function readSpeaker(platform: Platform, reader: Reader, { id, isHost }: Viewer): Promise<Speaker> {
  const row = await reader.query
    .selectFrom('chatRestrictions')
    .selectAll()
    .where('memberId', '=', id)
    .executeTakeFirst();
  const { vip } = await standingOf(platform, reader, id);
  return { ...viewRestriction(row), isHost, vipGrade: vip.grade };
}

/** Members as a room sees them: a league's knows them by their names in the league. */
export function facesInRoom(reader: Reader, rid: RoomId, memberIds: readonly number[]): ReturnType<typeof facesOf> {
  const room = parseRoom(rid);
  return room?.kind === 'league' ? facesIn(reader, room.id, memberIds) : facesOf(reader, memberIds);
}
