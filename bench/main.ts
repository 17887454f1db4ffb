import { basename } from 'node:path';
import { Bench } from './harness.ts';

const scenarios = new Map(
  Object.entries(import.meta.glob('./scenarios/*.ts')).map(([path, load]) => [basename(path, '.ts'), load]),
);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : [...scenarios.keys()];
const rows = [];

for (const name of chosen) {
  if (!scenarios.has(name)) throw new Error(`No scenario "${name}". There are: ${[...scenarios.keys()].join(', ')}`);
  const bench = new Bench();
  try {
    await (await scenarios.get(name)()).run(bench);
  } catch (error) {
    console.error(`${name} failed:`, error);
    process.exitCode = 1;
  } finally {
    await bench.cleanUp();
  }
  rows.push(...bench.rows);
}

console.log(['', '| Work | Measured | Target | |', '|---|---|---|---|', ...rows].join('\n'));
