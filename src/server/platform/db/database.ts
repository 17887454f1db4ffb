import type { Clock } from '../clock.ts';
import type { Engine, Queries } from './engine.ts';
import { type Reader, Trx } from './transaction.ts';

const MAX_ATTEMPTS = 5;

export class Database implements Reader {
  /** Read-only: every write goes through `transaction`. */
  readonly query: Queries;
  readonly oneOf: Engine['oneOf'];
  /** Called after this process commits events. */
  onEvents: () => void = () => {};

  constructor(
    readonly engine: Engine,
    private readonly clock: Clock,
  ) {
    this.query = engine.reader;
    this.oneOf = engine.oneOf;
  }

  /** `work` may run again after a deadlock, so it has no effect outside the transaction. Never nest two. */
  async transaction<T>(work: (trx: Trx) => Promise<T>): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      try {
        const { result, emitted } = await this.engine.transaction(async (query) => {
          const trx = new Trx(query, this.engine);
          return { result: await work(trx), emitted: await trx.appendEvents(this.clock.now()) };
        });
        if (emitted) this.onEvents();
        return result;
      } catch (error) {
        if (attempt === MAX_ATTEMPTS || !this.engine.isRetryable(error)) throw error;
      }
    }
  }

  /** Several reads of one moment, while writers carry on. */
  snapshot<T>(read: (reader: Reader) => Promise<T>): Promise<T> {
    return this.engine.snapshot((query) => read({ query, oneOf: this.oneOf }));
  }

  async close(): Promise<void> {
    await this.engine.close();
  }
}
