import { type QueryResult, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import { range } from '#rules/core/collections.ts';
import {
  type Queries,
  quote,
  type ReadSession,
  type Row,
  type RowSet,
  type ScannedPage,
  type WriteSession,
} from '../engine.ts';
import type { Pipeline } from '../pipeline.ts';
import { queryBuilderFor } from '../queries.ts';
import type { Answer, Connection } from './connection.js';

const queriesThrough = queryBuilderFor({
  createAdapter: () => new SqliteAdapter(),
  createIntrospector: (db) => new SqliteIntrospector(db),
  createQueryCompiler: () => new SqliteQueryCompiler(),
});

export const resultOf = ({ columns, rows, changes }: Answer): QueryResult<Row> => ({
  numAffectedRows: BigInt(changes),
  rows: rows.map((values) => {
    const row: Record<string, unknown> = {};
    for (let index = 0; index < columns.length; index++) {
      const value = values[index];
      // Between threads, a Buffer becomes a bare Uint8Array.
      row[columns[index] as string] =
        value instanceof Uint8Array ? Buffer.from(value.buffer, value.byteOffset, value.length) : value;
    }
    return row;
  }),
});

export const sqliteReader = (connection: Connection): ReadSession => ({
  query: queriesThrough(async (text, values) => resultOf(connection.run(text, values))),
});

export async function* scan(connection: Connection, table: string, pageRows: number): AsyncIterable<ScannedPage> {
  const select = `select *, rowid from ${quote(table)} where rowid > ? order by rowid limit ${pageRows}`;
  for (let after: unknown = Number.MIN_SAFE_INTEGER; ; ) {
    const { columns, rows } = connection.run(select, [after]);
    if (rows.length === 0) return;
    for (const row of rows) after = row.pop();
    yield { columns: columns.slice(0, -1), rows };
  }
}

// `map` makes arrays that V8 marks as having holes, and those take twice as long to pass to a thread.
function valuesOf(rows: readonly Row[], columns: readonly string[]): unknown[][] {
  const lists: unknown[][] = [];
  for (const row of rows) {
    const values: unknown[] = [];
    for (const column of columns) values.push(row[column]);
    lists.push(values);
  }
  return lists;
}

/** `begin immediate` excludes every other writer, so a lock only waits until that has run. */
export class SqliteWriter implements WriteSession {
  readonly query: Queries;

  constructor(readonly pipeline: Pipeline) {
    this.query = queriesThrough(pipeline.run);
  }

  async lockRows(table: string, ids: readonly number[]): Promise<Row[]> {
    const select = `select * from ${quote(table)} where id in (select value from json_each(?)) order by id`;
    return (await this.pipeline.run(select, [JSON.stringify(ids)])).rows;
  }

  async lock(): Promise<void> {
    await this.pipeline.run('select 1 where 0');
  }

  beforeEvents(): void {}

  async reserveIds(table: string, count: number): Promise<number[]> {
    const lastId = await this.#lastId(table);
    return range(count).map((n) => lastId + 1 + n);
  }

  insert({ table, columns, rows }: RowSet, onConflict = ''): void {
    const text = `insert into ${quote(table)} (${columns.map(quote)}) values (${columns.map(() => '?')}) ${onConflict}`;
    this.pipeline.post(text, valuesOf(rows, columns));
  }

  // With one writer, generated ids follow one another.
  async insertForIds(set: RowSet): Promise<number[]> {
    this.insert(set);
    const firstId = (await this.#lastId(set.table)) - set.rows.length + 1;
    return set.rows.map((_, index) => firstId + index);
  }

  update({ table, columns, rows }: RowSet, keys: readonly string[]): void {
    const changed = columns.filter((column) => !keys.includes(column));
    const equals = (column: string) => `${quote(column)} = ?`;
    this.pipeline.post(
      `update ${quote(table)} set ${changed.map(equals)} where ${keys.map(equals).join(' and ')}`,
      valuesOf(rows, [...changed, ...keys]),
    );
  }

  async #lastId(table: string): Promise<number> {
    const { rows } = await this.pipeline.run('select seq from sqlite_sequence where name = ?', [table]);
    return Number(rows[0]?.seq ?? 0);
  }
}
