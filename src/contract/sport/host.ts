import { z } from 'zod';
import type { CallTable } from '#contract/core/call.ts';
import { id, instantMs, nothing, parsedWith } from '#contract/core/fields.ts';
import { publicReason, searchText } from '#contract/host/fields.ts';
import { parseLine } from '#rules/betting/line.ts';
import { parseOdds } from '#rules/betting/odds.ts';
import { FOOTBALL } from '#rules/sport/game-types.ts';
import { gameNames, marketType, matchResult, score } from './games.ts';
import { typedLabel as label, typedName as name } from './host-fields.ts';
import { realSport } from './import.ts';
import { tournamentCalls } from './tournament.ts';

const odds = z
  .string()
  .max(20)
  .transform(parsedWith((typed: string) => parseOdds(typed, 'E')))
  .describe('Decimal (European) odds');
const line = z
  .string()
  .max(20)
  .transform(parsedWith(parseLine))
  .nullable()
  .default(null)
  .describe("The home side's line");
const kickoffMs = instantMs.min(Date.UTC(2000, 0)).max(Date.UTC(2100, 0));
const timeKnown = z.boolean().default(true).describe("If not, only the date of `kickoffMs` in the site's zone counts");
const source = z.enum(['imported', 'typed', 'simulated']).nullable();

const hostMatch = gameNames.extend({
  kickoffMs: instantMs,
  dateOnly: z.string().nullable().describe('Its date, while its time is unknown'),
  season: z.string(),
  stage: z.enum(['league', 'group', 'knockout']),
  leg: z.int().nullable(),
  firstLeg: score.nullable().describe('On a second leg, what its home and away sides scored in the first'),
  homeId: id.nullable(),
  awayId: id.nullable(),
  undecided: z.boolean(),
  hasEarlyResult: z.boolean().describe('Its score came before its kick-off, and waits for the real one'),
  result: matchResult,
  resultSource: source,
  pricesSource: source,
  suspended: z.boolean(),
  ticketCount: z.int(),
});
export type HostMatch = z.output<typeof hostMatch>;

const matchQuery = z.object({
  view: z.enum(['upcoming', 'overdue', 'decided']).describe('Overdue matches have kicked off and have no result'),
  leagueId: id.optional(),
  search: searchText.describe("Part of a team's name"),
  after: z.object({ kickoffMs: instantMs, gameId: id }).optional().describe("The last page's `next`"),
});
export type MatchQuery = z.output<typeof matchQuery>;

const newMatch = z.object({
  gameType: realSport,
  competition: name,
  round: label.default(''),
  group: label.default(''),
  home: name.describe('A team, or a slot such as 2A or W73'),
  away: name,
  kickoffMs,
  timeKnown,
  neutral: z.boolean().default(false),
});
export type TypedMatch = z.output<typeof newMatch>;

const newOutright = z.object({
  gameType: realSport.default(FOOTBALL).describe('The sport of a competition that is new'),
  competition: name,
  title: name,
  runners: z.array(z.object({ name, odds })).min(2).max(100),
  places: z.int().min(1).max(10).default(1),
  kickoffMs: kickoffMs.describe('When betting closes'),
});
export type TypedOutright = z.output<typeof newOutright>;

const details = z.object({ round: label, group: label, neutral: z.boolean() });

const team = z.object({ teamId: id, name: z.string() });
const side = z
  .union([id, name])
  .optional()
  .describe("A team's id or name, or a slot, which hands the side back to the results");

const change = { access: 'host', reply: nothing } as const;
const created = z.object({ gameId: id });

