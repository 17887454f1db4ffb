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
  #busyLanes = 0;
  /** Members with an order in a transaction under way. Their next would only make its group wait for that one. */
  readonly #busyMembers = new Set<number>();
  #starting = false;

  constructor(
    private readonly lanes: number,
    private readonly commit: (orders: readonly Order[]) => Promise<readonly (Result | Refusal)[]>,
  ) {}

  /** Settles only after the commit. */
  submit(order: Order): Promise<Result> {
    if (this.#waiting.length >= MAX_WAITING) return Promise.reject(new Refusal(Code.systemBusy));
    return new Promise((resolve, reject) => {
      this.#waiting.push({ order, resolve, reject });
      this.#startSoon();
    });
  }

  /** Waits for the end of the event loop's turn, so that the group holds every order that has arrived. */
  #startSoon(): void {
    if (this.#starting || this.#busyLanes === this.lanes || this.#waiting.length === 0) return;
    this.#starting = true;
    setImmediate(async () => {
      this.#starting = false;
      const group = this.#takeGroup();
      if (group.length === 0) return;
      this.#busyLanes++;
      this.#startSoon();
      await this.#run(group);
      for (const { order } of group) this.#busyMembers.delete(order.memberId);
      this.#busyLanes--;
      this.#startSoon();
    });
  }

  #takeGroup(): Waiting<Order, Result>[] {
    const group: Waiting<Order, Result>[] = [];
    this.#waiting = this.#waiting.filter((waiting) => {
      if (group.length === MAX_GROUP || this.#busyMembers.has(waiting.order.memberId)) return true;
      this.#busyMembers.add(waiting.order.memberId);
      group.push(waiting);
      return false;
    });
    return group;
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
