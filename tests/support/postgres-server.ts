import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const DEBIAN_HOME = '/usr/lib/postgresql';

/** Debian keeps the server's programs off the PATH. */
export function postgresProgram(name) {
  const newest = existsSync(DEBIAN_HOME) && readdirSync(DEBIAN_HOME).sort((a, b) => Number(b) - Number(a))[0];
  return newest ? join(DEBIAN_HOME, newest, 'bin', name) : name;
}

export async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

// PostgreSQL refuses to run as root.
const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres']));
const owner = () => (process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined);

/** A throwaway server on loopback. Only a durable one syncs to disk. */
export async function startPostgres({ durable = false, parent = tmpdir() } = {}) {
  const folder = mkdtempSync(join(parent, 'chouma-pg-'));
  const user = owner();
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (name, ...args) => execFileSync(postgresProgram(name), args, { ...user, cwd: folder, stdio: 'pipe' });
  const control = (...args) => run('pg_ctl', '-D', 'data', '-l', 'log', '-w', ...args);
  const port = await freePort();
  const options = `-p ${port} -h 127.0.0.1 -k ${folder} -c max_connections=300 -c fsync=${durable ? 'on' : 'off'}`;

  run('initdb', '-D', 'data', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  control('-o', options, 'start');
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    crashAndRestart: () => control('-m', 'immediate', '-o', options, 'restart'),
    stop() {
      control('-m', 'immediate', 'stop');
      rmSync(folder, { recursive: true });
    },
  };
}
