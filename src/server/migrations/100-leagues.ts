import type { Generated } from 'kysely';
import type { PickScore, Tally } from '#rules/league/scoring.ts';
import { createTable } from '../platform/db/schema.ts';
import type { Trx } from '../platform/db/transaction.ts';

type Columns<Shape> = { -readonly [Name in keyof Shape]: Shape[Name] };

declare module '../platform/db/tables.ts' {
  interface Tables {
    /** A private league, which is one season. */
    leagues: {
      id: Generated<number>;
      name: string;
      ownerId: number;
      /** JSON. Fixed from `startMs` on. */
      terms: string;
      startMs: number;
      endMs: number;
      /** When bankrolls are next due something. */
      grantDueMs: number | null;
      createdAtMs: number;
    };
    /** The tally is the season's: `startScore` and the sum of the member's `leagueScores`. */
    leagueMembers: Columns<Tally> & {
      leagueId: number;
      memberId: number;
      /** The row outlives leaving, so that leaving and joining again resets nothing. */
      status: 'active' | 'left' | 'removed';
      inviteCode: string;
      grantedFen: number;
      startScore: number;
      joinedAtMs: number;
    };
    /** A ticket, filed under the last of its matches to kick off, or a tip. */
    leaguePicks: Columns<PickScore> & {
      id: Generated<number>;
      leagueId: number;
      memberId: number;
      matchId: number;
      round: string;
      wagerId: number | null;
      tipHome: number | null;
      tipAway: number | null;
      /** When the tip was last changed. */
      tippedAtMs: number | null;
    };
    /** The rounds in which something has been scored. */
    leagueRounds: { leagueId: number; round: string };
    /** Each member's picks in a round, added up. */
    leagueScores: Columns<Tally> & { leagueId: number; memberId: number; round: string };
  }
}

const entrant = { leagueId: 'integer', memberId: 'integer' } as const;
const tally = { score: 'integer', hits: 'integer', played: 'integer' } as const;

export async function up(trx: Trx): Promise<void> {
  await createTable(
    trx,
    'leagues',
    {
      id: 'id',
      name: 'text',
      ownerId: 'integer -> members',
      terms: 'text',
      startMs: 'integer',
      endMs: 'integer',
      grantDueMs: 'integer?',
      createdAtMs: 'integer',
    },
    { indexes: [['grantDueMs']] },
  );
  await createTable(
    trx,
    'leagueMembers',
    {
      ...entrant,
      ...tally,
      status: 'text',
      inviteCode: 'text',
      grantedFen: 'integer',
      startScore: 'integer',
      joinedAtMs: 'integer',
    },
    { primaryKey: ['leagueId', 'memberId'], unique: [['inviteCode']], indexes: [['memberId']] },
  );
  await createTable(
    trx,
    'leaguePicks',
    {
      id: 'id',
      ...entrant,
      matchId: 'integer',
      round: 'text',
      wagerId: 'integer?',
      tipHome: 'integer?',
      tipAway: 'integer?',
      tippedAtMs: 'integer?',
      score: 'integer',
      hit: 'integer',
      counted: 'integer',
    },
    {
      unique: [['wagerId']],
      indexes: [
        ['memberId', 'leagueId', 'round'],
        ['leagueId', 'id'],
        ['matchId', 'memberId'],
      ],
    },
  );
  await createTable(trx, 'leagueRounds', { leagueId: 'integer', round: 'text' }, { primaryKey: ['leagueId', 'round'] });
  await createTable(
    trx,
    'leagueScores',
    { ...entrant, round: 'text', ...tally },
    { primaryKey: ['memberId', 'leagueId', 'round'], indexes: [['leagueId', 'round', 'score']] },
  );
}
