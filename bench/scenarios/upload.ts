import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import writeXlsxFile from 'write-excel-file/node';
import { range } from '#rules/core/collections.ts';
import { percentile, timeMs } from '../harness.ts';

const HEADER = 'League,Date,Time,Home,Away,Score,Notes';
const rowAt = (n, notes = '') =>
  `League ${n % 20},${new Date(Date.UTC(2000, 0, 1 + Math.floor(n / 200))).toJSON().slice(0, 10)},19:00,Club ${n % 200},Side ${n % 199},1-0,${notes}`;

const workbookOf = (count, notes = () => '') =>
  writeXlsxFile([HEADER, ...range(count).map((n) => rowAt(n, notes(n)))].map((row) => row.split(','))).toBuffer();

const files = {
  'a workbook of 100,000 rows': () => workbookOf(100_000),
  'a workbook of 100,000 rows, near 50 MB unpacked': () => workbookOf(100_000, (n) => String(n).padEnd(200, 'x')),
  'a workbook of 150,000 rows': () => workbookOf(150_000),
  '100,000 rows in 49 MB of CSV': () => [HEADER, ...range(100_000).map((n) => rowAt(n, 'x'.repeat(455)))].join('\n'),
  'a million rows in 49 MB of CSV': () => `${HEADER}\n${`${rowAt(1)}\n`.repeat(1_050_000)}`,
  '49 MB of empty JSON objects': () => `[${'{},'.repeat(17_000_000)}{}]`,
};

/** Of a process and its children, from Linux's /proc. One that has just ended counts for nothing. */
function residentMegabytes(pid) {
  try {
    const own = Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
    return children.reduce((total, child) => total + residentMegabytes(child), own);
  } catch {
    return 0;
  }
}

export async function run(bench) {
  for (const [what, content] of Object.entries(files)) {
    const site = await bench.site('sqlite');
    const [host] = await site.addMembers(1);
    await site.platform.db.transaction((trx) => trx.updateRows('members', ['id'], [{ id: host.id, isHost: 1 }]));
    const server = await site.serve();
    const file = new File([await content()], 'fixtures');
    let [report, peak] = [undefined, 0];
    const sending = timeMs(async () => {
      report = await host.send('POST /host/api/v1/fixtures/import', { timeZone: 'UTC' }, { file });
    });
    const waitsMs = [];
    while (!report) {
      peak = Math.max(peak, residentMegabytes(server.pid));
      waitsMs.push(await timeMs(() => fetch(`${server.url}/healthz`).then((response) => response.text())));
      await sleep(25);
    }
    const outcome = report.status === 200 ? `${report.data.tally.added} added` : `refused (${report.message})`;
    bench.report({
      work: `Uploading ${what}`,
      measured: `${outcome} in ${((await sending) / 1000).toFixed(1)} s; ${Math.round(peak)} MB; other calls' p99 ${Math.round(percentile(waitsMs, 0.99))} ms`,
      target: '≤ 512 MB',
      met: peak <= 512,
    });
    await server.stop();
  }
}
