import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished } from 'vitest';
import { DAY_MS } from '#rules/core/duration.ts';
import { languages } from '#rules/core/language.ts';
import { decodeValue } from '#server/backup/format.ts';
import { appliedMigrations, applyMigrations } from '#server/db/migrate.ts';
import { migrations } from '#server/db/migrations/index.ts';
import { openPlatform } from '#server/open-platform.ts';
import { parseConfig } from '#server/platform/config.ts';
import { connectPlatform } from '#server/platform/platform.ts';
import { logIn } from '#tests/support/accounts.ts';
import { HISTORY } from '#tests/support/chat.ts';
import { chouma } from '#tests/support/command.ts';
import { describeTables } from '#tests/support/ddl.ts';
import { league } from '#tests/support/league.ts';
import { engines, startSite } from '#tests/support/site.ts';
import { TICKETS } from '#tests/support/sport.ts';
import { emptyStorage } from '#tests/support/storage.ts';

// Sites that released versions wrote, each beside what it showed one member. These files never change.
// The World Cup's fixtures are from openfootball/worldcup.json (CC0).
const FOLDER = 'tests/fixtures/sites';
const versions = readdirSync(FOLDER).flatMap((name) => /^(.+)\.chouma$/.exec(name)?.[1] ?? []);

/** The columns that later migrations change on purpose. Every other stored value must survive as it was. */
const REWRITTEN = {
  matches: ['competitionId', 'homeId', 'awayId', 'version', 'settleDueMs'],
  promotions: ['title', 'summary'],
  wagers: ['detail'],
};

/** The rows that they remove on purpose: tips on match 73, which was 2A v 2B. */
const REMOVED = { leaguePicks: ({ matchId }) => matchId === 73 };

const shownBy = (version) => JSON.parse(readFileSync(join(FOLDER, `${version}.json`), 'utf8'));
const linesOf = (path) =>
  String(gunzipSync(readFileSync(path)))
    .trim()
    .split('\n');

async function restored(engine, file) {
  const storage = await emptyStorage(engine);
  expect(await chouma(['restore', file], storage)).toMatchObject({ code: 0, stderr: '' });
  return storage;
}

describe.each(versions)('a site stored by %s', (version) => {
  const file = join(FOLDER, `${version}.chouma`);
  const shown = shownBy(version);

  it.each(engines)('opens whole on %s, and carries on', async (engine) => {
    const site = await startSite({ storage: await restored(engine, file), nowMs: shown.nowMs });
    const member = site.visitor();
    await logIn(member, shown.name);
    expect(await member.balance()).toBe(shown.balance);
    expect(await member.call('POST /game/api/v1/record/betRecordTotal')).toMatchObject(shown.betTotals);
    expect(JSON.stringify(await member.call(HISTORY, { rid: 'lobby' }))).toContain(shown.chat);
    expect((await member.fetch('GET /site/api/v1/user/upload/image', { id: shown.imageId })).status).toBe(200);

    expect(await (await site.member('newcomer1')).balance()).toBe('10000.00');
    // Past the last kick-off, and the 30 days after which a match with no result is void.
    await site.advance(70 * DAY_MS);
    expect(await site.db.query.selectFrom('wagers').select('id').where('state', '=', 'open').execute()).toEqual([]);
  });

  it('moves from SQLite to PostgreSQL with every row unchanged', async () => {
    const backUp = async (storage) => {
      const path = join(storage.folder, 'again.chouma');
      expect(await chouma(['backup', path], storage)).toMatchObject({ code: 0 });
      return path;
    };
    const fromSqlite = await backUp(await restored('sqlite', file));
    expect(linesOf(await backUp(await restored('postgres', fromSqlite))).sort()).toEqual(linesOf(fromSqlite).sort());
  });
});

