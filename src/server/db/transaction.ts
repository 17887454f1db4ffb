import type { Insertable, Selectable, Updateable } from 'kysely';
import { chunks, unique } from '#rules/core/collections.ts';
import type { EventPayloads, EventType } from '#server/platform/events/event-types.ts';
import { type Engine, type LockMode, quote, type WriteSession } from './engine.ts';
import { type Column, Reader } from './reader.ts';
import { rowSetsOf } from './row-sets.ts';
import type { TableName, Tables } from './schema.ts';

// A consumer takes whole rows, and must be able to keep its transaction short.
const MAX_PAYLOADS_A_ROW = 100;

/**
 * A write transaction. Lock matches (or rounds), then wagers, then members, and read what decides only afterwards.
 * Statements run in the order of their calls, so a read need not await the lock before it.
 * The methods that write rows do not wait for the database: a failure surfaces at a later read, or at the commit.
 */
export class Trx extends Reader {
  readonly forUpdate: Engine['forUpdate'];
  readonly #events = new Map<EventType, unknown[]>();

  constructor(
    engine: Engine,
    private readonly session: WriteSession,
  ) {
    super(engine, session);
    this.forUpdate = engine.forUpdate;
  }

  /** For work whose caller discards a failure and tries again in smaller parts. */
  skipStacks(): void {
    this.session.pipeline.capturesStacks = false;
  }

  /** Locks things by name until the transaction ends, whether or not they have a row. */
  lock(space: string, ids: readonly number[] = [0], mode: LockMode = 'exclusive'): Promise<void> {
    return this.session.lock(
      space,
      unique(ids).sort((a, b) => a - b),
      mode,
    );
  }

  /** Locks rows in id order, and reads them as they then stand. */
  lockRows<Table extends TableName>(table: Table, ids: readonly number[]): Promise<Selectable<Tables[Table]>[]> {
    return this.session.lockRows(table, ids) as never;
  }

  /** Ids for rows still to be decided, in order. Insert those before any other row of the table; the rest may go unused. */
  reserveIds(table: TableName, count: number): Promise<number[]> {
    return this.session.reserveIds(table, count);
  }

  async insertRows<Table extends TableName>(table: Table, rows: readonly Insertable<Tables[Table]>[]): Promise<void> {
    for (const set of rowSetsOf(table, rows)) this.session.insert(set);
  }

  /** Takes rows without ids, and returns their new ones in order. */
  async insertRowsForIds<Table extends TableName>(
    table: Table,
    rows: readonly (Insertable<Tables[Table]> & { id?: never })[],
  ): Promise<number[]> {
    return (await Promise.all(rowSetsOf(table, rows).map((set) => this.session.insertForIds(set)))).flat();
  }

  /** Inserts the rows, overwriting the given columns of any whose keys are there. Keys may not repeat. */
  upsertRows<Table extends TableName>(
    table: Table,
    keys: readonly Column<Table>[],
    rows: readonly Insertable<Tables[Table]>[],
  ): Promise<void> {
    return this.#upsert(table, keys, rows, (column) => `excluded.${column}`);
  }

  /** As `upsertRows`, but adds the given amounts to those stored. */
  addToRows<Table extends TableName>(
    table: Table,
    keys: readonly Column<Table>[],
    rows: readonly Insertable<Tables[Table]>[],
  ): Promise<void> {
    return this.#upsert(table, keys, rows, (column) => `${quote(table)}.${column} + excluded.${column}`);
  }

  /** Finds each row by its keys, and sets the other columns that it has. */
  async updateRows<Table extends TableName>(
    table: Table,
    keys: readonly Column<Table>[],
    rows: readonly Updateable<Tables[Table]>[],
  ): Promise<void> {
    for (const set of rowSetsOf(table, rows, keys))
      if (set.columns.length > keys.length) this.session.update(set, keys);
  }

  /** Appends an event if, and when, the transaction commits. */
  emit<Type extends EventType>(type: Type, payload: EventPayloads[Type]): void {
    const payloads = this.#events.get(type);
    if (payloads) payloads.push(payload);
    else this.#events.set(type, [payload]);
  }

  /** Called by the database just before the commit. Events of one type share rows, which keeps a group of stakes cheap. */
  async appendEvents(atMs: number): Promise<boolean> {
    if (this.#events.size === 0) return false;
    this.session.beforeEvents();
    // One by one, since a lone row's long text reaches PostgreSQL without being escaped.
    for (const [type, all] of this.#events)
      for (const payloads of chunks(all, MAX_PAYLOADS_A_ROW))
        await this.insertRows('events', [{ type, atMs, count: payloads.length, payloads: JSON.stringify(payloads) }]);
    return true;
  }

  async #upsert(
    table: string,
    keys: readonly string[],
    rows: readonly object[],
    newValue: (column: string) => string,
  ): Promise<void> {
    for (const set of rowSetsOf(table, rows, keys)) {
      const changed = set.columns.filter((column) => !keys.includes(column)).map(quote);
      const action =
        changed.length === 0 ? 'nothing' : `update set ${changed.map((column) => `${column} = ${newValue(column)}`)}`;
      this.session.insert(set, `on conflict (${keys.map(quote)}) do ${action}`);
    }
  }
}
