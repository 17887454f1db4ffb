import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '#server/db/database.ts';
import type { Trx } from '#server/db/transaction.ts';

/** Well under the 50 ms for which a stake may be kept waiting. */
const TARGET_MS = 20;
const PAGE_SIZE = { first: 50, min: 10, max: 1000 };
/** Lets a server in another process take SQLite's write lock, which it polls for. */
const PAUSE_MS = 8;

/**
 * Writes a long list in transactions whose size follows how long the last one took. `prepare` does the work that needs
 * no lock, in the pause between two of them, and returns the rest.
 */
export async function inPreparedTransactions<Item, Result>(
  db: Database,
  items: readonly Item[],
  prepare: (page: Item[]) => (trx: Trx) => Promise<Result>,
  committed: (page: Item[], result: Result) => void = () => {},
): Promise<void> {
  let size = PAGE_SIZE.first;
  for (let from = 0; from < items.length; ) {
    const pause = from > 0 && db.engine.name === 'sqlite' ? sleep(PAUSE_MS) : undefined;
    const page = items.slice(from, from + size);
    const write = prepare(page);
    await pause;
    let startMs = 0;
    const result = await db.transaction(async (trx) => {
      // Locking nothing still waits for SQLite's write lock, and that wait says nothing about the page.
      await trx.lock('nothing', []);
      startMs = performance.now();
      return write(trx);
    });
    const fitting = Math.floor(size * Math.min(1.5, TARGET_MS / (performance.now() - startMs)));
    size = Math.max(PAGE_SIZE.min, Math.min(PAGE_SIZE.max, fitting));
    from += page.length;
    committed(page, result);
  }
}

export const inShortTransactions = <Item, Result>(
  db: Database,
  items: readonly Item[],
  write: (trx: Trx, page: Item[]) => Promise<Result>,
  committed?: (page: Item[], result: Result) => void,
): Promise<void> => inPreparedTransactions(db, items, (page) => (trx) => write(trx, page), committed);
