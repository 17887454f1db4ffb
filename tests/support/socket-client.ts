import { once } from 'node:events';
import { inflateSync } from 'node:zlib';
import { onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { MessageId, SOCKET_PATH } from '#contract/core/socket.ts';

/** Opens the site's socket as this client, and keeps every message. */
export async function openSocket(client, headers = {}, query = '') {
  const socket = new WebSocket(client.url.replace('http', 'ws') + SOCKET_PATH + query, {
    headers: { cookie: client.cookie, ...headers },
  });
  const received = [];
  socket.on('message', (bytes, isBinary) => received.push(JSON.parse(String(isBinary ? inflateSync(bytes) : bytes))));
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  onTestFinished(() => socket.terminate());

  const send = (msgId, msgData) => socket.send(JSON.stringify({ msgId, msgData }));
  const all = (msgId) => received.filter((message) => message.msgId === msgId).map(({ msgData }) => msgData);
  async function ask(msgId, msgData) {
    const before = all(msgId).length;
    send(msgId, msgData);
    return vi.waitUntil(() => all(msgId)[before], { timeout: 30_000, interval: 5 });
  }
  return {
    socket,
    received,
    closed,
    send,
    all,
    ask,
    subscribe: (topic) => ask(MessageId.subscribe, { topic }),
    changes: (topic) => all(MessageId.push).flatMap((push) => (push.topic === topic ? push.changes : [])),
  };
}
