import type { QueryResult } from 'kysely';
import type { Row } from './engine.ts';

export interface Statement {
  readonly text: string;
  readonly values: readonly unknown[];
  /** Called when the statement has run, which may be before a later one fails. */
  onResult(result: QueryResult<Row>): void;
}

export type Run = (text: string, values?: readonly unknown[]) => Promise<QueryResult<Row>>;

/** A connection that one transaction has to itself. */
export interface Channel {
  /** Runs statements in order, and stops at the first that fails. Those of the last batch end with `commit`. */
  send(statements: readonly Statement[], isLast: boolean): Promise<void>;
  /** Rolls back what was not committed, and gives the connection up. */
  release(isCommitted: boolean): Promise<void>;
}

/** A statement fails after its caller has moved on, so it carries that caller's stack. */
class Queued implements Statement {
  stack = '';
  hasRun = false;

  constructor(
    readonly text: string,
    readonly values: readonly unknown[],
    private readonly resolve?: Statement['onResult'],
    readonly reject?: (error: unknown) => void,
  ) {}

  onResult(result: QueryResult<Row>): void {
    this.hasRun = true;
    this.resolve?.(result);
  }
}

/**
 * One transaction's statements, in order. All that one turn of the event loop asks for goes in one batch. After a
 * failure nothing more is sent, and each later statement reports that first failure.
 */
export class Pipeline {
  /** Off when the error would be thrown away: capturing a stack costs more than queueing the statement. */
  capturesStacks = true;
  #queue: Queued[] = [];
  #sending: Promise<void> | undefined;
  #failure: Error | undefined;
  #state: 'open' | 'committing' | 'abandoned' = 'open';

  private constructor(private readonly channel: Channel) {}

  static async transaction<T>(channel: Channel, begin: string, work: (pipeline: Pipeline) => Promise<T>): Promise<T> {
    const pipeline = new Pipeline(channel);
    let isCommitted = false;
    try {
      pipeline.#add(new Queued(begin, []));
      const result = await work(pipeline);
      pipeline.#add(new Queued('commit', []));
      pipeline.#state = 'committing';
      await pipeline.#sending;
      if (pipeline.#failure) throw pipeline.#failure;
      isCommitted = true;
      return result;
    } catch (error) {
      pipeline.#state = 'abandoned';
      await pipeline.#sending;
      throw error;
    } finally {
      await channel.release(isCommitted);
    }
  }

  readonly run: Run = (text, values = []) =>
    new Promise((resolve, reject) => this.#add(new Queued(text, values, resolve, reject)));

  /** Sends a statement whose answer is not needed. If it fails, so does the transaction. */
  post(text: string, values: readonly unknown[] = []): void {
    const statement = new Queued(text, values);
    if (this.capturesStacks) Error.captureStackTrace(statement, this.post);
    this.#add(statement);
  }

  #add(statement: Queued): void {
    if (this.#state !== 'open') throw new Error('The transaction has ended');
    this.#queue.push(statement);
    this.#sending ??= this.#send();
  }

  async #send(): Promise<void> {
    while (this.#queue.length > 0) {
      await new Promise((resolve) => process.nextTick(resolve));
      const batch = this.#queue;
      this.#queue = [];
      try {
        if (!this.#failure) await this.channel.send(batch, this.#state === 'committing');
      } catch (error) {
        this.#failure = withOrigin(error as Error, batch);
      }
      if (this.#failure) for (const { reject } of batch) reject?.(this.#failure);
    }
    this.#sending = undefined;
  }
}

function withOrigin(error: Error, batch: readonly Queued[]): Error {
  const failed = batch.find(({ hasRun }) => !hasRun);
  const frames = failed?.stack.replace(/^.*/, '');
  if (failed) error.stack = `${error}\n    in ${failed.text}${frames}`;
  return error;
}
