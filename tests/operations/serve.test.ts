import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { Client, PASSWORD } from '#tests/support/client.ts';
import { chouma, spawnServer } from '#tests/support/command.ts';
import { freePort } from '#tests/support/postgres-server.ts';
import { startSite } from '#tests/support/site.ts';
import { emptyStorage } from '#tests/support/storage.ts';

const newSiteEnv = async () => (await emptyStorage('sqlite')).env;

it('serves, logs no secret, stops cleanly and keeps its members', async () => {
  const env = await newSiteEnv();
  const first = await spawnServer(env);
  const member = await new Client(first.url).register('alice1');
  expect(await first.stop()).toBe(0);
  for (const secret of [PASSWORD, member.cookies.get('login')]) expect(first.output()).not.toContain(secret);

  const second = await spawnServer(env);
  onTestFinished(() => second.stop());
  member.url = second.url;
  expect(await member.balance()).toBe('10000.00');
});

it('takes its port, address and folder as flags, and backs up by default', async () => {
  const { folder } = await emptyStorage('sqlite');
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const args = ['--lan', '--host', '127.0.0.1', '--port', String(port), '--url', url, '--data-dir', folder];
  const server = await spawnServer({ PUBLIC_URL: 'https://other.example' }, { args });
  onTestFinished(() => server.stop());
  expect(server.url).toBe(url);
  await expect.poll(server.output).toContain(`link: ${url}/setup#`);
  expect(server.output()).toContain(`open ${url} or scan`);
  await expect
    .poll(() => readdirSync(join(folder, 'backups')))
    .toEqual([expect.stringMatching(/^daily-[\d-]+\.chouma$/)]);
});

it('says that the port is in use', async () => {
  const { port } = new URL((await startSite()).url);
  const { code, stderr } = await chouma(['serve'], { env: { ...(await newSiteEnv()), PORT: port } });
  expect(code).toBe(1);
  expect(stderr).toContain(`Port ${port} on 127.0.0.1 is in use`);
});

it('names each bad setting', async () => {
  expect(await chouma(['serve'], { env: { PORT: 'eighty', DATABASE_URL: 'mysql://x' } })).toMatchObject({
    code: 1,
    stderr: 'PORT must be a whole number from 0 to 65535.\nDATABASE_URL must start with postgres://.\n',
  });
});

it('says that the database is unreachable, without its password', async () => {
  const { code, stderr } = await chouma(['serve'], {
    env: { DATABASE_URL: `postgres://chouma:hunter2@127.0.0.1:${await freePort()}/x` },
  });
  expect(code).toBe(1);
  expect(stderr).toMatch(/^Cannot open the PostgreSQL database .*ECONNREFUSED/);
  expect(stderr).not.toContain('hunter2');
});

it('shows metrics to the host and the token alone', async () => {
  const token = 'a-token-for-the-monitor';
  const site = await startSite({ env: { CHOUMA_METRICS_TOKEN: token } });
  const scrape = (client, bearer = '') =>
    client.fetch('GET /metrics', {}, { headers: { authorization: `Bearer ${bearer}` } });
  expect((await scrape(await site.member())).status).toBe(403);
  expect((await scrape(site.visitor(), 'wrong')).status).toBe(403);
  expect((await scrape(site.visitor(), token)).status).toBe(200);
  expect(await (await scrape(await site.host())).text()).toContain(
    'chouma_call_seconds_count{call="POST /site/api/v1/user/register",code="6000"} 1',
  );
});

it('serves built scripts compressed and for good, and nothing else from their folder', async () => {
  const { url } = await startSite();
  const [script] = /\/assets\/[^"]+\.js/.exec(await (await fetch(url)).text());
  expect(Object.fromEntries((await fetch(url + script)).headers)).toMatchObject({
    'cache-control': 'public, max-age=31536000, immutable',
    'content-encoding': 'gzip',
  });
  expect((await fetch(`${url}/favicon.svg`)).headers.get('cache-control')).toBe('no-cache');
  for (const path of ['gone.js', '', 'en', 'en/', '..%2Findex.html', '%00']) {
    const { status, headers } = await fetch(`${url}/assets/${path}`);
    expect([path, status >= 400 && status < 500, headers.get('cache-control') ?? '']).toEqual([
      path,
      true,
      expect.not.stringContaining('immutable'),
    ]);
  }
});
