import Sqlite from 'better-sqlite3';
import { CompiledQuery, type DatabaseConnection, type Dialect, Kysely, SqliteDialect, SqliteDriver, sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Engine, Index } from './engine.ts';
import { Checkpointer } from './sqlite-checkpointer.ts';
import { type Prepare, SqliteReader, SqliteWriter } from './sqlite-session.ts';
import type { Tables } from './tables.ts';

const BUSY_TIMEOUT_MS = 10_000;
const POLL_MS = 200;

function connect(path: string, pragmas: readonly string[]): { prepare: Prepare; close(): void } {
  const connection = new Sqlite(path, { timeout: BUSY_TIMEOUT_MS });
  for (const pragma of pragmas) connection.pragma(pragma);
  const statements = new LRUCache<string, Sqlite.Statement>({
    max: 1000,
    memoMethod: (text) => connection.prepare(text),
  });
  return { prepare: (text) => statements.memo(text), close: () => connection.close() };
}

function dialectFor(prepare: Prepare, begin: string, inTransaction: () => boolean): Dialect {
  const config = { database: { prepare, close: () => {} } };
  class Driver extends SqliteDriver {
    override async beginTransaction(connection: DatabaseConnection): Promise<void> {
      await connection.executeQuery(CompiledQuery.raw(begin));
    }
    // A full disk rolls back by itself, and a second rollback would hide that error.
    override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
      if (inTransaction()) await super.rollbackTransaction(connection);
    }
  }
  return Object.assign(new SqliteDialect(config), { createDriver: () => new Driver(config) });
}

function open(path: string, pragmas: readonly string[], begin: string) {
  const { prepare, close } = connect(path, pragmas);
  const dialect = dialectFor(prepare, begin, () => prepare('select 1').database.inTransaction);
  return { prepare, close, query: new Kysely<Tables>({ dialect }) };
}

export function sqliteEngine(path: string, onError: (error: Error) => void): Engine {
  const writer = open(
    path,
    [
      // A stake touches a page in each of several indexes, and the log holds whole pages.
      'page_size = 2048',
      'journal_mode = WAL',
      'synchronous = FULL',
      'foreign_keys = ON',
      // Most commits walk the whole cache, so a larger one slows them.
      'cache_size = -16000',
      'wal_autocheckpoint = 20000',
      // The log grows for as long as a backup or an audit reads, and would otherwise keep that size.
      'journal_size_limit = 50000000',
    ],
    'begin immediate',
  );
  const openReader = () => open(path, ['query_only = ON'], 'begin');
  const reader = openReader();
  const checkpointer = new Checkpointer(path, onError);

  return {
    name: 'sqlite',
    reader: new SqliteReader(reader.query, reader.prepare),
    lanes: 1,
    async transaction(work) {
      const result = await writer.query.transaction().execute((query) => work(new SqliteWriter(query, writer.prepare)));
      checkpointer.afterCommit(Number(writer.prepare('select total_changes()').pluck().get()));
      return result;
    },
    snapshot(read) {
      const own = openReader();
      return own.query
        .transaction()
        .execute((query) => read(new SqliteReader(query, own.prepare)))
        .finally(own.close);
    },
    bytesType: 'blob',
    withId: (table) => table.addColumn('id', 'integer', (column) => column.primaryKey().autoIncrement()),
    oneOf: (column, values) => sql`${sql.ref(column)} in (select value from json_each(${JSON.stringify(values)}))`,

    // `begin immediate` already excludes every other writer.
    forUpdate: (select) => select,

    watch(wake) {
      const version = () => reader.prepare('pragma data_version').pluck().get();
      let seen = version();
      const timer = setInterval(() => {
        const current = version();
        if (current !== seen) wake();
        seen = current;
      }, POLL_MS);
      return async () => clearInterval(timer);
    },

    async tableNames(query) {
      const { rows } = await sql<{ name: string }>`
        select name from sqlite_schema where type = 'table' and name not like 'sqlite%' order by rowid`.execute(query);
      return rows.map(({ name }) => name);
    },

    async indexes(query) {
      const { rows } = await sql<Index>`
        select name, sql as definition from sqlite_schema where type = 'index' and sql is not null`.execute(query);
      return rows;
    },

    afterLoading: async () => {},

    isRetryable: () => false,

    async close() {
      await checkpointer.close();
      reader.close();
      writer.close();
    },
  };
}
