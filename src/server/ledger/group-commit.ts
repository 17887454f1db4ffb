import { setImmediate as nextTurn } from 'node:timers/promises';
import { Code } from '#contract/codes.ts';
import { Refusal } from '../platform/refusal.ts';

const MAX_GROUP = 256;
const MAX_WAITING = 10_000;

interface Waiting<Order, Result> {
  readonly order: Order;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * Commits the orders that arrive together in one transaction, so that they share one write to disk.
 * A group holds at most one order a member: no decision in it can depend on another.
 */
export class GroupCommit<Order extends { readonly memberId: number }, Result> {
  #waiting: Waiting<Order, Result>[] = [];
  #running = false;

  constructor(private readonly commit: (orders: readonly Order[]) => Promise<readonly (Result | Refusal)[]>) {}

  /** Settles only after the commit. */
  submit(order: Order): Promise<Result> {
    if (this.#waiting.length >= MAX_WAITING) return Promise.reject(new Refusal(Code.systemBusy));
    return new Promise((resolve, reject) => {
      this.#waiting.push({ order, resolve, reject });
      if (!this.#running) void this.#drain();
    });
  }

  async #drain(): Promise<void> {
    this.#running = true;
    while (this.#waiting.length > 0) {
      await nextTurn();
      await this.#run(this.#takeGroup());
    }
    this.#running = false;
  }

  #takeGroup(): Waiting<Order, Result>[] {
    const group = new Map<number, Waiting<Order, Result>>();
    this.#waiting = this.#waiting.filter((waiting) => {
      if (group.size === MAX_GROUP || group.has(waiting.order.memberId)) return true;
      group.set(waiting.order.memberId, waiting);
      return false;
    });
    return [...group.values()];
  }

  async #run(group: readonly Waiting<Order, Result>[]): Promise<void> {
    try {
      const results = await this.commit(group.map(({ order }) => order));
      for (const [index, { resolve, reject }] of group.entries()) {
        const result = results[index] as Result | Refusal;
        if (result instanceof Refusal) reject(result);
        else resolve(result);
      }
    } catch (error) {
      // One order may be the cause, so each gets a transaction of its own. Their keys make that safe.
      if (group.length === 1) group[0]?.reject(error);
      else for (const waiting of group) await this.#run([waiting]);
    }
  }
}
