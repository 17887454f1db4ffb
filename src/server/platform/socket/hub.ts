import { z } from 'zod';
import {
  MessageId,
  type Push,
  type Subscribed,
  type Topic,
  type TopicKind,
  type Topics,
} from '#contract/core/socket.ts';
import { parseInput } from '../http/input.ts';
import { Throttle } from '../throttle.ts';
import { type Connection, sendToAll } from './connection.ts';

const TICK_MS = 25;
const MAX_TOPICS_PER_SOCKET = 64;

type Admit = (connection: Connection, argument: string) => boolean | Promise<boolean>;
type Receive = (connection: Connection, msgData: unknown) => void | Promise<void>;

interface Audience {
  readonly readers: Set<Connection>;
  seq: number;
  changes: unknown[];
}

/** This process's sockets and their topics. To reach every process, emit an event and publish from its listener. */
export class Hub {
  readonly connections = new Set<Connection>();
  readonly #audiences = new Map<string, Audience>();
  readonly #admitters = new Map<string, Admit>();
  readonly #receivers = new Map<number, Receive>();
  readonly #changed = new Map<string, Audience>();
  readonly #tick = new Throttle(TICK_MS, () => this.#flush());

  constructor() {
    const named = z.object({ topic: z.string().max(100) });
    this.onMessage(MessageId.heartbeat, z.unknown(), (connection) => connection.send(MessageId.heartbeat, {}));
    this.onMessage(MessageId.subscribe, named, (connection, { topic }) => this.#subscribe(connection, topic));
    this.onMessage(MessageId.unsubscribe, named, (connection, { topic }) => this.leave(connection, topic));
  }

  /** Lets clients subscribe to a kind of topic. `argument` is what follows the first colon. */
  offer(kind: TopicKind, admit: Admit = () => true): void {
    this.#admitters.set(kind, admit);
  }

  /** A refusal that `handle` throws is answered under the same `msgId`. */
  onMessage<Data>(
    msgId: number,
    schema: z.ZodType<Data>,
    handle: (connection: Connection, data: Data) => void | Promise<void>,
  ): void {
    this.#receivers.set(msgId, (connection, msgData) => handle(connection, parseInput(schema, msgData ?? {})));
  }

  receiverOf(msgId: number): Receive | undefined {
    return this.#receivers.get(msgId);
  }

  readersOf(topic: string): ReadonlySet<Connection> | undefined {
    return this.#audiences.get(topic)?.readers;
  }

  /** Queues a change for the topic's next frame. Costs a look-up when nobody here reads the topic. */
  publish<Kind extends TopicKind>(topic: Topic<Kind>, change: Topics[Kind]): void {
    const audience = this.#audiences.get(topic);
    if (!audience) return;
    audience.changes.push(change);
    this.#changed.set(topic, audience);
    this.#tick.request();
  }

  /** Sends a message under its own id to a topic's readers at once. */
  broadcast(topic: string, msgId: number, msgData: unknown): void {
    const readers = this.readersOf(topic);
    if (readers) sendToAll(readers, msgId, msgData);
  }

  /** Adds a reader that the caller has admitted. False if the socket is closed or holds too many topics. */
  join(connection: Connection, topic: string): boolean {
    if (!connection.isOpen || (connection.topics.size >= MAX_TOPICS_PER_SOCKET && !connection.topics.has(topic)))
      return false;
    const audience = this.#audiences.get(topic) ?? { readers: new Set(), seq: 0, changes: [] };
    this.#audiences.set(topic, audience);
    audience.readers.add(connection);
    connection.topics.add(topic);
    return true;
  }

  leave(connection: Connection, topic: string): void {
    const audience = this.#audiences.get(topic);
    connection.topics.delete(topic);
    audience?.readers.delete(connection);
    if (audience?.readers.size === 0) this.#audiences.delete(topic);
  }

  remove(connection: Connection): void {
    for (const topic of connection.topics) this.leave(connection, topic);
    this.connections.delete(connection);
  }

  async #subscribe(connection: Connection, topic: string): Promise<void> {
    const [kind = '', ...argument] = topic.split(':');
    const admitted = await this.#admitters.get(kind)?.(connection, argument.join(':'));
    const allowed = admitted === true && this.join(connection, topic);
    const seq = allowed ? (this.#audiences.get(topic)?.seq ?? 0) : 0;
    connection.send(MessageId.subscribe, { topic, seq, allowed } satisfies Subscribed);
  }

  #flush(): void {
    for (const [topic, audience] of this.#changed) {
      const push: Push = { topic, seq: ++audience.seq, changes: audience.changes };
      audience.changes = [];
      sendToAll(audience.readers, MessageId.push, push);
    }
    this.#changed.clear();
  }
}
