import { PostgresAdapter, PostgresIntrospector, PostgresQueryCompiler, sql } from 'kysely';
import { nonNull } from '#rules/core/non-null.ts';
import {
  type LockMode,
  type Queries,
  quote,
  type ReadSession,
  type Row,
  type RowSet,
  type ScannedPage,
  type WriteSession,
} from '../engine.ts';
import type { Pipeline, Run } from '../pipeline.ts';
import { queryBuilderFor } from '../queries.ts';

export const EVENTS_CHANNEL = 'chouma_events';

const queriesThrough = queryBuilderFor({
  createAdapter: () => new PostgresAdapter(),
  createIntrospector: (db) => new PostgresIntrospector(db),
  createQueryCompiler: () => new PostgresQueryCompiler(),
});

export const postgresReader = (run: Run): ReadSession => ({ query: queriesThrough(run) });

export async function* scan({ query }: ReadSession, table: string, pageRows: number): AsyncIterable<ScannedPage> {
  await sql`declare scan no scroll cursor for select * from ${sql.table(table)}`.execute(query);
  for (let full = true; full; ) {
    const { rows } = await sql<Row>`fetch ${sql.lit(pageRows)} from scan`.execute(query);
    full = rows.length === pageRows;
    if (rows[0]) yield { columns: Object.keys(rows[0]), rows: rows.map(Object.values) };
  }
  await sql`close scan`.execute(query);
}

/** A JSON list in braces is a PostgreSQL array, unless it holds bytes or escapes. It is quicker to write than pg's. */
function arrayOf(values: readonly unknown[]): unknown {
  if (values.some(Buffer.isBuffer)) return values;
  const json = JSON.stringify(values);
  return /\\[a-z]/.test(json) ? values : `{${json.slice(1, -1)}}`;
}

/** A `select` that gives the rows back, with a parameter a column. Each takes its type from the table's column. */
function selectOf({ table, columns, rows }: RowSet): [string, unknown[]] {
  const only = rows.length === 1 ? rows[0] : undefined;
  const fields = columns.map((column, index) => {
    const type = `(null::${quote(table)}).${quote(column)}`;
    const value = only ? `coalesce($${index + 1}, ${type})` : `unnest(coalesce($${index + 1}, array[${type}]))`;
    return `${value} as ${quote(column)}`;
  });
  return [`select ${fields}`, columns.map((column) => (only ? only[column] : arrayOf(rows.map((row) => row[column]))))];
}

// Ids are drawn in the order of the rows.
const idsOf = (rows: readonly Row[]): number[] => rows.map(({ id }) => id as number).sort((a, b) => a - b);

function insertOf(set: RowSet, ending: string): [string, unknown[]] {
  const [given, values] = selectOf(set);
  return [`insert into ${quote(set.table)} (${set.columns.map(quote)}) ${given} ${ending}`, values];
}

export class PostgresWriter implements WriteSession {
  readonly query: Queries;

  constructor(readonly pipeline: Pipeline) {
    this.query = queriesThrough(pipeline.run);
  }

  lockRows(table: string, ids: readonly number[]): Promise<Row[]> {
    return this.#rowsOf(`select * from ${quote(table)} where id = any($1) order by id for no key update`, [ids]);
  }

  // Advisory, because a stream of `for share` holders would starve the writer that closes a match.
  async lock(space: string, ids: readonly number[], mode: LockMode): Promise<void> {
    const take = mode === 'shared' ? 'pg_advisory_xact_lock_shared' : 'pg_advisory_xact_lock';
    await this.#rowsOf(`select count(${take}(hashtextextended($1, id))) from unnest($2::bigint[]) as id`, [space, ids]);
  }

  async reserveIds(table: string, count: number): Promise<number[]> {
    const sequence = `(select pg_get_serial_sequence('${quote(table)}', 'id')::regclass)`;
    const text = `select nextval(${sequence}) as id from generate_series(1, $1::integer)`;
    return idsOf(await this.#rowsOf(text, [count]));
  }

  insert(set: RowSet, onConflict = ''): void {
    this.pipeline.post(...insertOf(set, onConflict));
  }

  async insertForIds(set: RowSet): Promise<number[]> {
    return idsOf(await this.#rowsOf(...insertOf(set, 'returning id')));
  }

  update({ table, columns, rows }: RowSet, keys: readonly string[]): void {
    const changed = columns.filter((column) => !keys.includes(column));
    const [given, values] = selectOf({ table, columns: [...keys, ...changed], rows });
    const assignments = changed.map((column) => `${quote(column)} = given.${quote(column)}`);
    const match = keys.map((key) => `stored.${quote(key)} = given.${quote(key)}`);
    // The planner may walk the whole table to join a list of rows; their first keys pin it to the index.
    if (rows.length > 1) match.push(`stored.${quote(nonNull(keys[0]))} = any($1)`);
    this.pipeline.post(
      `update ${quote(table)} as stored set ${assignments} from (${given}) as given where ${match.join(' and ')}`,
      values,
    );
  }

  // Ids would otherwise commit out of order. NOTIFY serialises commits anyway, so the lock costs little more.
  beforeEvents(): void {
    this.pipeline.post(`select pg_advisory_xact_lock(hashtextextended($1, 0)), pg_notify($1, '')`, [EVENTS_CHANNEL]);
  }

  async #rowsOf(text: string, values: readonly unknown[]): Promise<Row[]> {
    return (await this.pipeline.run(text, values)).rows;
  }
}
