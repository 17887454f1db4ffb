import type { Compilable, InferResult, Insertable, Updateable } from 'kysely';
import { unique } from '#rules/collections.ts';
import type { EventPayloads, EventType } from '../event-types.ts';
import { type Engine, type LockMode, type Queries, quote, type Row } from './engine.ts';
import type { TableName, Tables } from './tables.ts';

/** What a query needs, inside a transaction or outside one. */
export interface Reader {
  readonly query: Queries;
  readonly oneOf: Engine['oneOf'];
}

type Column<Table extends TableName> = keyof Tables[Table] & string;

/**
 * A write transaction. Lock matches (or rounds), then wagers, then members, and read what decides only afterwards.
 * The set-based writers take their columns from the first row, so every row needs the same ones. They may return
 * before the database has answered: a failure then surfaces at a later statement, or at the commit.
 */
export class Trx implements Reader {
  readonly oneOf: Engine['oneOf'];
  readonly forUpdate: Engine['forUpdate'];
  readonly #events = new Map<EventType, unknown[]>();

  constructor(
    readonly query: Queries,
    readonly engine: Engine,
  ) {
    this.oneOf = engine.oneOf;
    this.forUpdate = engine.forUpdate;
  }

  /** Locks things by name until the transaction ends, whether or not they have a row. */
  async lock(space: string, ids: readonly number[] = [0], mode: LockMode = 'exclusive'): Promise<void> {
    await this.engine.lock(
      this.query,
      space,
      unique(ids).sort((a, b) => a - b),
      mode,
    );
  }

  /** Runs reads one after another without waiting in between: what follows a lock is read under it. */
  inOrder<Reads extends readonly Compilable[]>(
    ...reads: Reads
  ): Promise<{ [N in keyof Reads]: InferResult<Reads[N]> }> {
    return this.engine.inOrder(
      this.query,
      reads.map((read) => read.compile()),
    ) as never;
  }

  async insertRows<Table extends TableName>(table: Table, rows: readonly Insertable<Tables[Table]>[]): Promise<void> {
    await this.#insert(table, rows, '', false);
  }

  /** Returns the new ids, in the order of the rows. */
  insertRowsForIds<Table extends TableName>(
    table: Table,
    rows: readonly Insertable<Tables[Table]>[],
  ): Promise<number[]> {
    return this.#insert(table, rows, '', true);
  }

  /** Inserts the rows, overwriting the given columns of any whose keys are there. Keys may not repeat. */
  async upsertRows<Table extends TableName>(
    table: Table,
    keys: readonly Column<Table>[],
    rows: readonly Insertable<Tables[Table]>[],
  ): Promise<void> {
    const changed = Object.keys(rows[0] ?? {}).filter((column) => !keys.includes(column as Column<Table>));
    const action =
      changed.length === 0
        ? 'nothing'
        : `update set ${changed.map((column) => `${quote(column)} = excluded.${quote(column)}`)}`;
    await this.#insert(table, rows, `on conflict (${keys.map(quote)}) do ${action}`, false);
  }

  async updateRows<Table extends TableName>(
    table: Table,
    keys: readonly Column<Table>[],
    rows: readonly Updateable<Tables[Table]>[],
  ): Promise<void> {
    if (rows.length > 0) await this.engine.updateRows(this.query, table, keys, rows as readonly Row[]);
  }

  /** Appends an event if, and when, the transaction commits. */
  emit<Type extends EventType>(type: Type, payload: EventPayloads[Type]): void {
    const payloads = this.#events.get(type);
    if (payloads) payloads.push(payload);
    else this.#events.set(type, [payload]);
  }

  /** Called by the database just before the commit. One row a type keeps a group of stakes cheap. */
  async appendEvents(atMs: number): Promise<boolean> {
    if (this.#events.size === 0) return false;
    await this.engine.beforeEvents(this.query);
    await this.insertRows(
      'events',
      [...this.#events].map(([type, payloads]) => ({
        type,
        atMs,
        count: payloads.length,
        payloads: JSON.stringify(payloads),
      })),
    );
    return true;
  }

  async #insert(table: string, rows: readonly object[], suffix: string, returnIds: boolean): Promise<number[]> {
    return rows.length === 0
      ? []
      : this.engine.insertRows(this.query, table, rows as readonly Row[], suffix, returnIds);
  }
}
