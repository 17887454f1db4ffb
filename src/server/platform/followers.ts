import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from './db/database.ts';
import type { Reader } from './db/reader.ts';
import type { Trx } from './db/transaction.ts';
import type { EventPayloads, EventType } from './event-types.ts';
import { lastEventId } from './events.ts';
import type { Job } from './jobs.ts';

const PAGE_ROWS = 200;
const PAGE_PAYLOADS = 200;
const MAX_REST_MS = 50;
/** As a multiple of the time worked. */
const REST = { alone: 1, besideWriters: 3 };

/** Acts on each event exactly once, in order: its cursor commits with its work. It gets payloads in batches. */
export interface Follower {
  readonly name: string;
  readonly on: { readonly [Type in EventType]?: (trx: Trx, payloads: EventPayloads[Type][]) => Promise<void> };
}

function unread({ query, oneOf }: Reader, { name, on }: Follower, afterId = 0) {
  const cursor = query
    .selectFrom('eventCursors')
    .select('eventId')
    .where('name', '=', name)
    .where('eventId', '>', afterId);
  return query
    .selectFrom('events')
    .where((eb) => eb('id', '>', eb.fn.coalesce(cursor, eb.val(afterId))))
    .where(oneOf('type', Object.keys(on)))
    .orderBy('id');
}

async function followPage(trx: Trx, follower: Follower): Promise<void> {
  await trx.lock(`follower:${follower.name}`);
  const sizes = await unread(trx, follower).select(['id', 'type', 'count']).limit(PAGE_ROWS).execute();
  const [first] = sizes;
  if (!first) return;

  // A run of rows of one type is handled as one batch, up to a size that keeps the transaction short.
  let last = first;
  let total = 0;
  for (const row of sizes) {
    if (row.type !== first.type || total >= PAGE_PAYLOADS) break;
    total += row.count;
    last = row;
  }
  const rows = await unread(trx, follower).select('payloads').where('id', '<=', last.id).execute();
  await follower.on[first.type as EventType]?.(
    trx,
    rows.flatMap(({ payloads }) => JSON.parse(payloads)),
  );
  await trx.upsertRows('eventCursors', ['name'], [{ name: follower.name, eventId: last.id }]);
}

const turns = new WeakMap<Database, Promise<unknown>>();

/** Followers take turns, and rest after each: a backlog of theirs must not slow stakes and payouts. */
function inTurn(db: Database, work: () => Promise<void>): Promise<void> {
  let startMs = 0;
  let begunBefore = 0;
  const working = (turns.get(db) ?? Promise.resolve()).then(() => {
    startMs = performance.now();
    begunBefore = db.transactionsBegun;
    return work();
  });
  const rest = () => {
    const multiple = db.transactionsBegun - begunBefore > 1 ? REST.besideWriters : REST.alone;
    return sleep(Math.min(MAX_REST_MS, multiple * (performance.now() - startMs)));
  };
  turns.set(db, working.then(rest, rest));
  return working;
}

export function followerJob(db: Database, follower: Follower): Job {
  // The stored cursor stops at the last event that it wanted; this spares a search through those after it.
  let searchedId = 0;
  return {
    name: `follow ${follower.name}`,
    everyMs: 500,
    async run(signal) {
      // What arrives meanwhile waits for the next run, and so comes in full pages.
      const lastId = await lastEventId(db);
      if (lastId <= searchedId) return;
      const wanted = unread(db, follower, searchedId).select('id').where('id', '<=', lastId).limit(1);
      while (await wanted.executeTakeFirst()) {
        if (signal.aborted) return;
        await inTurn(db, () => db.transaction((trx) => followPage(trx, follower)));
      }
      searchedId = lastId;
    },
  };
}

/** The id below which every follower has read all that it wants. */
export async function firstUnreadId(db: Database, followers: readonly Follower[]): Promise<number> {
  const firsts = await Promise.all(
    followers.map((follower) => unread(db, follower).select('id').limit(1).executeTakeFirst()),
  );
  return Math.min(Number.MAX_SAFE_INTEGER, ...firsts.flatMap((row) => row?.id ?? []));
}
