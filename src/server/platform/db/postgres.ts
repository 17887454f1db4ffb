import { sql } from 'kysely';
import pg from 'pg';
import { present } from '#rules/present.ts';
import { type Engine, type Queries, quote, type Row, SCAN_PAGE_ROWS } from './engine.ts';
import { Pipeline, queriesThrough, runOn } from './postgres-pipeline.ts';

const RECONNECT_MS = 1000;
const DEADLOCK = '40P01';
const CHANNEL = 'chouma_events';

const types = new pg.TypeOverrides();
// Amounts and times stay far below 2^53, and pg would return them as strings.
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.NUMERIC, Number);

// JSON has no bytes; this is the text form of `bytea`.
const asJson = (rows: readonly Row[]): string =>
  Object.values(rows[0] ?? {}).some(Buffer.isBuffer)
    ? JSON.stringify(rows, function (this: Row, key, value) {
        const original = this[key];
        return Buffer.isBuffer(original) ? `\\x${original.toString('hex')}` : value;
      })
    : JSON.stringify(rows);

const recordsOf = (table: string): string => `json_populate_recordset(null::${quote(table)}, $1)`;
const pipelines = new WeakMap<Queries, Pipeline>();
const pipelineOf = (query: Queries): Pipeline => present(pipelines.get(query), 'transaction');
const run = <R>(query: Queries, text: string, values?: readonly unknown[]) => pipelineOf(query).run<R>(text, values);

const transactionOn = <T>(pool: pg.Pool, begin: string, work: (query: Queries) => Promise<T>): Promise<T> =>
  Pipeline.transaction(pool, begin, (pipeline) => {
    const query = queriesThrough(pipeline.run);
    pipelines.set(query, pipeline);
    return work(query);
  });

export function postgresEngine(connectionString: string, onError: (error: Error) => void): Engine {
  // A prepared plan outlives the table size it was made for: a scan chosen for an empty table would stay.
  // At the default page cost, a page of a list sorts all of a member's rows until the table has statistics.
  const options = '-c enable_seqscan=off -c random_page_cost=1.1 -c jit=off';
  const poolOf = (max: number, extra = '') => {
    const pool = new pg.Pool({
      connectionString,
      types,
      max,
      pipeline: true,
      options: options + extra,
      connectionTimeoutMillis: 10_000,
    });
    // The failed query reports the error; without a listener a lost connection would end the process.
    return pool.on('error', onError).on('connect', (client) => client.on('error', () => {}));
  };
  const pools = { writer: poolOf(8), reader: poolOf(6, ' -c default_transaction_read_only=on') };

  return {
    name: 'postgres',
    reader: queriesThrough((text, values) => runOn(pools.reader, text, values)),
    lanes: 2,
    transaction: (work) => transactionOn(pools.writer, 'begin', work),
    inOrder: (query, reads) =>
      Promise.all(reads.map(async ({ sql, parameters }) => (await run(query, sql, parameters)).rows)),
    bytesType: 'bytea',
    withId: (table) => table.addColumn('id', 'bigint', (column) => column.primaryKey().generatedByDefaultAsIdentity()),
    oneOf: (column, values) => sql`${sql.ref(column)} = any(${values})`,
    forUpdate: (select) => select.forNoKeyUpdate(),

    // Advisory, because a stream of `for share` holders would starve the writer that closes a match.
    async lock(query, space, ids, mode) {
      const take = mode === 'shared' ? 'pg_advisory_xact_lock_shared' : 'pg_advisory_xact_lock';
      await run(query, `select ${take}(hashtextextended($1, id)) from unnest($2::bigint[]) as id`, [space, ids]);
    },

    // Ids would otherwise commit out of order. NOTIFY serialises commits anyway, so the lock costs little more.
    async beforeEvents(query) {
      pipelineOf(query).post(`select pg_advisory_xact_lock(hashtextextended($1, 0)), pg_notify($1, '')`, [CHANNEL]);
    },

    async insertRows(query, table, rows, suffix, returnIds) {
      const columns = Object.keys(rows[0] ?? {}).map(quote);
      const text = `insert into ${quote(table)} (${columns}) select ${columns} from ${recordsOf(table)} ${suffix}`;
      if (!returnIds) {
        pipelineOf(query).post(text, [asJson(rows)]);
        return [];
      }
      const inserted = await run<{ id: number }>(query, `${text} returning id`, [asJson(rows)]);
      // Ids are drawn in the order of the rows.
      return inserted.rows.map(({ id }) => id).sort((a, b) => a - b);
    },

    async updateRows(query, table, keys, rows) {
      const changed = Object.keys(rows[0] ?? {}).filter((column) => !keys.includes(column));
      const assignments = changed.map((column) => `${quote(column)} = given.${quote(column)}`);
      const match = keys.map((key) => `stored.${quote(key)} = given.${quote(key)}`).join(' and ');
      // The planner guesses 100 rows and may walk the whole table to join them; the list pins it to the index.
      const [first = 'id'] = keys;
      pipelineOf(query).post(
        `update ${quote(table)} as stored set ${assignments} from ${recordsOf(table)} as given where ${match} and stored.${quote(first)} = any($2)`,
        [asJson(rows), rows.map((row) => row[first])],
      );
    },

    watch(wake) {
      let client: pg.Client;
      let retry: NodeJS.Timeout | undefined;
      let stopped = false;
      const listen = () => {
        client = new pg.Client({ connectionString });
        client.on('notification', wake).on('error', onError);
        client.once('end', () => {
          if (!stopped) retry = setTimeout(listen, RECONNECT_MS);
        });
        client
          .connect()
          .then(() => client.query(`listen ${CHANNEL}`))
          .then(wake, (error) => stopped || onError(error));
      };
      listen();
      return async () => {
        stopped = true;
        clearTimeout(retry);
        await client.end();
      };
    },

    snapshot: (read) =>
      transactionOn(pools.reader, 'begin isolation level repeatable read; set local enable_seqscan = on', read),

    async tableNames(query) {
      const { rows } = await sql<{ name: string }>`
        select relname as name from pg_class where relkind = 'r' and relnamespace = current_schema()::regnamespace order by oid`.execute(
        query,
      );
      return rows.map(({ name }) => name);
    },

    async *scan(query, table) {
      await run(query, `declare scan no scroll cursor for select * from ${quote(table)}`);
      for (let full = true; full; ) {
        const { rows } = await run<Row>(query, `fetch ${SCAN_PAGE_ROWS} from scan`);
        full = rows.length === SCAN_PAGE_ROWS;
        yield rows;
      }
      await run(query, 'close scan');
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
      await run(query, `analyze ${quote(table)}`);
    },

    isRetryable: (error) => error instanceof pg.DatabaseError && error.code === DEADLOCK,

    async close() {
      await Promise.all(Object.values(pools).map((pool) => pool.end()));
    },
  };
}
