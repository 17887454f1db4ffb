import { readFileSync } from 'node:fs';
import { chunks, range } from '#rules/collections.ts';
import { beginLogin } from '#server/modules/auth/logins.ts';
import { createMember } from '#server/modules/auth/members.ts';
import { hashNewPassword } from '#server/modules/auth/passwords.ts';
import { openPlatform } from '#server/open-platform.ts';
import { parseConfig } from '#server/platform/config.ts';
import { Client, PASSWORD } from '#tests/support/client.ts';
import { spawnServer } from '#tests/support/command.ts';
import { startPostgres } from '#tests/support/postgres-server.ts';
import { createStorage } from '#tests/support/storage.ts';

export const percentile = (values, fraction) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * fraction))];

export async function timeMs(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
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
  async site(engine) {
    const storage = await createStorage(engine, engine === 'postgres' ? (await this.postgres()).url : undefined);
    this.defer(storage.remove);
    const env = { ...storage.env, CHOUMA_RATE_LIMIT_SCALE: '1000', CHOUMA_LOG_LEVEL: 'error' };
    const platform = await openPlatform(parseConfig(env));
    this.defer(() => platform.db.close());
    const clients = [];

    return {
      env,
      platform,
      folder: storage.folder,
      /** Logged-in clients, whose `url` is set by `serve`. They share one password hash, which is slow to make. */
      async addMembers(count) {
        const passwordHash = await hashNewPassword(PASSWORD);
        const added = range(count).map((n) => Object.assign(new Client(''), { name: `bench${clients.length + n}` }));
        for (const page of chunks(added, 500)) {
          await platform.db.transaction(async (trx) => {
            for (const client of page) {
              client.id = await createMember(trx, platform, { name: client.name, passwordHash });
              client.cookies.set('login', (await beginLogin(trx, client.id, false, Date.now())).token);
            }
          });
        }
        clients.push(...added);
        return added;
      },
      serve: async (options) => {
        const server = await spawnServer(env, options);
        this.defer(() => server.stop());
        for (const client of clients) client.url = server.url;
        return server;
      },
    };
  }

  async cleanUp() {
    for (const cleanup of this.#cleanups.toReversed()) await cleanup();
  }
}
