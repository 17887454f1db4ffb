import { describe, expect, it } from 'vitest';
import { engines, startSite } from '#tests/support/site.ts';

const row = (name) => ({ name, eventId: 1 });

describe.each(engines)('a transaction on %s', (engine) => {
  const names = async ({ query }) =>
    (await query.selectFrom('eventCursors').select('name').where('name', 'like', 'test%').execute()).map(
      ({ name }) => name,
    );

  it.each([
    ['the commit', async () => {}],
    ['a read', names],
  ])('fails whole, with the first cause, when a bad write is followed by %s', async (_what, then) => {
    const { db } = await startSite({ engine });
    const failing = db.transaction(async (trx) => {
      await trx.insertRows('eventCursors', [row('test1')]);
      await trx.insertRows('eventCursors', [row('test1')]);
      await trx.insertRows('eventCursors', [row('test2')]);
      await then(trx);
    });
    await expect(failing).rejects.toThrow(/unique/i);
    expect(await names(db)).toEqual([]);

    await db.transaction(async (trx) => {
      await trx.insertRows('eventCursors', [row('test3')]);
      expect(await names(trx)).toEqual(['test3']);
    });
    expect(await names(db)).toEqual(['test3']);
  });
});
