import type { Generated } from 'kysely';
import type { GameType } from '#rules/sport/game-types.ts';
import type { MatchStatus } from '#rules/sport/result.ts';
import { createTable } from '../platform/db/schema.ts';
import type { Flag } from '../platform/db/tables.ts';
import type { Trx } from '../platform/db/transaction.ts';

/** Where a time, price or result came from. */
export type Source = 'imported' | 'typed' | 'simulated';

declare module '../platform/db/tables.ts' {
  interface Tables {
    /** `name` is JSON, in both languages, here and in `teams`. */
    competitions: {
      id: Generated<number>;
      key: string;
      gameType: GameType;
      name: string;
      timeZone: string;
      simulated: Flag;
    };
    teams: { id: Generated<number>; key: string; name: string };
    /** Written only by modules/sport, under the match's lock. */
    matches: {
      id: Generated<number>;
      competitionId: number;
      gameType: GameType;
      season: string;
      /** Empty when the source gives none. */
      round: string;
      /** Null for a champion market, which has `outright` instead. */
      homeId: number | null;
      awayId: number | null;
      /** JSON: title, runners and places. */
      outright: string | null;
      /** For a champion market, when betting closes. */
      kickoffMs: number;
      kickoffSource: Source;
      status: MatchStatus;
      /** Copies of the latest result's score, for tables and models. Null unless finished. */
      homeScore: number | null;
      awayScore: number | null;
      /** JSON: the latest result, as in `matchResults`. */
      result: string;
      /** 0 until there is a result or a voided market. */
      resultVersion: number;
      resultSource: Source | null;
      /** JSON: the markets that the host has voided. */
      voidedMarkets: string;
      /** JSON: the sides' strengths. Null takes the sport's prior. */
      forecast: string | null;
      /** JSON: markets that the host typed or imported. */
      prices: string | null;
      pricesSource: Source | null;
      /** When the prices' first hour began. Null while it waits for the match to reopen. */
      pricesAtMs: number | null;
      suspended: Flag;
      /** A simulated match's secret, until it has finished. */
      seed: string | null;
      /** When a simulated match next has something to store. As secret as the seed. */
      playDueMs: number | null;
      /** When the settler should next look at its tickets. */
      settleDueMs: number | null;
      /** Rises with every change that members can see. */
      version: number;
      /** The version that the settler last finished with. */
      settledVersion: number;
      listedAtMs: number;
    };
    /** Every version of a real match's result. Append-only. */
    matchResults: {
      matchId: number;
      version: number;
      result: string;
      voidedMarkets: string;
      source: Source;
      hostId: number | null;
      atMs: number;
    };
    /** What priced a real match until it changed, for the price chart. */
    earlierPrices: { matchId: number; untilMs: number; forecast: string | null; prices: string | null };
    /** Finds a match's tickets. The legs themselves are in the wager's detail. */
    ticketLegs: { matchId: number; wagerId: number; memberId: number };
    /** In-play tickets that are waiting out the confirming delay. */
    confirmingTickets: { wagerId: number; dueMs: number };
    /** How each version of a real match's result changed each member's net. Sum the rows. */
    resultEffects: { matchId: number; resultVersion: number; memberId: number; gainFen: number };
    /** The most that a member's tickets of one day could pay, for each daily payout cap. */
    payoutTallies: { memberId: number; capFen: number; day: string; promisedFen: number };
  }
}

async function createMatchTables(trx: Trx): Promise<void> {
  await createTable(
    trx,
    'competitions',
    { id: 'id', key: 'text', gameType: 'text', name: 'text', timeZone: 'text', simulated: 'integer' },
    { unique: [['key']] },
  );
  await createTable(trx, 'teams', { id: 'id', key: 'text', name: 'text' }, { unique: [['key']] });
  await createTable(
    trx,
    'matches',
    {
      id: 'id',
      competitionId: 'integer -> competitions',
      gameType: 'text',
      season: 'text',
      round: 'text',
      homeId: 'integer?',
      awayId: 'integer?',
      outright: 'text?',
      kickoffMs: 'integer',
      kickoffSource: 'text',
      status: 'text',
      homeScore: 'integer?',
      awayScore: 'integer?',
      result: 'text',
      resultVersion: 'integer',
      resultSource: 'text?',
      voidedMarkets: 'text',
      forecast: 'text?',
      prices: 'text?',
      pricesSource: 'text?',
      pricesAtMs: 'integer?',
      suspended: 'integer',
      seed: 'text?',
      playDueMs: 'integer?',
      settleDueMs: 'integer?',
      version: 'integer',
      settledVersion: 'integer',
      listedAtMs: 'integer',
    },
    {
      indexes: [
        ['competitionId', 'season'],
        ['status', 'kickoffMs'],
        ['gameType', 'kickoffMs', 'id'],
      ],
    },
  );
  for (const column of ['playDueMs', 'settleDueMs'])
    await trx.query.schema
      .createIndex(`matches_${column}`)
      .on('matches')
      .column(column)
      .where(column, 'is not', null)
      .execute();
  await createTable(
    trx,
    'matchResults',
    {
      matchId: 'integer',
      version: 'integer',
      result: 'text',
      voidedMarkets: 'text',
      source: 'text',
      hostId: 'integer?',
      atMs: 'integer',
    },
    { primaryKey: ['matchId', 'version'] },
  );
  await createTable(
    trx,
    'earlierPrices',
    { matchId: 'integer', untilMs: 'integer', forecast: 'text?', prices: 'text?' },
    { indexes: [['matchId', 'untilMs']] },
  );
}

export async function up(trx: Trx): Promise<void> {
  await createMatchTables(trx);
  await createTable(
    trx,
    'ticketLegs',
    { matchId: 'integer', wagerId: 'integer', memberId: 'integer' },
    { primaryKey: ['matchId', 'wagerId'] },
  );
  await createTable(trx, 'confirmingTickets', { wagerId: 'integer', dueMs: 'integer' }, { primaryKey: ['wagerId'] });
  await createTable(
    trx,
    'resultEffects',
    { matchId: 'integer', resultVersion: 'integer', memberId: 'integer', gainFen: 'integer' },
    { indexes: [['matchId', 'resultVersion']] },
  );
  await createTable(
    trx,
    'payoutTallies',
    { memberId: 'integer', capFen: 'integer', day: 'text', promisedFen: 'integer' },
    { primaryKey: ['memberId', 'capFen'] },
  );
}
