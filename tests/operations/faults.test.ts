import { randomUUID } from 'node:crypto';
import { closeSync, existsSync, openSync, readdirSync, rmSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, it, onTestFinished } from 'vitest';
import { chouma } from '#tests/support/command.ts';
import { startQuietSite } from '#tests/support/host.ts';
import { engines } from '#tests/support/site.ts';
import { addMatch, BET, betOf, legOf } from '#tests/support/sport.ts';
import { administer, emptyStorage } from '#tests/support/storage.ts';

async function expectFault(args, env, cause) {
  const { code, stdout, stderr } = await chouma(args, { env: { PORT: '0', ...env } });
  expect([code, stdout + stderr]).toEqual([1, expect.stringMatching(cause)]);
  expect(stderr).not.toMatch(/^\s+at /m);
}

it.each(engines)('makes no site for a command that only reads, on %s', async (engine) => {
  const { env, folder } = await emptyStorage(engine);
  const mistyped = join(folder, 'mistyped');
  for (const args of [['audit'], ['backup', join(folder, 'x')], ['matches'], ['audit']])
    await expectFault([...args, '--data-dir', mistyped], env, /^There is no site in/);
  expect(readdirSync(folder)).toEqual([]);
});

describe('a SQLite file', () => {
  async function withPageZeroed(name) {
    const storage = await emptyStorage('sqlite');
    await chouma(['restore', 'tests/fixtures/sites/0.1.0-world-cup.chouma'], storage);
    const path = join(storage.folder, 'chouma.db');
    const db = new Sqlite(path);
    const page = db.prepare('select rootpage from sqlite_schema where name = ?').pluck().get(name);
    const size = db.pragma('page_size', { simple: true });
    db.close();
    const file = openSync(path, 'r+');
    writeSync(file, Buffer.alloc(size), 0, size, (page - 1) * size);
    closeSync(file);
    return storage;
  }

  it('with a zeroed page that no other check reads fails the audit, and is not backed up', async () => {
    const { env, folder } = await withPageZeroed('chatMessages');
    await expectFault(['audit'], env, /database is damaged/);
    await expectFault(['backup', join(folder, 'x')], env, /It is damaged\. Restore/);
    expect(existsSync(join(folder, 'x'))).toBe(false);
  });

  it('that is damaged, or is no database, is named as the cause', async () => {
    const { env, folder } = await withPageZeroed('settings');
    await expectFault(['serve'], env, /It is damaged\. Restore/);
    writeFileSync(join(folder, 'chouma.db'), 'not a database, but long enough to be taken for one');
    await expectFault(['serve'], env, /is not a database/);
  });

  it('that is read-only is not served, and can still be audited', async () => {
    const { env, folder } = await emptyStorage('sqlite');
    await chouma(['import', 'assets/openfootball/2024-25_en.1.json'], { env });
    // Root may write to a file of any mode. SQLite also treats one as read-only if its header's write version is 3.
    const file = openSync(join(folder, 'chouma.db'), 'r+');
    writeSync(file, Buffer.of(3), 0, 1, 18);
    closeSync(file);
    await expectFault(['serve'], env, /read-only for this user/);
    expect(await chouma(['audit'], { env })).toMatchObject({ code: 0, stderr: '' });
  });

  it('that was deleted takes no more bets', async () => {
    const site = await startQuietSite({ audit: false, env: { CHOUMA_LOG_LEVEL: 'silent' } });
    const member = await site.member();
    const bet = betOf([await legOf(member, await addMatch(site))]);
    rmSync(site.storage.folder, { recursive: true });
    expect((await member.send(BET, bet, { key: randomUUID() })).status_code).toBe(6005);
    expect(await member.balance()).toBe('10000.00');
    expect((await fetch(`${site.url}/healthz`)).status).toBe(503);
  });
});

describe('a PostgreSQL database', () => {
  const server = process.env.TEST_DATABASE_URL;
  const newName = () => `test_${randomUUID().replaceAll('-', '')}`;

  it('in LATIN1 is refused', async () => {
    const name = newName();
    await administer(server, `create database ${name} encoding 'LATIN1' locale 'C' template template0`);
    onTestFinished(() => administer(server, `drop database ${name} with (force)`));
    await expectFault(['serve'], { DATABASE_URL: new URL(`/${name}`, server).href }, /encoding is LATIN1.*needs UTF8/);
  });

  it('whose user lacks rights is named as the cause', async () => {
    const username = newName();
    await administer(server, `create user ${username} password 'secret'`);
    onTestFinished(() => administer(server, `drop user ${username}`));
    const { env } = await emptyStorage('postgres');
    const url = Object.assign(new URL(env.DATABASE_URL), { username, password: 'secret' });
    await expectFault(['serve'], { ...env, DATABASE_URL: url.href }, /permission denied.*lacks rights/);
  });
});
