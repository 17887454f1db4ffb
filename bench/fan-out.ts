import { fork } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { SOCKET_PATH } from '#contract/core/socket.ts';
import { chunks, range, sum } from '#rules/core/collections.ts';
import { cpuMs, percentile } from './harness.ts';

export const SOCKETS = 2000;
// The two servers take turns, so that a change in the machine's speed falls on both.
const MESSAGES_A_TURN = 25;
const WARM_UP_TURNS = 2;
const TURNS = 10;
const GAP_MS = 50;

const sharedBuffer = Buffer.alloc(256 * 1024);

/**
 * A reader that counts frames, and whose payloads may be overwritten. With a new buffer for each read, this process
 * collects garbage for longer than a push takes, and the delays measure that instead of the server.
 */
export function countingSocket(url) {
  const createConnection = ({ host, port }) => {
    const callback = (length) => void connection.emit('data', sharedBuffer.subarray(0, length));
    const connection = connect({ host, port, onread: { buffer: sharedBuffer, callback } });
    return connection;
  };
  return new WebSocket(url, { createConnection, skipUTF8Validation: true });
}

export async function openSockets(bench, count, open) {
  const sockets = [];
  bench.defer(() => sockets.map((socket) => socket.terminate()));
  for (const page of chunks(range(count), 100)) sockets.push(...(await Promise.all(page.map(open))));
  await sleep(1000);
  return sockets;
}

/** Returns a function that sends a turn's messages one after another, and gives the server's CPU time and each arrival's delay. */
function turnTaker(pid, sockets, send) {
  let delaysMs = [];
  let sentAt = 0;
  for (const socket of sockets) socket.on('message', () => delaysMs.push(performance.now() - sentAt));
  return async () => {
    delaysMs = [];
    const cpuBefore = cpuMs(pid);
    for (const n of range(MESSAGES_A_TURN)) {
      sentAt = performance.now();
      await send();
      while (delaysMs.length < (n + 1) * sockets.length && performance.now() < sentAt + 5000) await sleep(5);
      await sleep(Math.max(0, sentAt + GAP_MS - performance.now()));
    }
    if (delaysMs.length !== MESSAGES_A_TURN * sockets.length)
      throw new Error(`${delaysMs.length} frames arrived, not ${MESSAGES_A_TURN * sockets.length}`);
    return { usedMs: cpuMs(pid) - cpuBefore, delaysMs };
  };
}

async function socketIoTurnTaker(bench, count, frames) {
  const child = fork(new URL('./socket-io-server.js', import.meta.url));
  bench.defer(() => child.kill());
  const [port] = await once(child, 'message');
  const sockets = await openSockets(bench, count, async () => {
    const socket = countingSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`);
    await once(socket, 'message');
    socket.send('40');
    await once(socket, 'message');
    return socket;
  });
  return turnTaker(child.pid, sockets, () => child.send(frames.shift()));
}

async function measure(bench, count, { server, hello, send }) {
  const url = server.url.replace('http', 'ws') + SOCKET_PATH;
  const sockets = await openSockets(bench, count, async (n) => {
    // The first one's frames are passed on to socket.io.
    const socket = n === 0 ? new WebSocket(url) : countingSocket(url);
    await once(socket, 'open');
    for (const message of hello) socket.send(JSON.stringify(message));
    await once(socket, 'message');
    return socket;
  });
  const frames = [];
  sockets[0].on('message', (bytes) => frames.push(JSON.parse(String(bytes))));
  const takeOwn = turnTaker(server.pid, sockets, send);
  const takeTheirs = await socketIoTurnTaker(bench, count, frames);
  const turns = [];
  for (const _ of range(TURNS)) turns.push({ own: await takeOwn(), theirs: await takeTheirs() });
  for (const socket of sockets) socket.terminate();
  const counted = turns.slice(WARM_UP_TURNS);
  return {
    ownMs: sum(counted.map(({ own }) => own.usedMs)),
    theirsMs: sum(counted.map(({ theirs }) => theirs.usedMs)),
    delaysMs: counted.flatMap(({ own }) => own.delaysMs),
  };
}

/**
 * Reports a push to 2,000 sockets against socket.io sending the same frames. Each socket sends `hello` first,
 * and each `send(n)` must bring every socket exactly one frame. Only Chouma has to make its frames, so the two are
 * compared on what 2,000 readers cost over one.
 */
export async function compareFanOut(bench, { work, server, hello, send }) {
  let sent = 0;
  const feed = { server, hello, send: () => send(sent++) };
  const many = await measure(bench, SOCKETS, feed);
  const one = await measure(bench, 1, feed);
  const ratio = (many.ownMs - one.ownMs) / (many.theirsMs - one.theirsMs);
  const whole = many.ownMs / many.theirsMs;
  const p99Ms = percentile(many.delaysMs, 0.99);
  bench.report({
    work,
    measured: `${ratio.toFixed(2)}× socket.io's CPU, or ${whole.toFixed(2)}× with the work behind the frame; p99 ${p99Ms.toFixed(0)} ms`,
    target: '≤ 0.8×; p99 ≤ 100 ms',
    met: ratio <= 0.8 && p99Ms <= 100,
  });
}
