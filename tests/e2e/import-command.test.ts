import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { sportSettings } from '#contract/sport/settings.ts';
import { DAY_MS } from '#rules/core/duration.ts';
import { chouma, choumaUnread } from '#tests/support/command.ts';
import { betOn, importInto, realMatches } from '#tests/support/fixtures.ts';
import { engines, startSite } from '#tests/support/site.ts';
import { createStorage } from '#tests/support/storage.ts';

async function emptyStorage(engine = 'sqlite') {
  const storage = await createStorage(engine);
  onTestFinished(storage.remove);
  return storage;
}

const linesOf = (stdout) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe.each(engines)('on %s', (engine) => {
  test('a dry run prints a line a match and leaves no site behind', async () => {
    const { env, folder } = await emptyStorage(engine);
    const { code, stdout } = await chouma(
      ['import', 'tests/fixtures/sheets/clean.csv', '--tz', 'Asia/Shanghai', '--dry-run', '--json'],
      { env },
    );
    expect(code).toBe(0);
    expect(linesOf(stdout)).toEqual([
      { home: '北城雄鹰', away: '南湾海豚', kickoff: '2026-09-01T11:35:00.000Z', status: 'finished', score: [2, 1] },
      { home: '东山猛虎', away: '西岭野狼', kickoff: '2026-09-02T12:00:00.000Z', status: 'finished', score: [0, 0] },
      { home: '南湾海豚', away: '东山猛虎', kickoff: '2036-09-09T11:35:00.000Z', status: 'scheduled', score: null },
    ]);
    expect(readdirSync(folder)).toEqual([]);
  });

  test('an import runs to its end when nobody reads what it prints', async () => {
    const { env } = await emptyStorage(engine);
    const { folder } = await emptyStorage();
    const files = ['A', 'B', 'C', 'D'].map((cup) => {
      writeFileSync(join(folder, `${cup}.csv`), `Date,Competition,Home,Away\n2036-09-01,Cup ${cup},Aldby,Brinton\n`);
      return join(folder, `${cup}.csv`);
    });
    expect(await choumaUnread(['import', ...files, '--tz', 'UTC'], env)).toBe(0);
    expect(linesOf((await chouma(['matches', '--json'], { env })).stdout)).toHaveLength(4);
  });

  test('the command settles tickets by itself', async () => {
    // This site runs no jobs, so only the command can have paid.
    const site = await startSite({
      engine,
      nowMs: Date.now() - 4 * DAY_MS,
      settings: [[sportSettings, { simulatedMatches: false }]],
    });
    const { env, folder } = site.storage;
    const file = join(folder, 'cup.csv');
    const day = new Date(Date.now() - DAY_MS).toJSON().slice(0, 10);
    const save = (score) =>
      writeFileSync(file, `League,Date,Home,Away,Score,1,X,2\nCup,${day},A,B,${score},2.5,3.2,2.8`);
    save('');
    await importInto(site, readFileSync(file), { timeZone: 'UTC' });
    const member = await site.member();
    await betOn(member, (await realMatches(site))[0].id);

    save('2-0');
    expect((await chouma(['import', file, '--dry-run'], { env })).stdout).toContain('1 with a new result (dry run');
    expect(await member.balance()).toBe('9900.00');
    expect((await chouma(['import', file], { env })).stdout).toBe(`${file}: 1 match: 1 with a new result\n`);
    expect(await member.balance()).toBe('10150.00');
  });
});

test('every bundled season imports with the right statuses and scores at 90 minutes', async () => {
  const { env } = await emptyStorage();
  const files = readdirSync('assets/openfootball').filter((name) => name.endsWith('.json'));
  const { stdout, stderr } = await chouma(['import', '--json', ...files.map((name) => `assets/openfootball/${name}`)], {
    env,
  });
  expect(stderr).toBe('');
  const matches = linesOf(stdout);
  const count = (status) => matches.filter((match) => match.status === status).length;
  expect(['finished', 'scheduled', 'postponed', 'void'].map(count)).toEqual([2635, 249, 2, 75]);

  const on = (home, kickoff) => matches.find((match) => match.home === home && match.kickoff.startsWith(kickoff));
  expect(on('Shandong Taishan', '2020-10-31T11:35').score).toEqual([2, 2]);
  expect(on('Liverpool FC (ENG)', '2025-03-11T20:00').score).toEqual([0, 1]);
  expect(on('Montpellier HSC', '2025-03-16T16:15')).toMatchObject({ status: 'void', score: null });
  expect(on('AZ Alkmaar', '2020-04-07T22:00').status).toBe('void');
  expect(on('Manchester United FC', '2024-08-16T19:00').score).toEqual([1, 0]);
});

test('a bad file among good ones is named, and none is imported', async () => {
  const { env, folder } = await emptyStorage();
  const [good, cut, huge] = ['assets/openfootball/2025_cn.1.json', join(folder, 'cut.json'), join(folder, 'huge.csv')];
  writeFileSync(cut, '{"name": "Cup", "matches": [{"date"');
  writeFileSync(huge, '');
  truncateSync(huge, 60 * 2 ** 20);
  const refused = await chouma(['import', good, cut, huge], { env });
  expect(refused).toMatchObject({ code: 1, stdout: '' });
  expect(refused.stderr).toMatch(
    /cut.json: error: the file is not valid JSON.*\n.*huge.csv: error: .* 50 MB\nNothing was imported/,
  );
  expect((await chouma(['import', good, 'nowhere.csv'], { env })).stderr).toBe('nowhere.csv: there is no such file\n');
  expect((await chouma(['import', good], { env })).stdout).toContain('240 added');
});

test('`matches` lists a tournament, and its CSV imports again as the same matches', async () => {
  const [first, second] = [await emptyStorage(), await emptyStorage()];
  expect((await chouma(['matches'], first)).code).toBe(1);
  const files = ['tests/fixtures/worldcup-2026/2026-07-04.json', 'tests/fixtures/import-cases/no-time-1.json'];
  await chouma(['import', '--tz', 'Asia/Shanghai', ...files], first);
  const listed = async (site) => linesOf((await chouma(['matches', '--json'], site)).stdout);
  const matches = await listed(first);
  expect(matches[0]).toEqual({
    gameId: expect.any(Number),
    competition: 'World Cup',
    round: 'Matchday 1',
    group: 'A',
    home: 'Mexico',
    away: 'South Africa',
    kickoff: '2026-06-11T19:00:00.000Z',
    timeKnown: true,
    status: 'finished',
    score: [2, 0],
    winner: null,
  });
  expect(matches.filter(({ round, winner }) => round === 'Round of 32' && winner)).toHaveLength(16);
  expect(matches.slice(-2)).toMatchObject([{ round: 'Final', home: null, group: null }, { timeKnown: false }]);

  const csv = join(second.folder, 'matches.csv');
  writeFileSync(csv, (await chouma(['matches'], first)).stdout);
  // The CSV names a quarter-final's teams, which the site had only worked out.
  expect(await chouma(['import', csv], first)).toMatchObject({
    stdout: `${csv}: 105 matches: 1 with new details, 104 unchanged\n`,
    stderr: '',
  });
  await chouma(['import', csv], second);
  const comparable = (all) =>
    all.map(({ gameId: _, kickoff, ...match }) => ({ ...match, kickoff: match.timeKnown && kickoff }));
  expect(comparable(await listed(second))).toEqual(comparable(matches));
});
