import { statSync } from 'node:fs';
import { sql } from 'kysely';
import { Fault } from '#server/platform/fault.ts';
import type { Engine, Index, Row } from '../engine.ts';
import { Pipeline } from '../pipeline.ts';
import { Connection } from './connection.js';
import { SqliteWriter, scan, sqliteReader } from './session.ts';
import { WriterThread } from './thread.ts';

const POLL_MS = 200;
/** Until a checkpoint, a change is only in the log, and a copy of the database file alone lacks it. */
const CHECKPOINT_AFTER_MS = 30_000;
const MAX_DAMAGE_LINES = 20;

const FILE_PRAGMAS = [
  // A stake touches a page in each of several indexes, and the log holds whole pages.
  'page_size = 2048',
  'journal_mode = WAL',
];

const WRITER_PRAGMAS = [
  'synchronous = FULL',
  // On macOS, a plain fsync leaves the data in the drive's cache.
  'fullfsync = ON',
  'foreign_keys = ON',
  // Most commits walk the whole cache, so a larger one slows them.
  'cache_size = -4000',
  'wal_autocheckpoint = 40000',
  // The log grows for as long as a backup or an audit reads, and would otherwise keep that size.
  'journal_size_limit = 100000000',
];

/** Returns a check that the files are still the ones that were opened: SQLite would go on writing to deleted ones. */
function watchFiles(path: string): () => void {
  const identify = () => [path, `${path}-wal`].map((file) => statSync(file, { throwIfNoEntry: false })?.ino).join();
  const opened = identify();
  return () => {
    if (identify() !== opened)
      throw new Fault(
        `${path} was deleted, moved or replaced while the site was running. Put it back, or restore a backup, and restart.`,
      );
  };
}

/** Opens a file that exists, though it may be empty. */
export function sqliteEngine(
  path: string,
  onError: (error: Error) => void,
  checkpointAfterMs = CHECKPOINT_AFTER_MS,
): Engine {
  const openReader = () => new Connection(path, [...FILE_PRAGMAS, 'query_only = ON']);
  const reader = openReader();
  const version = () => reader.run('pragma data_version').rows[0]?.[0];
  // The first read makes the log.
  version();
  const checkFiles = watchFiles(path);
  const writer = new WriterThread(path, WRITER_PRAGMAS);
  let checkpointTimer: NodeJS.Timeout | undefined;

  function checkpointSoon(): void {
    checkpointTimer ??= setTimeout(checkpoint, checkpointAfterMs).unref();
  }

  async function checkpoint(): Promise<void> {
    clearTimeout(checkpointTimer);
    checkpointTimer = undefined;
    const channel = await writer.takeChannel();
    // A long read keeps part of the log from being copied.
    const onResult = ({ rows: [done] }: { rows: Row[] }) =>
      (done?.busy || done?.checkpointed !== done?.log) && checkpointSoon();
    await channel.send([{ text: 'pragma wal_checkpoint(PASSIVE)', values: [], onResult }], true).catch((error) => {
      // A read-only file can still be audited, and has nothing to copy.
      if (error.code !== 'SQLITE_READONLY') onError(error);
    });
  }

  return {
    name: 'sqlite',
    reader: sqliteReader(reader),
    async transaction(work) {
      const result = await Pipeline.transaction(await writer.takeChannel(), 'begin immediate', (pipeline) => {
        checkFiles();
        return work(new SqliteWriter(pipeline));
      });
      checkpointSoon();
      return result;
    },
    async snapshot(read) {
      const own = openReader();
      try {
        own.run('begin');
        return await read(sqliteReader(own), (table, pageRows) => scan(own, table, pageRows));
      } finally {
        own.close();
      }
    },
    bytesType: 'blob',
    withId: (table) => table.addColumn('id', 'integer', (column) => column.primaryKey().autoIncrement()),
    oneOf: (column, values) => sql`${sql.ref(column)} in (select value from json_each(${JSON.stringify(values)}))`,

    // `begin immediate` already excludes every other writer.
    forUpdate: (select) => select,

    watch(wake) {
      let seen = version();
      const timer = setInterval(() => {
        const current = version();
        if (current !== seen) wake();
        seen = current;
      }, POLL_MS);
      return async () => clearInterval(timer);
    },

    // SQLite serves one process.
    seekLease: async () => ({ held: true, release: async () => {} }),

    ping: async () => checkFiles(),

    async findDamage(query) {
      const check = sql<Row>`pragma integrity_check(${sql.lit(MAX_DAMAGE_LINES)})`;
      const lines = (await check.execute(query)).rows.flatMap((row) => String(row.integrity_check).split('\n'));
      return lines.filter((line) => line !== 'ok' && !line.startsWith('***'));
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
      // A command's changes must not wait in the log for the server's next write.
      if (checkpointTimer) await checkpoint();
      clearTimeout(checkpointTimer);
      reader.close();
      await writer.close();
    },
  };
}
