// Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const changedAt = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
const filesIn = (folder) => readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, file));

function npm(command) {
  const { status } = spawnSync(`npm ${command}`, { cwd: root, stdio: 'inherit', shell: true });
  if (status !== 0) process.exit(status ?? 1);
}

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) npm('ci --include=dev');

const builtAt = Math.min(changedAt('dist/node/main.js'), changedAt('dist/web/index.html'));
if ([...filesIn('src'), ...filesIn('build')].some((file) => changedAt(file) > builtAt)) npm('run build');

process.argv.splice(2, 0, 'serve');
await import('../bin/chouma.js');
