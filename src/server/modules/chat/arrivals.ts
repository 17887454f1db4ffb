import { LRUCache } from 'lru-cache';
import { ChatId } from '#rules/chat/message-ids.ts';
import { isSupportRoom, type RoomId } from '#rules/chat/rooms.ts';
import { MINUTE_MS, SECOND_MS } from '#rules/core/duration.ts';
import { nonNull } from '#rules/core/non-null.ts';
import type { Database } from '#server/db/database.ts';
import type { Job } from '#server/platform/jobs/jobs.ts';
import type { Viewer } from '#server/platform/viewer.ts';
import { audiences, push } from './audiences.ts';
import { facesInRoom } from './speakers.ts';

const NAMES_SHOWN = 3;

/** Tells rooms who has come in, in one frame each two seconds: one for each arrival would cost n² frames in a room of n. */
export class Arrivals implements Job {
  readonly name = 'announce chat arrivals';
  readonly everyMs = 2 * SECOND_MS;
  readonly everyProcess = true;
  readonly #announced = new LRUCache<string, true>({ max: 50_000, ttl: 10 * MINUTE_MS });
  #waiting = new Map<RoomId, { ids: number[]; count: number }>();

  constructor(private readonly db: Database) {}

  note(rid: RoomId, { id }: Viewer): void {
    if (isSupportRoom(rid) || this.#announced.has(`${rid} ${id}`)) return;
    this.#announced.set(`${rid} ${id}`, true);
    const { ids, count } = this.#waiting.get(rid) ?? { ids: [], count: 0 };
    this.#waiting.set(rid, { ids: [...ids, id].slice(-NAMES_SHOWN), count: count + 1 });
  }

  async run(): Promise<void> {
    const waiting = this.#waiting;
    if (waiting.size === 0) return;
    this.#waiting = new Map();
    await this.db.transaction(async (trx) => {
      for (const [rid, { ids, count }] of waiting) {
        const faces = await facesInRoom(trx, rid, ids);
        const names = ids.map((id) => nonNull(faces.get(id)).name);
        push(trx, audiences.room(rid), { msgId: ChatId.arrivals, msgData: { rid, ids, names, count } });
      }
    });
  }
}
