import { setTimeout as sleep } from 'node:timers/promises';
import { HOUR_MS, MINUTE_MS } from '#rules/core/duration.ts';
import { drawBelow, seededRandom } from '#rules/core/random.ts';
import { changeMatches } from '#server/modules/sport/matches/store.ts';
import { league } from '#tests/support/league.ts';
import { cpuMs, percentile, timeMs, until } from '../harness.ts';
import { startPool, storeTips } from '../pools.ts';

const random = seededRandom(1);

const finished = (clock) => ({ kickoffMs: clock.now() - MINUTE_MS, result: { status: 'finished', score: [2, 1] } });

/** Starts counting the server's own processor time, which other work on the machine hardly changes. */
function cpuMeter({ pid }) {
  const beforeMs = cpuMs(pid);
  return (count) => `${((cpuMs(pid) - beforeMs) / count).toFixed(1)} ms of CPU each`;
}

async function measureTips(bench, engine, cpuFor, { leagueId, fixtures, members }) {
  const tips = fixtures.map(({ id }) => ({ gameId: id, score: [drawBelow(random, 4), drawBelow(random, 4)] }));
  const times = await Promise.all(
    members.map(async (member) => {
      await sleep(drawBelow(random, MINUTE_MS));
      return timeMs(() => member.call(league('tips'), { leagueId, tips }));
    }),
  );
  const slowMs = percentile(times, 0.99);
  bench.report({
    work: `1,000 members each save a round of 10 within a minute, ${engine}`,
    measured: `${percentile(times, 0.5).toFixed(1)} ms; p99 ${Math.round(slowMs)} ms; ${cpuFor(times.length)}`,
    target: 'p99 ≤ 50 ms',
    met: slowMs <= 50,
  });
}

async function measureScoring(bench, engine, cpuFor, platform, { leagueId, fixtures, members }) {
  const { db, clock } = platform;
  const times = [];
  for (const [index, { id }] of fixtures.slice(0, 3).entries()) {
    await db.transaction((trx) =>
      changeMatches(trx, [{ id, ...finished(clock) }], { source: 'imported', hostId: null }, clock.now()),
    );
    const isShown = async () => (await members[0].call(league('detail'), { leagueId })).played > index;
    times.push(await timeMs(() => until(isShown, 50).then(() => members[0].call(league('table'), { leagueId }))));
  }
  const medianMs = percentile(times, 0.5);
  bench.report({
    work: `A result for 10,000 tippers, until the table shows it, ${engine}`,
    measured: `${Math.round(medianMs)} ms; ${cpuFor(times.length)}`,
    target: '≤ 1 s',
    met: medianMs <= 1000,
  });
}

async function measureGrid(bench, engine, cpuFor, { leagueId, members }) {
  const { rounds } = await members[0].call(league('grid'), { leagueId });
  const times = [];
  for (const [index, { round }] of [...rounds, ...rounds].entries())
    times.push(await timeMs(() => members[index].call(league('grid'), { leagueId, round })));
  const medianMs = percentile(times, 0.5);
  bench.report({
    work: `A page of the grid, 500 members by 380 matches, ${engine}`,
    measured: `${Math.round(medianMs)} ms; p90 ${Math.round(percentile(times, 0.9))} ms; ${cpuFor(times.length)}`,
    target: '≤ 50 ms',
    met: medianMs <= 50,
  });
}

export async function run(bench) {
  for (const engine of ['sqlite', 'postgres']) {
    const { platform, addMembers, serve } = await bench.site(engine);
    const members = await addMembers(10_000);
    const rush = await startPool(platform, 'Rush', members.slice(0, 1000), 1);
    const large = await startPool(platform, 'Large', members, 1);
    const long = await startPool(platform, 'Long', members.slice(0, 500), 38);
    await storeTips(platform, large, large.fixtures.slice(0, 3), false);
    await storeTips(platform, long, long.fixtures, true);
    await platform.db.transaction(async (trx) => {
      const nowMs = platform.clock.now();
      const played = long.fixtures.map(({ id }, index) => ({
        id,
        kickoffMs: nowMs - 1000 + index,
        status: 'finished',
        result: JSON.stringify(finished(platform.clock).result),
      }));
      await trx.updateRows('matches', ['id'], played);
      await trx.updateRows(
        'leagues',
        ['id'],
        [large, long].map(({ leagueId }) => ({ id: leagueId, startMs: nowMs - HOUR_MS })),
      );
    });
    const server = await serve();

    await measureGrid(bench, engine, cpuMeter(server), long);
    await measureScoring(bench, engine, cpuMeter(server), platform, large);
    await measureTips(bench, engine, cpuMeter(server), rush);
    await server.stop();
  }
}
