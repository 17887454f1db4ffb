import type Sqlite from 'better-sqlite3';
import type { QueryResult } from 'kysely';
import type { Row } from './engine.ts';

/** Rows as lists, which are cheaper than objects both to read and to pass between threads. */
export interface Answer {
  readonly columns: readonly string[];
  readonly rows: readonly unknown[][];
  readonly changes: number;
}

export interface Connection {
  /** A write whose `values` are lists runs once for each. */
  run(text: string, values?: readonly unknown[]): Answer;
  /** Does nothing outside a transaction: a full disk rolls back by itself. */
  rollBack(): void;
  close(): void;
}

/** A thread runs this from its source text, so it uses nothing from outside itself. */
export function connect(load: NodeJS.Require, path: string, pragmas: readonly string[]): Connection {
  const Driver: typeof Sqlite = load('better-sqlite3');
  const { LRUCache }: typeof import('lru-cache') = load('lru-cache');
  const connection = new Driver(path, { timeout: 10_000 });
  for (const pragma of pragmas) connection.pragma(pragma);
  const statements = new LRUCache<string, Sqlite.Statement>({
    max: 1000,
    memoMethod(text) {
      const statement = connection.prepare(text);
      return statement.reader ? statement.raw() : statement;
    },
  });

  return {
    run(text, values = []) {
      const statement = statements.memo(text);
      if (statement.reader) {
        const rows = statement.all(...values) as unknown[][];
        return { columns: rows.length > 0 ? statement.columns().map(({ name }) => name) : [], rows, changes: 0 };
      }
      const runs = (Array.isArray(values[0]) ? values : [values]) as readonly unknown[][];
      let changes = 0;
      for (const own of runs) changes += statement.run(...own).changes;
      return { columns: [], rows: [], changes };
    },
    rollBack() {
      if (connection.inTransaction) connection.exec('rollback');
    },
    close: () => connection.close(),
  };
}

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
