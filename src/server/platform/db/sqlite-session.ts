import type Sqlite from 'better-sqlite3';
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

export type Prepare = (text: string) => Sqlite.Statement;

const IN_LIST = 'in (select value from json_each(?))';

export class SqliteReader implements ReadSession {
  constructor(
    readonly query: Queries,
    protected readonly prepare: Prepare,
  ) {}

  async readRows(select: string, key: string, values: readonly Key[]): Promise<Row[]> {
    return this.prepare(`${select} where ${quote(key)} ${IN_LIST}`).all(JSON.stringify(values)) as Row[];
  }

  async *scan(table: string, pageRows: number): AsyncIterable<ScannedPage> {
    const select = this.prepare(
      `select *, rowid from ${quote(table)} where rowid > ? order by rowid limit ${pageRows}`,
    ).raw();
    for (let after: unknown = Number.MIN_SAFE_INTEGER; ; ) {
      const rows = select.all(after) as unknown[][];
      if (rows.length === 0) return;
      for (const row of rows) after = row.pop();
      yield {
        columns: select
          .columns()
          .map(({ name }) => name)
          .slice(0, -1),
        rows,
      };
    }
  }
}

/** `begin immediate` already excludes every other writer, so there is nothing to lock. */
export class SqliteWriter extends SqliteReader implements WriteSession {
  async lockRows(table: string, ids: readonly number[]): Promise<Row[]> {
    return this.prepare(`select * from ${quote(table)} where id ${IN_LIST} order by id`).all(
      JSON.stringify(ids),
    ) as Row[];
  }

  async lock(): Promise<void> {}

  beforeEvents(): void {}

  async reserveIds(table: string, count: number): Promise<number[]> {
    const lastId = Number(this.prepare('select seq from sqlite_sequence where name = ?').pluck().get(table) ?? 0);
    return range(count).map((n) => lastId + 1 + n);
  }

  async insertRows(table: string, rows: readonly Row[], suffix: string): Promise<number[]> {
    const columns = Object.keys(rows[0] ?? {});
    const insert = this.prepare(
      `insert into ${quote(table)} (${columns.map(quote)}) values (${columns.map(() => '?')}) ${suffix}`,
    );
    return rows.map((row) => Number(insert.run(columns.map((column) => row[column])).lastInsertRowid));
  }

  async updateRows(table: string, keys: readonly string[], rows: readonly Row[]): Promise<void> {
    const changed = Object.keys(rows[0] ?? {}).filter((column) => !keys.includes(column));
    const equals = (column: string) => `${quote(column)} = ?`;
    const update = this.prepare(
      `update ${quote(table)} set ${changed.map(equals)} where ${keys.map(equals).join(' and ')}`,
    );
    const columns = [...changed, ...keys];
    for (const row of rows) update.run(columns.map((column) => row[column]));
  }
}
