import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { cpuMs, timeMs } from '../harness.ts';

const IDLE_MS = 60_000;

const residentMegabytes = (pid) => Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;

export async function run(bench) {
  const started = [];
  for (const engine of ['sqlite', 'postgres']) {
    const site = await bench.site(engine);
    let server;
    const startMs = await timeMs(async () => {
      server = await site.serve();
      await fetch(`${server.url}/healthz`);
    });
    bench.report({
      work: `Start to ready, ${engine}`,
      measured: `${(startMs / 1000).toFixed(2)} s`,
      target: '≤ 2 s',
      met: startMs <= 2000,
    });
    await sleep(5000);
    started.push({ engine, pid: server.pid });
  }

  const before = started.map(({ pid }) => cpuMs(pid));
  await sleep(IDLE_MS);
  for (const [index, { engine, pid }] of started.entries()) {
    const [percent, megabytes] = [(100 * (cpuMs(pid) - before[index])) / IDLE_MS, residentMegabytes(pid)];
    bench.report({
      work: `An idle site's process over a minute, ${engine}`,
      measured: `${percent.toFixed(1)}% of a core, ${megabytes.toFixed(0)} MB`,
      target: '≤ 5%, ≤ 200 MB',
      met: percent <= 5 && megabytes <= 200,
    });
  }
}
