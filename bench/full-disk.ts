// Fills a small disk under a site that is taking bets, then frees it. Needs root, to mount the disk.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Crowd } from '#tests/support/crowd.ts';
import { deploy } from '#tests/support/deployment.ts';
import { startPostgres } from '#tests/support/postgres-server.ts';
import { createStorage, engines } from '#tests/support/storage.ts';
import { Bench } from './harness.ts';

async function fillAndFree(bench, engine) {
  const disk = mkdtempSync(join(tmpdir(), 'chouma-disk-'));
  execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=300m', 'tmpfs', disk]);
  bench.defer(() => execFileSync('umount', ['--lazy', disk]));
  const postgres = engine === 'postgres' ? await startPostgres({ durable: true, parent: disk }) : undefined;
  if (postgres) bench.defer(postgres.stop);

  const storage = await createStorage(engine, postgres?.url, disk);
  const site = await deploy(storage, (cleanup) => bench.defer(cleanup), { CHOUMA_LOG_LEVEL: 'silent' });
  const crowd = new Crowd(site.platform, await site.addMembers(16));
  await site.serve();
  bench.defer(() => crowd.abandon());
  await crowd.start();
  await crowd.waitForBets(200);
  await crowd.nextMatch();

  const filler = join(disk, 'filler');
  const { bavail, bsize } = statfsSync(disk);
  writeFileSync(filler, Buffer.alloc(bavail * bsize - 2 ** 22, 1));
  for (const deadline = Date.now() + 120_000; crowd.retries < 500 && Date.now() < deadline; ) await sleep(100);
  const { retries } = crowd;
  rmSync(filler);
  // PostgreSQL stops when it cannot write its log.
  postgres?.crashAndRestart();

  await crowd.waitForBets(200);
  const problems = await crowd.finish();
  bench.report({
    work: `A full disk under load, ${engine}`,
    measured: `${retries} failed tries while full; ${crowd.acknowledged.size} bets acknowledged; ${problems.join('; ') || 'all there, each paid once'}`,
    met: retries > 0 && problems.length === 0,
  });
  if (retries === 0 || problems.length > 0) process.exitCode = 1;
}

for (const engine of engines) {
  const bench = new Bench();
  await fillAndFree(bench, engine).finally(() => bench.cleanUp());
}
