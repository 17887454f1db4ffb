import type { Day } from '#rules/calendar.ts';
import { createTable } from '../platform/db/schema.ts';
import type { Flag } from '../platform/db/tables.ts';
import type { Trx } from '../platform/db/transaction.ts';

declare module '../platform/db/tables.ts' {
  interface Tables {
    /** A member in the casino. Their member's lock covers this row, their hands and their casino wagers. */
    casinoPlayers: {
      memberId: number;
      serverSeed: string;
      /** Committed to now, so that it is fixed before the member chooses the client seed to go with it. */
      nextServerSeed: string;
      clientSeed: string;
      nonce: number;
      lastRoundAtMs: number;
      /** The day of `wonFen`, their net result. */
      day: Day;
      wonFen: number;
      /** The most that their open rounds could still win. */
      exposedFen: number;
    };
    revealedSeeds: {
      commitment: string;
      memberId: number;
      serverSeed: string;
      clientSeed: string;
      rounds: number;
      revealedAtMs: number;
    };
    openHands: { memberId: number; game: string; wagerId: number; dueAtMs: number };
    /** Every round's seed follows from `secret`, so a table that nobody plays stores nothing more. */
    casinoTables: {
      game: string;
      secret: string;
      firstRound: number;
      /** No stake is taken on this round or an earlier one, and no later one has been shown. */
      closedRound: number;
    };
    /** The bets of rounds under way. A table's earlier ones go when a later round is settled. */
    tableBets: {
      wagerId: number;
      game: string;
      round: number;
      memberId: number;
      riskFen: number;
      closesAtMs: number;
      isOpen: Flag;
    };
    jackpots: { venue: string; poolFen: number };
    /** Favourites and recent games. */
    gameMarks: { memberId: number; game: string; collectedAtMs: number | null; playedAtMs: number | null };
  }
}

export async function up(trx: Trx): Promise<void> {
  const memberId = 'integer -> members';
  await createTable(
    trx,
    'casinoPlayers',
    {
      memberId,
      serverSeed: 'text',
      nextServerSeed: 'text',
      clientSeed: 'text',
      nonce: 'integer',
      lastRoundAtMs: 'integer',
      day: 'text',
      wonFen: 'integer',
      exposedFen: 'integer',
    },
    { primaryKey: ['memberId'] },
  );
  await createTable(
    trx,
    'revealedSeeds',
    {
      commitment: 'text',
      memberId,
      serverSeed: 'text',
      clientSeed: 'text',
      rounds: 'integer',
      revealedAtMs: 'integer',
    },
    { primaryKey: ['commitment'], indexes: [['memberId', 'revealedAtMs', 'commitment']] },
  );
  await createTable(
    trx,
    'openHands',
    { memberId, game: 'text', wagerId: 'integer', dueAtMs: 'integer' },
    { primaryKey: ['memberId', 'game'], indexes: [['dueAtMs']] },
  );
  await createTable(
    trx,
    'casinoTables',
    { game: 'text', secret: 'text', firstRound: 'integer', closedRound: 'integer' },
    { primaryKey: ['game'] },
  );
  await createTable(
    trx,
    'tableBets',
    {
      wagerId: 'integer',
      game: 'text',
      round: 'integer',
      memberId: 'integer',
      riskFen: 'integer',
      closesAtMs: 'integer',
      isOpen: 'integer',
    },
    {
      primaryKey: ['wagerId'],
      indexes: [
        ['isOpen', 'closesAtMs'],
        ['game', 'round', 'memberId'],
      ],
    },
  );
  await createTable(
    trx,
    'jackpots',
    { venue: 'text', poolFen: 'integer' },
    { primaryKey: ['venue'], checks: ['"poolFen" >= 0'] },
  );
  await createTable(
    trx,
    'gameMarks',
    { memberId, game: 'text', collectedAtMs: 'integer?', playedAtMs: 'integer?' },
    { primaryKey: ['memberId', 'game'] },
  );
}
