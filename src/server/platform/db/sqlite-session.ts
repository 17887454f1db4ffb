import { type Dialect, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import { range } from '#rules/collections.ts';
import {
  type Key,
  type Queries,
  quote,
  type ReadSession,
  type Row,
  type ScannedPage,
  type WriteSession,
} from './engine.ts';
import type { Pipeline, Run } from './pipeline.ts';
import { queriesThrough } from './queries.ts';
import { type Connection, listsOf } from './sqlite-connection.ts';

const IN_LIST = 'in (select value from json_each(?))';

const dialect: Omit<Dialect, 'createDriver'> = {
  createAdapter: () => new SqliteAdapter(),
  createIntrospector: (db) => new SqliteIntrospector(db),
  createQueryCompiler: () => new SqliteQueryCompiler(),
};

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

export class SqliteReader implements ReadSession {
  #query: Queries | undefined;

  constructor(private readonly run: Run) {}

  get query(): Queries {
    this.#query ??= queriesThrough(dialect, this.run);
    return this.#query;
  }

  readRows(select: string, key: string, values: readonly Key[]): Promise<Row[]> {
    return this.rowsOf(`${select} where ${quote(key)} ${IN_LIST}`, [JSON.stringify(values)]);
  }

  protected async rowsOf(text: string, values: readonly unknown[]): Promise<Row[]> {
    return (await this.run(text, values)).rows;
  }
}

export async function* scan(connection: Connection, table: string, pageRows: number): AsyncIterable<ScannedPage> {
  const select = `select *, rowid from ${quote(table)} where rowid > ? order by rowid limit ${pageRows}`;
  for (let after: unknown = Number.MIN_SAFE_INTEGER; ; ) {
    const page = connection.run(select, [after]);
    const rows = listsOf(page.rows);
    if (rows.length === 0) return;
    for (const row of rows) after = row.pop();
    yield { columns: page.columns.slice(0, -1), rows };
  }
}

/** `begin immediate` excludes every other writer, so a lock only waits until that has run. */
export class SqliteWriter extends SqliteReader implements WriteSession {
  constructor(private readonly pipeline: Pipeline) {
    super(pipeline.run);
  }

  lockRows(table: string, ids: readonly number[]): Promise<Row[]> {
    return this.rowsOf(`select * from ${quote(table)} where id ${IN_LIST} order by id`, [JSON.stringify(ids)]);
  }

  async lock(): Promise<void> {
    await this.rowsOf('select 1 where 0', []);
  }

  beforeEvents(): void {}

  async reserveIds(table: string, count: number): Promise<number[]> {
    const [last] = await this.rowsOf('select seq from sqlite_sequence where name = ?', [table]);
    return range(count).map((n) => Number(last?.seq ?? 0) + 1 + n);
  }

  async insertRows(table: string, rows: readonly Row[], suffix: string, returnIds: boolean): Promise<number[]> {
    const columns = Object.keys(rows[0] ?? {});
    const text = `insert into ${quote(table)} (${columns.map(quote)}) values (${columns.map(() => '?')}) ${suffix}`;
    this.pipeline.post(text, valuesOf(rows, columns));
    if (!returnIds) return [];
    // With one writer, generated ids follow one another.
    const [last] = await this.rowsOf('select last_insert_rowid() as id', []);
    return range(rows.length).map((n) => Number(last?.id) - rows.length + 1 + n);
  }

  async updateRows(table: string, keys: readonly string[], rows: readonly Row[]): Promise<void> {
    const changed = Object.keys(rows[0] ?? {}).filter((column) => !keys.includes(column));
    const equals = (column: string) => `${quote(column)} = ?`;
    this.pipeline.post(
      `update ${quote(table)} set ${changed.map(equals)} where ${keys.map(equals).join(' and ')}`,
      valuesOf(rows, [...changed, ...keys]),
    );
  }
}
