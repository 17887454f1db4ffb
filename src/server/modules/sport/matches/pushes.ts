import { boardQuery } from '#contract/sport/sport.ts';
import { parseId } from '#rules/core/id.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { isSportVenue } from '#rules/wallet/venues.ts';
import type { App } from '#server/module.ts';
import type { Job } from '#server/platform/jobs/jobs.ts';
import type { Boards } from './boards.ts';
import { viewState } from './game-view.ts';
import type { MatchCache } from './match-cache.ts';
import type { Snapshot } from './snapshot.ts';

const TICK_MS = 200;

/** Pushes as the clock moves matches on, and at once when one is changed. Runs never overlap, and those that wait merge. */
function pushJob({ events, log }: App, name: string, push: () => Promise<void>): Job {
  let latest = Promise.resolve();
  let isQueued = false;
  function run(): Promise<void> {
    if (isQueued) return latest;
    isQueued = true;
    const start = () => {
      isQueued = false;
      return push();
    };
    latest = latest.then(start, start);
    return latest;
  }
  events.on('matchChanged', () => {
    run().catch((err) => log.error({ err, job: name }, 'a push failed'));
  });
  return { name, everyMs: TICK_MS, everyProcess: true, run };
}

/** A push holds no names, so a board whose sides have changed must be read again. */
const sidesOf = ({ homeId, awayId, homeSlot, awaySlot }: Snapshot['match']): string =>
  [homeId, awayId, homeSlot, awaySlot].join();

function parseBoardTopic(argument: string) {
  const [gameType, showType] = argument.split(':');
  const { data } = boardQuery.safeParse({ gameType, showType });
  return argument === `${data?.gameType}:${data?.showType}` ? data : undefined;
}

/** Tells each board's readers of the games that changed. It does nothing for a board that nobody here reads. */
export function boardPushes(app: App, boards: Boards): Job {
  const { hub } = app;
  const told = new Map<string, readonly Snapshot[]>();
  hub.offer('board', async (_, argument) => {
    const query = parseBoardTopic(argument);
    if (query && !told.has(argument)) told.set(argument, (await boards.read(query)).snapshots);
    return query !== undefined;
  });

  return pushJob(app, 'push boards', async () => {
    for (const [argument, before] of told) {
      const topic = `board:${argument}` as const;
      const query = hub.readersOf(topic) && parseBoardTopic(argument);
      if (!query) {
        told.delete(argument);
        continue;
      }
      const { snapshots } = await boards.read(query);
      if (snapshots === before) continue;
      told.set(argument, snapshots);
      const earlier = new Map(before.map((snapshot) => [snapshot.match.id, snapshot]));
      const staying = snapshots.filter(({ match }) => earlier.has(match.id));
      for (const snapshot of staying) {
        const was = earlier.get(snapshot.match.id);
        if (was?.version !== snapshot.version || was.settings !== snapshot.settings)
          hub.publish(topic, viewState(snapshot, 'board'));
      }
      const isRenamed = staying.some(({ match }) => sidesOf(match) !== sidesOf(nonNull(earlier.get(match.id)).match));
      if (isRenamed || staying.length < Math.max(snapshots.length, before.length)) hub.publish(topic, { relist: true });
    }
  });
}

export function matchPushes(app: App, matchCache: MatchCache): Job {
  const { hub, db, clock, events } = app;
  const told = new Map<number, Snapshot>();
  const changed = new Set<number>();
  events.on('matchChanged', (ids) => {
    for (const id of ids) if (told.has(id)) changed.add(id);
  });
  events.on('settingsChanged', () => {
    for (const id of told.keys()) changed.add(id);
  });
  hub.offer('match', async (_, argument) => {
    const id = parseId(argument) ?? 0;
    const listing = (await matchCache.read(db, [id])).get(id);
    if (listing && !told.has(id)) told.set(id, listing.at(clock.now()));
    return listing !== undefined;
  });

  return pushJob(app, 'push matches', async () => {
    for (const id of told.keys()) if (!hub.readersOf(`match:${id}`)) told.delete(id);
    const nowMs = clock.now();
    const due = [...told].flatMap(([id, { untilMs }]) => (nowMs >= untilMs || changed.has(id) ? [id] : []));
    changed.clear();
    for (const [id, listing] of await matchCache.read(db, due)) {
      const snapshot = listing.at(nowMs);
      told.set(id, snapshot);
      hub.publish(`match:${id}`, viewState(snapshot, 'all'));
    }
  });
}

export function pushTickets({ hub, events }: App): void {
  hub.offer('tickets', ({ member }, memberId) => String(member?.id) === memberId);
  const tell = ({ memberId, wagerId }: { memberId: number; wagerId: number }) =>
    hub.publish(`tickets:${memberId}`, { ticket_id: wagerId });
  events.on('ticketProgressed', (tickets) => tickets.forEach(tell));
  events.on('wagerSettled', (wagers) => wagers.filter(({ venue }) => isSportVenue(venue)).forEach(tell));
}
