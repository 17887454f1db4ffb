import { sql } from 'kysely';
import pg from 'pg';
import { type Engine, type Index, quote } from '../engine.ts';
import { Pipeline } from '../pipeline.ts';
import { listen, seekLease } from './long-connections.ts';
import { createPool, runOnPool, takeChannel } from './pool.ts';
import { PostgresWriter, postgresReader, scan } from './session.ts';

const DEADLOCK = '40P01';

const PLANNER = [
  // A prepared plan outlives the table size it was made for: a scan chosen for an empty table would stay.
  'enable_seqscan = off',
  // A scan that cannot be avoided then looks costly, and would be compiled on every run.
  'jit = off',
  // At the default cost, a page of a list sorts all of a member's rows until the table has statistics.
  'random_page_cost = 1.1',
];

export function postgresEngine(url: string, onError: (error: Error) => void): Engine {
  const pools = {
    writer: createPool(url, 8, PLANNER, onError),
    reader: createPool(url, 6, [...PLANNER, 'default_transaction_read_only = on'], onError),
  };
  const read = runOnPool(pools.reader);

  return {
    name: 'postgres',
    reader: postgresReader(read),
    transaction: async (work) =>
      Pipeline.transaction(await takeChannel(pools.writer), 'begin', (pipeline) => work(new PostgresWriter(pipeline))),
    snapshot: async (read) =>
      Pipeline.transaction(await takeChannel(pools.reader), 'begin isolation level repeatable read', (pipeline) => {
        pipeline.post('set local enable_seqscan = on');
        const session = postgresReader(pipeline.run);
        return read(session, (table, pageRows) => scan(session, table, pageRows));
      }),
    bytesType: 'bytea',
    withId: (table) => table.addColumn('id', 'bigint', (column) => column.primaryKey().generatedByDefaultAsIdentity()),
    oneOf: (column, values) => sql`${sql.ref(column)} = any(${values})`,
    forUpdate: (select) => select.forNoKeyUpdate(),

    watch: (wake) => listen(url, wake, onError),
    seekLease: () => seekLease(url, onError),
    ping: async () => void (await read('select 1')),
    // The server checks each page as it reads it.
    findDamage: async () => [],

    async tableNames(query) {
      const { rows } = await sql<{ name: string }>`
        select relname as name from pg_class where relkind = 'r' and relnamespace = current_schema()::regnamespace order by oid`.execute(
        query,
      );
      return rows.map(({ name }) => name);
    },

    async indexes(query) {
      const { rows } = await sql<Index>`
        select relname as name, pg_get_indexdef(oid) as definition from pg_class
        where relkind = 'i' and relnamespace = current_schema()::regnamespace
          and oid not in (select conindid from pg_constraint)`.execute(query);
      return rows;
    },

    async afterLoading(query, table) {
      const generated =
        await sql`select from pg_attribute where attrelid = ${quote(table)}::regclass and attidentity <> ''`.execute(
          query,
        );
      if (generated.rows.length > 0)
        await sql`select setval(pg_get_serial_sequence(${quote(table)}, 'id'), max(id)) from ${sql.table(table)}`.execute(
          query,
        );
      await sql`analyze ${sql.table(table)}`.execute(query);
    },

    isRetryable: (error) => error instanceof pg.DatabaseError && error.code === DEADLOCK,

    async close() {
      await Promise.all(Object.values(pools).map((pool) => pool.end()));
    },
  };
}
