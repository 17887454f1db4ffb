import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { SOCKET_PATH } from '#contract/socket.ts';
import { chunks, range } from '#rules/collections.ts';
import { cpuMs, percentile } from './harness.ts';

const SOCKETS = 2000;
const WARM_UP = 50;
const MESSAGES = 250;
const GAP_MS = 50;

async function openSockets(bench, open) {
  const sockets = [];
  bench.defer(() => sockets.map((socket) => socket.terminate()));
  for (const page of chunks(range(SOCKETS), 100)) sockets.push(...(await Promise.all(page.map(open))));
  await sleep(1000);
  return sockets;
}

/** Sends the messages one after another, and returns the server's CPU time and each arrival's delay. */
async function deliver(pid, sockets, send) {
  const delaysMs = [];
  let sentAt = 0;
  for (const socket of sockets) socket.on('message', () => delaysMs.push(performance.now() - sentAt));
  let cpuBefore = 0;
  for (const n of range(MESSAGES)) {
    if (n === WARM_UP) cpuBefore = cpuMs(pid);
    sentAt = performance.now();
    await send(n);
    while (delaysMs.length < (n + 1) * SOCKETS && performance.now() < sentAt + 5000) await sleep(5);
    await sleep(Math.max(0, sentAt + GAP_MS - performance.now()));
  }
  if (delaysMs.length !== MESSAGES * SOCKETS)
    throw new Error(`${delaysMs.length} frames arrived, not ${MESSAGES * SOCKETS}`);
  const used = cpuMs(pid) - cpuBefore;
  for (const socket of sockets) socket.terminate();
  return { cpuMs: used, p99Ms: percentile(delaysMs.slice(WARM_UP * SOCKETS), 0.99) };
}

async function socketIoCpuMs(bench, frames) {
  const child = fork(new URL('./socket-io-server.js', import.meta.url));
  bench.defer(() => child.kill());
  const [port] = await once(child, 'message');
  const sockets = await openSockets(bench, async () => {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`);
    await once(socket, 'message');
    socket.send('40');
    await once(socket, 'message');
    return socket;
  });
  return (await deliver(child.pid, sockets, (n) => child.send(frames[n]))).cpuMs;
}

/**
 * Reports a push to 2,000 sockets against socket.io sending the same frames. Each socket sends `hello` first,
 * and each `send(n)` must bring every socket exactly one frame. Chouma's CPU includes the work behind the frame.
 */
export async function compareFanOut(bench, { work, server, hello, send }) {
  const sockets = await openSockets(bench, async () => {
    const socket = new WebSocket(server.url.replace('http', 'ws') + SOCKET_PATH);
    await once(socket, 'open');
    for (const message of hello) socket.send(JSON.stringify(message));
    await once(socket, 'message');
    return socket;
  });
  const frames = [];
  sockets[0].on('message', (bytes) => frames.push(JSON.parse(String(bytes))));
  const own = await deliver(server.pid, sockets, send);
  const ratio = own.cpuMs / (await socketIoCpuMs(bench, frames));
  bench.report({
    work,
    measured: `${ratio.toFixed(2)}× socket.io's CPU; p99 ${own.p99Ms.toFixed(0)} ms`,
    target: '≤ 0.8×; p99 ≤ 100 ms',
    met: ratio <= 0.8 && own.p99Ms <= 100,
  });
}