describe('the World Cup site of 0.1.0', () => {
  const version = '0.1.0-world-cup';
  const file = join(FOLDER, `${version}.chouma`);
  const shown = shownBy(version);
  const ways = {
    async 'its SQLite folder'() {
      const storage = await emptyStorage('sqlite');
      cpSync(join(FOLDER, version), storage.folder, { recursive: true });
      return storage;
    },
    'its backup, on SQLite': () => restored('sqlite', file),
    'its backup, on PostgreSQL': () => restored('postgres', file),
  };

  function storedTables() {
    const tables = [];
    for (const line of linesOf(file).map((text) => JSON.parse(text))) {
      if (line.table) tables.push({ ...line, rows: [] });
      else if (Array.isArray(line)) tables.at(-1).rows.push(line);
    }
    return tables;
  }

  describe.each(Object.keys(ways))('from %s', (way) => {
    it('is migrated, and keeps every row', async () => {
      const { db } = await openPlatform(parseConfig({ ...(await ways[way]()).env, CHOUMA_LOG_LEVEL: 'error' }));
      onTestFinished(() => db.close());
      expect(await appliedMigrations(db)).toEqual(Object.keys(migrations).sort());
      for (const { table, columns, rows } of storedTables()) {
        if (table === 'payoutTallies') {
          const balances = await db.query.selectFrom('balances').selectAll().execute();
          const moved = balances.flatMap(({ memberId, payoutTally }) =>
            JSON.parse(payoutTally ?? '[]').map(([day, capFen, promisedFen]) => [memberId, capFen, day, promisedFen]),
          );
          expect(rows.length).toBeGreaterThan(0);
          expect(moved.sort()).toEqual(rows.sort());
          continue;
        }
        const compared = columns.filter((column) => !REWRITTEN[table]?.includes(column));
        const now = await db.query.selectFrom(table).select(compared).execute();
        const isKept = (row) => !REMOVED[table]?.(Object.fromEntries(columns.map((column, at) => [column, row[at]])));
        const before = rows
          .filter(isKept)
          .map((row) => compared.map((column) => decodeValue(row[columns.indexOf(column)])));
        expect(now.map(Object.values), table).toEqual(expect.arrayContaining(before));
      }
    });

    it('shows its leagues, tickets, messages and log in every language', async () => {
      const site = await startSite({ storage: await ways[way](), nowMs: shown.nowMs });
      const member = site.visitor();
      await logIn(member, shown.name);
      expect(await member.balance()).toBe(shown.balance);
      for (const [leagueId, table] of Object.entries(shown.tables)) {
        const { rows } = await member.call(league('table'), { leagueId: Number(leagueId) });
        expect(rows.map(({ rank, member, score }) => `${rank} ${member.name} ${score}`)).toEqual(table);
      }
      for (const language of languages) {
        member.cookies.set('language', language);
        const replies = {
          '88.00': await member.call(TICKETS, { pageSize: 100 }),
          世界杯开赛: await member.call('POST /site/api/v1/site/letter/list'),
          比分输反了: await member.call('POST /site/api/v1/hostLog/list'),
          世界杯竞猜: await member.call(league('list')),
          member2: await member.call(league('picks'), { leagueId: 2 }),
        };
        for (const [expected, reply] of Object.entries(replies)) {
          expect(JSON.stringify(reply)).toContain(expected);
          expect(JSON.stringify(reply)).not.toMatch(/undefined|\[object|zh-CN|"(title|summary|home|away)":""/);
        }
      }
      member.cookies.set('language', 'en');
      expect(JSON.stringify(await member.call('POST /site/api/v1/advertising/getMyDiscountAd'))).toContain(
        'Weekly leaderboard',
      );
      await site.advance();
      const { tickets } = await member.call(TICKETS, { pageSize: 100 });
      expect(tickets.map(({ ticket_id }) => ticket_id)).toContain(shown.placeholderTicket);
    });
  });
});

it.each(engines)('makes the tables of 0.1.0 from its migrations, on %s', async (engine) => {
  const { db } = await connectPlatform(parseConfig((await emptyStorage(engine)).env));
  onTestFinished(() => db.close());
  const released = Object.entries(migrations).filter(([name]) => Number.parseInt(name, 10) <= 110);
  await db.transaction((trx) => applyMigrations(trx, Object.fromEntries(released)));
  expect(await describeTables(db)).toBe(readFileSync(join(FOLDER, `0.1.0-tables.${engine}.txt`), 'utf8'));
});
