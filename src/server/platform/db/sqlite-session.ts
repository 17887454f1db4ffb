import { type Dialect, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import { range, unique } from '#rules/collections.ts';
import { present } from '#rules/present.ts';
import {
  type Inserting,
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
import type { Guesses } from './sqlite-guesses.ts';

const IN_LIST = 'in (select value from json_each(?))';
const SEQUENCES = 'sqlite_sequence';

const inOrder = (select: string, key: string): string =>
  `${select} where ${quote(key)} ${IN_LIST} order by ${quote(key)}`;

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
  constructor(
    protected readonly pipeline: Pipeline,
    protected readonly guesses: Guesses,
    protected readonly mayGuess: boolean,
  ) {
    super(pipeline.run);
  }

  get guessing(): WriteSession {
    return new SqliteGuesser(this.pipeline, this.guesses, this.mayGuess);
  }

  readRareRows(select: string, key: string, values: readonly Key[]): Promise<Row[]> {
    return super.readRows(select, key, values);
  }

  lockRows(table: string, ids: readonly number[]): Promise<Row[]> {
    return this.readInOrder(`select * from ${quote(table)}`, 'id', ids);
  }

  async lock(): Promise<void> {
    await this.rowsOf('select 1 where 0', []);
  }

  beforeEvents(): void {}

  async reserveIds(table: string, count: number): Promise<number[]> {
    const [last] = await this.readRows(`select name, seq from ${quote(SEQUENCES)}`, 'name', [table]);
    return range(count).map((n) => Number(last?.seq ?? 0) + 1 + n);
  }

  async insertRows(table: string, rows: readonly Row[], how: Inserting): Promise<number[]> {
    const { suffix = '', overwritesBy, returnIds } = how;
    const columns = Object.keys(rows[0] ?? {});
    const text = `insert into ${quote(table)} (${columns.map(quote)}) values (${columns.map(() => '?')}) ${suffix}`;
    this.pipeline.post(text, valuesOf(rows, columns));
    this.guesses.follow(table, rows, overwritesBy);
    const lastId = rows.at(-1)?.id;
    this.guesses.follow(SEQUENCES, [{ name: table, seq: lastId }], lastId === undefined ? undefined : ['name']);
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
    this.guesses.follow(table, rows, keys);
  }

  protected readInOrder(select: string, key: string, values: readonly Key[]): Promise<Row[]> {
    return this.rowsOf(inOrder(select, key), [JSON.stringify(values)]);
  }
}

/** Spares the work its wait for the writer's thread, which can meanwhile commit the transaction before. */
class SqliteGuesser extends SqliteWriter {
  override readRows(select: string, key: string, values: readonly Key[]): Promise<Row[]> {
    return this.readInOrder(select, key, values);
  }

  override async readRareRows(select: string, key: string, values: readonly Key[]): Promise<Row[]> {
    if (!this.mayGuess) return super.readRareRows(select, key, values);
    this.pipeline.post(inOrder(select, key), [JSON.stringify(values)], '[]');
    return [];
  }

  // This process's writers take turns. If no other process has committed, holding the turn was as good as the lock.
  override async lock(): Promise<void> {
    await this.readRows(`select 0 as id, data_version from "pragma_data_version"`, 'id', [0]);
  }

  protected override async readInOrder(select: string, key: string, values: readonly Key[]): Promise<Row[]> {
    const text = inOrder(select, key);
    const seen = this.guesses.of(present(/from "(\w+)"/.exec(select)?.[1]), text, key);
    const sorted = unique(values).sort((a, b) => (a < b ? -1 : 1));
    const guessed = this.mayGuess ? seen.guess(sorted) : undefined;
    if (guessed) {
      this.pipeline.post(text, [JSON.stringify(sorted)], JSON.stringify(guessed.map(Object.values)));
      return guessed;
    }
    const found = await super.readInOrder(select, key, sorted);
    seen.learn(sorted, found);
    return found;
  }
}
