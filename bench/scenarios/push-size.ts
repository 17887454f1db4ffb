import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { MessageId, SOCKET_PATH } from '#contract/core/socket.ts';
import { range, sum } from '#rules/core/collections.ts';
import { countingSocket, openSockets, SOCKETS } from '../fan-out.ts';
import { cpuMs } from '../harness.ts';

// The two crowds take turns, so that a change in the machine's speed or the matches' pace falls on both.
const TURNS = 4;
const TURN_SECONDS = 5;
const SETTLE_MS = 700;

export async function run(bench) {
  const { url, pid } = await (await bench.site('sqlite')).serve();
  await (await fetch(`${url}/game/api/v1/sport/board?gameType=ALL&showType=RB`)).arrayBuffer();
  const tell = (socket, msgId) => socket.send(JSON.stringify({ msgId, msgData: { topic: 'board:ALL:RB' } }));

  const crowds = [];
  for (const query of ['', '?compress=deflate']) {
    const [watcher, ...sockets] = await openSockets(bench, SOCKETS + 1, async () => {
      const socket = countingSocket(url.replace('http', 'ws') + SOCKET_PATH + query);
      await once(socket, 'open');
      return socket;
    });
    const sizes = [];
    watcher.on('message', ({ length }) => sizes.push(length));
    crowds.push({ watcher, sockets, sizes, usedMs: 0 });
  }

  // One of each crowd watches throughout, so that both count the same pushes.
  for (const { watcher } of crowds) tell(watcher, MessageId.subscribe);
  const startMs = performance.now();
  for (const _ of range(TURNS))
    for (const crowd of crowds) {
      for (const socket of crowd.sockets) tell(socket, MessageId.subscribe);
      await sleep(SETTLE_MS);
      const beforeMs = cpuMs(pid);
      await sleep(TURN_SECONDS * 1000);
      crowd.usedMs += cpuMs(pid) - beforeMs;
      for (const socket of crowd.sockets) tell(socket, MessageId.unsubscribe);
    }
  const elapsedMs = performance.now() - startMs;
  const [plain, deflated] = crowds.map(
    ({ sizes, usedMs }) =>
      `${(sum(sizes) / elapsedMs).toFixed(1)} kB/s each at ${(usedMs / (TURNS * TURN_SECONDS * 10)).toFixed(0)}% of a core`,
  );
  bench.report({
    work: 'The in-play board of all sports pushed to 2,000 sockets',
    measured: `plain ${plain}; deflated ${deflated}`,
  });
}
