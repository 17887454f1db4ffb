import type { Duplex } from 'node:stream';
import { deflateSync } from 'node:zlib';
import { Sender, type WebSocket } from 'ws';
import type { Language } from '#rules/core/language.ts';
import type { Viewer } from '../viewer.ts';

const MAX_BUFFERED_BYTES = 2 ** 20;
const WHOLE_TEXT_FRAME = { fin: true, opcode: 1, mask: false, readOnly: true, rsv1: false };
const WHOLE_BINARY_FRAME = { ...WHOLE_TEXT_FRAME, opcode: 2 };
/** A shorter push fits one packet as it is. */
const LEAST_DEFLATED_BYTES = 1024;

declare module 'ws' {
  // Exported by `ws`, but missing from its types.
  const Sender: { frame(data: Buffer, options: typeof WHOLE_TEXT_FRAME): Buffer[] };
}

/** Close codes from RFC 6455, and one of our own. */
export const CloseCode = { malformed: 1007, policy: 1008, loginEnded: 4001 } as const;

const jsonOf = (msgId: number, msgData: unknown): Buffer => Buffer.from(JSON.stringify({ msgId, msgData }));
const framed = (payload: Buffer, kind = WHOLE_TEXT_FRAME): Buffer => Buffer.concat(Sender.frame(payload, kind));

/** The bytes on the wire, made once however many read them. */
export const frameOf = (msgId: number, msgData: unknown): Buffer => framed(jsonOf(msgId, msgData));

/**
 * A long message is deflated once, for all the readers that asked. The protocol's own compression would deflate it
 * again for each, and keep a zlib stream for every socket.
 */
export function sendToAll(readers: Iterable<Connection>, msgId: number, msgData: unknown): void {
  const json = jsonOf(msgId, msgData);
  const plain = framed(json);
  let deflated = json.length < LEAST_DEFLATED_BYTES ? plain : undefined;
  for (const reader of readers) {
    if (reader.inflates) deflated ??= framed(deflateSync(json), WHOLE_BINARY_FRAME);
    reader.sendFrame((reader.inflates && deflated) || plain);
  }
}

/** One tab's socket. */
export class Connection {
  readonly topics = new Set<string>();

  constructor(
    readonly socket: WebSocket,
    private readonly wire: Duplex,
    readonly member: Viewer | undefined,
    readonly language: Language,
    readonly address: string,
    /** It asked for long pushes to be deflated. */
    readonly inflates: boolean,
    /** Refuses as the guards would now refuse a member's call from here: a socket outlasts its handshake. */
    readonly guard: () => void,
  ) {}

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  send(msgId: number, msgData: unknown): void {
    this.sendFrame(frameOf(msgId, msgData));
  }

  /** A reader that falls behind is dropped; it reconnects and takes a snapshot. */
  sendFrame(frame: Buffer): void {
    if (this.wire.writableLength > MAX_BUFFERED_BYTES) this.socket.terminate();
    // Safe beside `ws`, which with no compression never leaves a frame half written.
    else if (this.isOpen) this.wire.write(frame);
  }
}
