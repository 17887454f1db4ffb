import { expect, it } from 'vitest';
import { Code } from '#contract/core/codes.ts';
import { MessageId } from '#contract/core/socket.ts';
import { range } from '#rules/core/collections.ts';
import { startSite } from '#tests/support/site.ts';
import { openSocket } from '#tests/support/socket-client.ts';

it("packs one tick's changes into one numbered frame", async () => {
  const site = await startSite();
  site.app.hub.offer('test');
  const tab = await openSocket(site.visitor());
  expect(await tab.subscribe('test')).toEqual({ topic: 'test', seq: 0, allowed: true });
  for (const change of range(3)) site.app.hub.publish('test', change);
  await expect.poll(() => tab.all(MessageId.push)).toEqual([{ topic: 'test', seq: 1, changes: [0, 1, 2] }]);
});

it('deflates a long push for the readers that ask, and no short one', async () => {
  const site = await startSite();
  site.app.hub.offer('test');
  const tabs = [await openSocket(site.visitor()), await openSocket(site.visitor(), {}, '?compress=deflate')];
  for (const tab of tabs) await tab.subscribe('test');
  const sizes = tabs.map(({ socket }) => {
    const seen = [];
    socket.on('message', (bytes, isBinary) => seen.push([isBinary, bytes.length < 200]));
    return seen;
  });
  const changes = ['让球'.repeat(1000), 'short'];
  for (const [at, change] of changes.entries()) {
    site.app.hub.publish('test', change);
    for (const tab of tabs) await expect.poll(() => tab.changes('test')).toEqual(changes.slice(0, at + 1));
  }
  expect(sizes).toEqual([
    [
      [false, false],
      [false, true],
    ],
    [
      [true, true],
      [false, true],
    ],
  ]);
});

it("keeps a member's topic from others", async () => {
  const site = await startSite();
  const [owner, other] = [await site.member(), await site.member()];
  const allowed = async (client) => (await (await openSocket(client)).subscribe(`balance:${owner.id}`)).allowed;
  expect([await allowed(owner), await allowed(other), await allowed(site.visitor())]).toEqual([true, false, false]);
});

it('refuses a socket from another site', async () => {
  await expect(openSocket((await startSite()).visitor(), { origin: 'https://other.example' })).rejects.toThrow('403');
});

it('answers an unknown or invalid message under its own id', async () => {
  const tab = await openSocket((await startSite()).visitor());
  expect(await tab.ask(123, {})).toMatchObject({ status_code: Code.notFound });
  expect(await tab.ask(MessageId.subscribe, { topic: 1 })).toMatchObject({ status_code: Code.invalidParameter });
});

it.each([
  ['malformed', (tab) => tab.socket.send('{'), 1007],
  ['oversized', (tab) => tab.send(MessageId.heartbeat, 'x'.repeat(10_000)), 1009],
  ['flooding', (tab) => range(500).map(() => tab.send(MessageId.heartbeat, {})), 1008],
])('closes a %s socket and keeps the others', async (_kind, misbehave, closeCode) => {
  const site = await startSite({ env: { CHOUMA_RATE_LIMIT_SCALE: '1' } });
  const [bad, good] = [await openSocket(site.visitor()), await openSocket(site.visitor())];
  misbehave(bad);
  expect(await bad.closed).toBe(closeCode);
  expect(await good.ask(MessageId.heartbeat, {})).toEqual({});
});

it('drops a reader that falls behind', async () => {
  const site = await startSite();
  const { hub } = site.app;
  hub.offer('test');
  const tab = await openSocket(site.visitor());
  await tab.subscribe('test');
  tab.socket.pause();
  for (const _ of range(300)) hub.broadcast('test', 1, 'x'.repeat(100_000));
  await expect.poll(() => hub.connections.size).toBe(0);
});
