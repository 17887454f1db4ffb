import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, it, onTestFinished } from 'vitest';
import { range } from '#rules/collections.ts';
import { sqliteEngine } from './sqlite.ts';

async function openNotes() {
  const folder = mkdtempSync(join(tmpdir(), 'chouma-'));
  const errors = [];
  const engine = sqliteEngine(join(folder, 'notes.db'), (error) => errors.push(error));
  onTestFinished(() => engine.close().finally(() => rmSync(folder, { recursive: true })));
  await engine.transaction(({ query }) => sql`create table notes (body text)`.execute(query));
  const write = (count, bytes) =>
    engine.transaction((session) =>
      session.insertRows(
        'notes',
        range(count).map(() => ({ body: 'x'.repeat(bytes) })),
        '',
      ),
    );
  return { engine, folder, errors, write, bytesOf: (name) => statSync(join(folder, name)).size };
}

describe("SQLite's log", () => {
  it('shrinks once a long read has ended', async () => {
    const { engine, write, bytesOf } = await openNotes();
    await engine.snapshot(async (reader) => {
      await reader.readRows('select * from notes', 'body', []);
      await write(8, 10_000_000);
    });
    expect(bytesOf('notes.db-wal')).toBeGreaterThan(80_000_000);
    for (const _ of range(2)) await write(1, 1);
    expect(bytesOf('notes.db-wal')).toBeLessThanOrEqual(50_000_000);
  });

  it('is copied into the database after each burst, long before the writer would do it', async () => {
    const { write, bytesOf, errors } = await openNotes();
    for (const megabytes of [1, 2]) {
      await write(5000, 200);
      await expect.poll(() => write(1, 1).then(() => bytesOf('notes.db'))).toBeGreaterThan(megabytes * 1_000_000);
    }
    expect(errors).toEqual([]);
  });

  it('stays bounded under writes that never pause', async () => {
    const { write, bytesOf } = await openNotes();
    for (const _ of range(100)) {
      await write(2000, 1000);
      await new Promise(setImmediate);
      expect(bytesOf('notes.db-wal')).toBeLessThan(100_000_000);
    }
  });

  it('is gone after a close in the middle of a copy', async () => {
    const { engine, write, folder, errors } = await openNotes();
    await write(5000, 200);
    await engine.close();
    expect([readdirSync(folder), errors]).toEqual([['notes.db'], []]);
  });
});
