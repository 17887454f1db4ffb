import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

const bin = fileURLToPath(new URL('../../bin/chouma.js', import.meta.url));

const start = (args, env, nodeFlags = []) =>
  spawn(process.execPath, [...nodeFlags, bin, ...args], { env: { PATH: process.env.PATH, ...env } });

/** Runs the command as `chouma … 2>&1 | true` would, and returns its exit code. */
export async function choumaUnread(args, env) {
  const child = start(args, env);
  child.stdout.destroy();
  child.stderr.destroy();
  return (await once(child, 'exit'))[0];
}

/** Runs the built `chouma` command to its end. */
export async function chouma(args, { env = {}, input = '' } = {}) {
  const child = start(args, env);
  child.stdin.on('error', () => {}).end(input);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  return { code, stdout, stderr };
}

/** Starts the built server as a process of its own, on a free port unless `env` names one. */
export async function spawnServer(env, { args = [], nodeFlags = [] } = {}) {
  const child = start(['serve', ...args], { PORT: '0', ...env }, nodeFlags);
  const exited = once(child, 'exit');
  let output = '';
  const url = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        output += chunk;
        const found = /running at (\S+)/.exec(output);
        if (found) resolve(found[1]);
      });
    }
    exited.then(() => reject(new Error(`The server ended:\n${output}`)));
  });
  return {
    url,
    pid: child.pid,
    output: () => output,
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
