import {
  type DatabaseConnection,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
} from 'kysely';
import type pg from 'pg';
import type { Queries } from './engine.ts';
import type { Tables } from './tables.ts';

const MAX_PREPARED_STATEMENTS = 1000;

const names = new Map<string, string>();

function nameFor(text: string): string | undefined {
  if (!names.has(text) && names.size < MAX_PREPARED_STATEMENTS) names.set(text, `s${names.size}`);
  return names.get(text);
}

type Run = <R>(text: string, values?: readonly unknown[]) => Promise<QueryResult<R>>;

export async function runOn<R>(
  target: pg.Pool | pg.PoolClient,
  text: string,
  values: readonly unknown[] = [],
): Promise<QueryResult<R>> {
  const name = values.length > 0 ? nameFor(text) : undefined;
  const { rows, rowCount } = await target.query({ name, text, values: values as unknown[] });
  return { rows, numAffectedRows: BigInt(rowCount ?? 0) };
}

/** Kysely as a query builder alone. Its own driver would wait for each answer before it sent the next statement. */
export function queriesThrough(run: Run): Queries {
  const connection = { executeQuery: ({ sql, parameters }) => run(sql, parameters) } as DatabaseConnection;
  const nothing = async () => {};
  const unsupported = () => Promise.reject(new Error('Use Database.transaction'));
  return new Kysely<Tables>({
    dialect: {
      createAdapter: () => new PostgresAdapter(),
      createIntrospector: (db) => new PostgresIntrospector(db),
      createQueryCompiler: () => new PostgresQueryCompiler(),
      createDriver: () => ({
        init: nothing,
        destroy: nothing,
        acquireConnection: async () => connection,
        releaseConnection: nothing,
        beginTransaction: unsupported,
        commitTransaction: unsupported,
        rollbackTransaction: unsupported,
      }),
    },
  });
}

/**
 * One transaction's statements, sent in order without waiting for the answers before them. After a failure PostgreSQL
 * refuses the rest and turns the commit into a rollback, so each later statement reports that first failure.
 */
export class Pipeline {
  #failure: unknown;
  #ended = false;

  private constructor(private readonly client: pg.PoolClient) {}

  static async transaction<T>(pool: pg.Pool, begin: string, work: (pipeline: Pipeline) => Promise<T>): Promise<T> {
    const client = await pool.connect();
    const pipeline = new Pipeline(client);
    let broken = false;
    try {
      pipeline.post(begin);
      const result = await work(pipeline);
      await pipeline.#end('commit');
      if (pipeline.#failure) throw pipeline.#failure;
      return result;
    } catch (error) {
      broken =
        pipeline.#ended ||
        (await pipeline.#end('rollback').then(
          () => false,
          () => true,
        ));
      throw error;
    } finally {
      client.release(broken);
    }
  }

  readonly run: Run = <R>(text: string, values?: readonly unknown[]) => {
    if (this.#ended) return Promise.reject(new Error('The transaction has ended'));
    // All that one turn sends leaves in one write.
    const { stream } = this.client.connection;
    if (stream.writableCorked === 0) {
      stream.cork();
      process.nextTick(() => stream.uncork());
    }
    return runOn<R>(this.client, text, values).catch((error) => {
      this.#failure ??= error;
      throw this.#failure;
    });
  };

  /** Sends a statement whose answer is not needed. If it fails, so does the transaction. */
  post(text: string, values?: readonly unknown[]): void {
    if (this.#ended) throw new Error('The transaction has ended');
    this.run(text, values).catch(() => {});
  }

  #end(statement: 'commit' | 'rollback'): Promise<unknown> {
    const ending = this.run(statement);
    this.#ended = true;
    return ending;
  }
}
