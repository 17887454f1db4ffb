import type { WebSocket } from 'ws';
import type { Language } from '#rules/language.ts';
import type { Viewer } from '../viewer.ts';

const MAX_BUFFERED_BYTES = 2 ** 20;
const AS_TEXT = { binary: false };

/** Close codes from RFC 6455, and one of our own. */
export const CloseCode = { malformed: 1007, policy: 1008, loginEnded: 4001 } as const;

export const frameOf = (msgId: number, msgData: unknown): Buffer => Buffer.from(JSON.stringify({ msgId, msgData }));

/** One tab's socket. */
export class Connection {
  readonly topics = new Set<string>();

  constructor(
    readonly socket: WebSocket,
    readonly member: Viewer | undefined,
    readonly language: Language,
    readonly address: string,
  ) {}

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  send(msgId: number, msgData: unknown): void {
    this.sendFrame(frameOf(msgId, msgData));
  }

  /** A reader that falls behind is dropped; it reconnects and takes a snapshot. */
  sendFrame(frame: Buffer): void {
    if (this.socket.bufferedAmount > MAX_BUFFERED_BYTES) this.socket.terminate();
    else this.socket.send(frame, AS_TEXT);
  }
}