export const matchCalls = {
  'POST /host/api/v1/matches/list': {
    summary: 'Real matches and champion markets: the next first, or the latest first',
    access: 'host',
    kind: 'read',
    input: matchQuery,
    reply: z.object({ matches: z.array(hostMatch), next: matchQuery.shape.after.unwrap().nullable() }),
  },
  'POST /host/api/v1/matches/detail': {
    summary: 'One real match, with its supplied prices and the markets that it can have',
    access: 'host',
    kind: 'read',
    input: z.object({ gameId: id }),
    reply: z.object({
      match: hostMatch,
      slots: z.object({ home: z.string().nullable(), away: z.string().nullable() }),
      details: z.object({ round: z.string(), group: z.string(), neutral: z.boolean() }).describe('As stored'),
      isPicked: z.boolean().describe('Someone has a ticket or a tip on it'),
      duplicates: z.array(hostMatch).describe('The matches that it could be merged into, nearest first'),
      prices: z.array(
        z.object({ type: marketType, line: z.string().nullable(), odds: z.record(z.string(), z.string()) }),
      ),
      voidableTypes: z.array(z.object({ type: marketType, hasLine: z.boolean() })),
      marketTypes: z.array(z.object({ type: marketType, hasLine: z.boolean(), sides: z.array(z.string()).readonly() })),
    }),
  },
  'POST /host/api/v1/matches/create': { summary: 'Add a match', access: 'host', input: newMatch, reply: created },
  'POST /host/api/v1/matches/createOutright': {
    summary: 'Add a champion market',
    access: 'host',
    input: newOutright,
    reply: created,
  },
  'POST /host/api/v1/matches/reschedule': {
    ...change,
    summary: "Set a match's kick-off. Bets later than it are void",
    input: z.object({ gameId: id, kickoffMs, timeKnown, reason: publicReason }),
  },
  'POST /host/api/v1/matches/suspend': {
    ...change,
    summary: 'Stop or resume betting on a match',
    input: z.object({ gameId: id, suspended: z.boolean() }),
  },
  'POST /host/api/v1/matches/setPrices': {
    ...change,
    summary: "Replace a match's supplied prices. An empty list hands it back to the model",
    input: z.object({
      gameId: id,
      prices: z.array(z.object({ type: marketType, line, odds: z.record(z.string().max(20), odds) })).max(60),
    }),
  },
  'POST /host/api/v1/matches/voidMarket': {
    ...change,
    summary: 'Void a whole market for everyone: one line of it, or without a line all of them',
    input: z.object({ gameId: id, type: marketType, line, reason: publicReason }),
  },
  'POST /host/api/v1/matches/setResults': {
    ...change,
    summary: 'Enter or correct results, all or none. A correction or a void needs a reason',
    input: z.object({
      results: z
        .array(z.object({ gameId: id, result: matchResult, reason: publicReason.optional() }))
        .min(1)
        .max(100),
      reason: publicReason.optional().describe('For each correction, void or postponement that has none of its own'),
    }),
  },
  'POST /host/api/v1/matches/setTeams': {
    ...change,
    summary: "Set or swap a match's sides. Replacing a team voids the tickets and tips on it, and needs a reason",
    input: z.object({ gameId: id, home: side, away: side, reason: publicReason.optional() }),
  },
  'POST /host/api/v1/matches/setDetails': {
    ...change,
    summary: "Set a match's round, group and ground, which files then leave alone",
    input: details.extend({ gameId: id, reason: publicReason }),
  },
  'POST /host/api/v1/matches/delete': {
    ...change,
    summary: 'Delete a match that nobody has picked',
    input: z.object({ gameId: id }),
  },
  'POST /host/api/v1/matches/merge': {
    ...change,
    summary: 'Remove a duplicate match, moving its tickets and tips to the one that is kept',
    input: z.object({ gameId: id, intoId: id, reason: publicReason }),
  },
  'POST /host/api/v1/teams/list': {
    summary: "A real competition's teams, by name",
    access: 'host',
    kind: 'read',
    input: z.object({ competitionId: id }),
    reply: z.object({ teams: z.array(team) }),
  },
  'POST /host/api/v1/teams/merge': {
    ...change,
    summary: 'Make two teams one, in every competition',
    input: z.object({ teamId: id, intoId: id }),
  },
} as const satisfies CallTable;

export const hostMatchCalls = { ...matchCalls, ...tournamentCalls } as const;
