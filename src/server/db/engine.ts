import type { CreateTableBuilder, Expression, Kysely, SelectQueryBuilder, SqlBool } from 'kysely';
import type { Pipeline } from './pipeline.ts';
import type { Tables } from './schema.ts';

export type Queries = Kysely<Tables>;
export type Row = Readonly<Record<string, unknown>>;
export type Key = string | number;
export type LockMode = 'shared' | 'exclusive';

export interface ScannedPage {
  readonly columns: string[];
  readonly rows: readonly unknown[][];
}

export interface ReadSession {
  readonly query: Queries;
}

/** Every row of a table, in pages. */
export type Scan = (table: string, pageRows: number) => AsyncIterable<ScannedPage>;

/** Rows that all have a value for each of these columns. */
export interface RowSet {
  readonly table: string;
  readonly columns: readonly string[];
  readonly rows: readonly Row[];
}

/** One write transaction. Its statements reach the database in the order of the calls, awaited or not. */
export interface WriteSession extends ReadSession {
  readonly pipeline: Pick<Pipeline, 'capturesStacks'>;
  /** Locks rows in id order, and reads them as they then stand. */
  lockRows(table: string, ids: readonly number[]): Promise<Row[]>;
  lock(space: string, ids: readonly number[], mode: LockMode): Promise<void>;
  reserveIds(table: string, count: number): Promise<number[]>;
  insert(set: RowSet, onConflict?: string): void;
  insertForIds(set: RowSet): Promise<number[]>;
  update(set: RowSet, keys: readonly string[]): void;
  /** Holds other appenders until this transaction ends, and wakes other processes when it commits. */
  beforeEvents(): void;
}

export interface Index {
  readonly name: string;
  readonly definition: string;
}

/** Picks the one process that does timed work. It only saves work: every job is safe when run twice. */
export interface Lease {
  readonly held: boolean;
  release(): Promise<void>;
}

/** All that differs between SQLite and PostgreSQL. Every other query is written once. */
export interface Engine {
  readonly name: 'sqlite' | 'postgres';
  /** Sees only what is committed, and never waits for a writer. */
  readonly reader: ReadSession;
  transaction<T>(work: (session: WriteSession) => Promise<T>): Promise<T>;
  snapshot<T>(read: (session: ReadSession, scan: Scan) => Promise<T>): Promise<T>;
  readonly bytesType: 'blob' | 'bytea';
  withId<Table extends string>(table: CreateTableBuilder<Table>): CreateTableBuilder<Table, 'id'>;
  /** One parameter however long the list, so that the statement is prepared once. */
  oneOf(column: string, values: readonly Key[]): Expression<SqlBool>;
  forUpdate<DB, Table extends keyof DB, Out>(
    select: SelectQueryBuilder<DB, Table, Out>,
  ): SelectQueryBuilder<DB, Table, Out>;
  /** Calls `wake` when another process may have appended events. Returns a function that stops it. */
  watch(wake: () => void): () => Promise<void>;
  /** Asks for the lease now, and keeps asking until it is released. */
  seekLease(): Promise<Lease>;
  /** Rejects if the database cannot be reached, or would not keep a write. */
  ping(): Promise<void>;
  /** Describes damage to the stored pages, a line for each fault. */
  findDamage(query: Queries): Promise<string[]>;
  /** In the order of their creation, so that a table follows those that it references. */
  tableNames(query: Queries): Promise<string[]>;
  /** Those made by `create index`, each with the statement that makes it again. */
  indexes(query: Queries): Promise<Index[]>;
  /** Makes generated ids continue after rows that were inserted with theirs. */
  afterLoading(query: Queries, table: string): Promise<void>;
  isRetryable(error: unknown): boolean;
  close(): Promise<void>;
}

export const quote = (identifier: string): string => `"${identifier}"`;
