import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { deploy } from '#tests/support/deployment.ts';
import { startPostgres } from '#tests/support/postgres-server.ts';
import { createStorage } from '#tests/support/storage.ts';

export const percentile = (values, fraction) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * fraction))];

export async function timeMs(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Asks again and again, for up to two minutes, and returns the first truthy answer. */
export async function until(ask, everyMs = 250) {
  for (const deadlineMs = Date.now() + 120_000; Date.now() < deadlineMs; await sleep(everyMs)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Gave up waiting for ${ask}`);
}

/** User and system time so far, from Linux's /proc, which counts hundredths of a second. */
export function cpuMs(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) * 10;
}

/** What a scenario is given. All that it starts is stopped when it ends. */
export class Bench {
  rows = [];
  #cleanups = [];
  #postgres;

  /** `met` is left out for a figure that has no target. */
  report({ work, measured, target = '', met }) {
    const row = `| ${work} | ${measured} | ${target} | ${met === undefined ? '' : met ? 'met' : 'MISSED'} |`;
    this.rows.push(row);
    console.error(row);
  }

  defer(cleanup) {
    this.#cleanups.push(cleanup);
  }

  /** A server that syncs every commit to disk. */
  async postgres() {
    if (!this.#postgres) {
      this.#postgres = await startPostgres({ durable: true });
      this.defer(this.#postgres.stop);
    }
    return this.#postgres;
  }

  /** An empty site: fill it through `platform`, then `serve` it from the build, as a process of its own. */
  async site(engine, env = {}) {
    const storage = await createStorage(engine, engine === 'postgres' ? (await this.postgres()).url : undefined);
    return deploy(storage, (cleanup) => this.defer(cleanup), env);
  }

  async cleanUp() {
    for (const cleanup of this.#cleanups.toReversed()) await cleanup();
  }
}
