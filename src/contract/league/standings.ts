import { z } from 'zod';
import type { CallTable } from '#contract/core/call.ts';
import { id, instantMs, money, nothing } from '#contract/core/fields.ts';
import { ticket } from '#contract/sport/tickets.ts';
import {
  inLeague,
  leagueFace,
  leagueRound,
  myLeague,
  read,
  roundHeading,
  roundKey,
  standing,
  tableScore,
} from './fields.ts';
import { fixture, tipView } from './picks.ts';

const page = inLeague.extend({
  round: roundKey.optional(),
  offset: z.int().min(0).default(0),
  pageSize: z.int().min(1).max(200).default(50),
});
export type TablePage = z.output<typeof page>;

const gridCell = z.object({
  picked: z.boolean(),
  tip: tipView.nullable().describe("Another member's is null until kick-off"),
  ticketIds: z.array(id).describe('Those of `tickets` that have a leg on the match'),
});
export type GridCell = z.output<typeof gridCell>;

const gridRow = standing.extend({
  roundScore: tableScore,
  cells: z.array(gridCell).describe('In the order of `matches`'),
});
export type GridRow = z.output<typeof gridRow>;

const gridMatch = fixture.extend({
  pickCount: z.int().describe('How many members have picked'),
  split: z
    .object({ home: z.int(), draw: z.int(), away: z.int(), other: z.int() })
    .nullable()
    .describe('How the whole league picked; null until kick-off'),
});
export type GridMatch = z.output<typeof gridMatch>;

const grid = z.object({
  rounds: z.array(roundHeading),
  round: roundKey.nullable(),
  matches: z.array(gridMatch),
  rows: z.array(gridRow).describe("In the order of the season's table after the round"),
  me: gridRow.nullable(),
  tickets: z.array(ticket),
  total: z.int(),
  next: z.int().nullable(),
});
export type Grid = z.output<typeof grid>;

const story = leagueRound.extend({
  climb: z.object({ member: leagueFace, places: z.int(), rank: z.int() }).nullable(),
  boldest: z
    .object({
      members: z.array(leagueFace).describe('At most three'),
      memberCount: z.int(),
      match: z.string(),
      pick: z.string().describe("The score that it ended with, or the ticket's selection"),
      chance: z.number().nullable().describe("The model's, or what the odds implied"),
    })
    .nullable(),
});
export type Story = z.output<typeof story>;

const leagueStatus = myLeague.extend({
  rank: z.int().nullable().describe('Null until someone has a score'),
  ranked: z.int().describe('How many are in the table'),
  movement: z.int(),
  due: z
    .object({ round: roundKey, name: z.string(), unpicked: z.int(), closesAtMs: instantMs })
    .nullable()
    .describe('The next open match that the member has not picked, and its round'),
  nextKickoffMs: instantMs.nullable(),
  questionCount: z.int(),
  unanswered: z.int().describe('Open bonus questions'),
  unmarked: z.int().describe('For the owner: their own questions that have closed'),
});
export type LeagueStatus = z.output<typeof leagueStatus>;

export const standingCalls = {
  'POST /game/api/v1/league/overview': {
    ...read,
    summary: "The member's leagues with their rank and what they have yet to pick, the most pressing first",
    input: nothing,
    reply: z.object({ leagues: z.array(leagueStatus) }),
  },
  'POST /game/api/v1/league/status': {
    ...read,
    summary: 'The same for one league',
    input: inLeague,
    reply: leagueStatus,
  },
  'POST /game/api/v1/league/table': {
    ...read,
    summary: "A page of the season's table, or of one round's",
    input: page,
    reply: z.object({ rows: z.array(standing), me: standing.nullable(), total: z.int(), next: z.int().nullable() }),
  },
  'POST /game/api/v1/league/grid': {
    ...read,
    summary: "A page of members by a round's matches; by default the round that last kicked off",
    input: page,
    reply: grid,
  },
  'POST /game/api/v1/league/rounds': {
    ...read,
    summary: 'The rounds that have scores, oldest first, with their winners',
    input: inLeague,
    reply: z.object({ rounds: z.array(leagueRound) }),
  },
  'POST /game/api/v1/league/story': {
    ...read,
    summary: "A round's winners, biggest climb and boldest right pick",
    input: inLeague.extend({ round: roundKey }),
    reply: story,
  },
  'POST /game/api/v1/league/chart': {
    ...read,
    summary: "The leaders' and the member's season scores after each round, in fen or points",
    input: inLeague,
    reply: z.object({
      series: z.array(z.object({ name: z.string(), points: z.array(z.tuple([instantMs, z.int()])) })),
    }),
  },
  'POST /game/api/v1/league/expectation': {
    ...read,
    summary: "The whole league's results beside what the prices or the model expected",
    input: inLeague,
    reply: z.object({
      tickets: z.object({ count: z.int(), staked: money, net: money, expectedNet: money }),
      tips: z.object({ count: z.int(), right: z.int(), expectedRight: z.number() }).describe('On rated matches'),
    }),
  },
} as const satisfies CallTable;
