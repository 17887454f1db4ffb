import type { QueryResult } from 'kysely';
import type pg from 'pg';
import type { Row } from './engine.ts';
import { runBatch, type Statement } from './postgres-batch.ts';

export type Run = (text: string, values?: readonly unknown[]) => Promise<QueryResult<Row>>;

/** Runs each statement on its own, on any free connection. */
export const runOnPool =
  (pool: pg.Pool): Run =>
  async (text, values = []) => {
    const client = await pool.connect();
    let answer: QueryResult<Row> = { rows: [] };
    try {
      await runBatch(client, [{ text, values, onResult: (result) => (answer = result) }]);
    } catch (error) {
      client.release(true);
      throw error;
    }
    client.release();
    return answer;
  };

interface Queued extends Statement {
  onFailure(error: unknown): void;
}

const ignore = (): void => {};

/**
 * One transaction's statements, in order. All that one turn of the event loop asks for goes in one batch. After a
 * failure nothing more is sent, and each later statement reports that first failure.
 */
export class Pipeline {
  #queue: Queued[] = [];
  #sending: Promise<void> | undefined;
  #failure: { error: unknown } | undefined;
  #ended = false;

  private constructor(private readonly client: pg.PoolClient) {}

  static async transaction<T>(pool: pg.Pool, begin: string, work: (pipeline: Pipeline) => Promise<T>): Promise<T> {
    const client = await pool.connect();
    const pipeline = new Pipeline(client);
    let broken = false;
    try {
      pipeline.post(begin);
      const result = await work(pipeline);
      pipeline.post('commit');
      await pipeline.#end();
      if (pipeline.#failure) throw pipeline.#failure.error;
      return result;
    } catch (error) {
      await pipeline.#end();
      broken = await runBatch(client, [{ text: 'rollback', values: [], onResult: ignore }]).then(
        () => false,
        () => true,
      );
      throw error;
    } finally {
      client.release(broken);
    }
  }

  readonly run: Run = (text, values = []) =>
    new Promise((onResult, onFailure) => this.#add({ text, values, onResult, onFailure }));

  /** Sends a statement whose answer is not needed. If it fails, so does the transaction. */
  post(text: string, values: readonly unknown[] = []): void {
    this.#add({ text, values, onResult: ignore, onFailure: ignore });
  }

  #add(statement: Queued): void {
    if (this.#ended) throw new Error('The transaction has ended');
    this.#queue.push(statement);
    this.#sending ??= this.#send();
  }

  async #send(): Promise<void> {
    while (this.#queue.length > 0) {
      await new Promise((resolve) => process.nextTick(resolve));
      const batch = this.#queue;
      this.#queue = [];
      try {
        if (!this.#failure) await runBatch(this.client, batch);
      } catch (error) {
        this.#failure = { error };
      }
      if (this.#failure) for (const { onFailure } of batch) onFailure(this.#failure.error);
    }
    this.#sending = undefined;
  }

  async #end(): Promise<void> {
    this.#ended = true;
    await this.#sending;
  }
}
