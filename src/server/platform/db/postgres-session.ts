import { type Dialect, PostgresAdapter, PostgresIntrospector, PostgresQueryCompiler, sql } from 'kysely';
import {
  type Key,
  type LockMode,
  type Queries,
  quote,
  type ReadSession,
  type Row,
  type ScannedPage,
  type WriteSession,
} from './engine.ts';
import type { Pipeline, Run } from './pipeline.ts';
import { queriesThrough } from './queries.ts';

export const EVENTS_CHANNEL = 'chouma_events';

const dialect: Omit<Dialect, 'createDriver'> = {
  createAdapter: () => new PostgresAdapter(),
  createIntrospector: (db) => new PostgresIntrospector(db),
  createQueryCompiler: () => new PostgresQueryCompiler(),
};

export class PostgresReader implements ReadSession {
  #query: Queries | undefined;

  constructor(private readonly run: Run) {}

  get query(): Queries {
    this.#query ??= queriesThrough(dialect, this.run);
    return this.#query;
  }

  readRows(select: string, key: string, values: readonly Key[]): Promise<Row[]> {
    return this.rowsOf(`${select} where ${quote(key)} = any($1)`, [values]);
  }

  async *scan(table: string, pageRows: number): AsyncIterable<ScannedPage> {
    await sql`declare scan no scroll cursor for select * from ${sql.table(table)}`.execute(this.query);
    for (let full = true; full; ) {
      const { rows } = await sql<Row>`fetch ${sql.lit(pageRows)} from scan`.execute(this.query);
      full = rows.length === pageRows;
      if (rows[0]) yield { columns: Object.keys(rows[0]), rows: rows.map(Object.values) };
    }
    await sql`close scan`.execute(this.query);
  }

  protected async rowsOf(text: string, values: readonly unknown[]): Promise<Row[]> {
    return (await this.run(text, values)).rows;
  }
}

// JSON has no bytes; this is the text form of `bytea`.
const asJson = (rows: readonly Row[]): string =>
  Object.values(rows[0] ?? {}).some(Buffer.isBuffer)
    ? JSON.stringify(rows, function (this: Row, key, value) {
        const original = this[key];
        return Buffer.isBuffer(original) ? `\\x${original.toString('hex')}` : value;
      })
    : JSON.stringify(rows);

const recordsOf = (table: string): string => `json_populate_recordset(null::${quote(table)}, $1)`;

// Ids are drawn in the order of the rows.
const idsOf = (rows: readonly Row[]): number[] => rows.map(({ id }) => id as number).sort((a, b) => a - b);

export class PostgresWriter extends PostgresReader implements WriteSession {
  constructor(private readonly pipeline: Pipeline) {
    super(pipeline.run);
  }

  lockRows(table: string, ids: readonly number[]): Promise<Row[]> {
    return this.rowsOf(`select * from ${quote(table)} where id = any($1) order by id for no key update`, [ids]);
  }

  // Advisory, because a stream of `for share` holders would starve the writer that closes a match.
  async lock(space: string, ids: readonly number[], mode: LockMode): Promise<void> {
    const take = mode === 'shared' ? 'pg_advisory_xact_lock_shared' : 'pg_advisory_xact_lock';
    await this.rowsOf(`select count(${take}(hashtextextended($1, id))) from unnest($2::bigint[]) as id`, [space, ids]);
  }

  async reserveIds(table: string, count: number): Promise<number[]> {
    const sequence = `(select pg_get_serial_sequence('${quote(table)}', 'id')::regclass)`;
    const text = `select nextval(${sequence}) as id from generate_series(1, $1::integer)`;
    return idsOf(await this.rowsOf(text, [count]));
  }

  async insertRows(table: string, rows: readonly Row[], suffix: string, returnIds: boolean): Promise<number[]> {
    const columns = Object.keys(rows[0] ?? {}).map(quote);
    const text = `insert into ${quote(table)} (${columns}) select ${columns} from ${recordsOf(table)} ${suffix}`;
    if (returnIds) return idsOf(await this.rowsOf(`${text} returning id`, [asJson(rows)]));
    this.pipeline.post(text, [asJson(rows)]);
    return [];
  }

  async updateRows(table: string, keys: readonly string[], rows: readonly Row[]): Promise<void> {
    const changed = Object.keys(rows[0] ?? {}).filter((column) => !keys.includes(column));
    const assignments = changed.map((column) => `${quote(column)} = given.${quote(column)}`);
    const match = keys.map((key) => `stored.${quote(key)} = given.${quote(key)}`).join(' and ');
    // The planner guesses 100 rows and may walk the whole table to join them; the list pins it to the index.
    const [first = 'id'] = keys;
    this.pipeline.post(
      `update ${quote(table)} as stored set ${assignments} from ${recordsOf(table)} as given where ${match} and stored.${quote(first)} = any($2)`,
      [asJson(rows), rows.map((row) => row[first])],
    );
  }

  // Ids would otherwise commit out of order. NOTIFY serialises commits anyway, so the lock costs little more.
  beforeEvents(): void {
    this.pipeline.post(`select pg_advisory_xact_lock(hashtextextended($1, 0)), pg_notify($1, '')`, [EVENTS_CHANNEL]);
  }
}
