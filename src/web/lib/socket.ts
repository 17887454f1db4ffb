import { create } from 'zustand';
import { MessageId, SOCKET_PATH, type SocketMessage } from '#contract/core/socket.ts';
import { member } from './pre-info.ts';

const HEARTBEAT_MS = 10_000;
const RECONNECT_MS = 5000;
const SILENT_BEATS_LIMIT = 2;

export const useSocketState = create<{ state: 'connecting' | 'open' | 'closed' }>(() => ({ state: 'connecting' }));

const listeners = new Map<number, Set<(msgData: never) => void>>();
let socket: WebSocket | undefined;

/** False if the socket is not open; nothing is queued. */
export function sendMessage(msgId: number, msgData: unknown): boolean {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(JSON.stringify({ msgId, msgData }));
  return true;
}

/** Long pushes then come deflated, as binary frames. Safari can read them from 16.4. */
const COMPRESS = typeof DecompressionStream === 'undefined' ? '' : '&compress=deflate';

const textOf = (frame: string | Blob): string | Promise<string> =>
  typeof frame === 'string'
    ? frame
    : new Response(frame.stream().pipeThrough(new DecompressionStream('deflate'))).text();

function connect(): void {
  // The server refuses the socket if another tab has since logged in as someone else.
  const query = `clientType=web&siteId=1${COMPRESS}${member ? `&memberId=${member.userId}` : ''}`;
  const own = new WebSocket(`${location.origin.replace(/^http/, 'ws')}${SOCKET_PATH}?${query}`);
  socket = own;
  let silentBeats = 0;

  // A dead network never delivers `close`, so silence counts as one.
  const drop = () => {
    clearInterval(heartbeat);
    removeEventListener('offline', drop);
    own.onclose = null;
    own.onmessage = null;
    own.close();
    useSocketState.setState({ state: 'closed' });
    setTimeout(connect, RECONNECT_MS);
  };
  const heartbeat = setInterval(
    () => (++silentBeats > SILENT_BEATS_LIMIT ? drop() : sendMessage(MessageId.heartbeat, {})),
    HEARTBEAT_MS,
  );
  addEventListener('offline', drop);

  own.onopen = () => useSocketState.setState({ state: 'open' });
  own.onclose = drop;
  // A frame waits for any before it that is still being inflated.
  let reading = Promise.resolve();
  own.onmessage = ({ data }) => {
    silentBeats = 0;
    const read = reading.then(async () => {
      const { msgId, msgData }: SocketMessage<never> = JSON.parse(await textOf(data));
      for (const listener of listeners.get(msgId) ?? []) listener(msgData);
    });
    reading = read.catch(console.error);
  };
}

export function onMessage<Data>(msgId: number, listener: (msgData: Data) => void): () => void {
  const set = listeners.get(msgId) ?? new Set();
  listeners.set(msgId, set.add(listener));
  return () => set.delete(listener);
}

/** Runs now if the tab's one socket is open, and after every reconnection. The first caller opens it. */
export function whenOpen(action: () => void): () => void {
  if (!socket) connect();
  if (useSocketState.getState().state === 'open') action();
  return useSocketState.subscribe(({ state }) => state === 'open' && action());
}
