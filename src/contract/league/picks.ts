import { z } from 'zod';
import type { CallTable } from '#contract/core/call.ts';
import { id, idInQuery, instantMs, money, nothing } from '#contract/core/fields.ts';
import { gameNames, score } from '#contract/sport/games.ts';
import { ticket } from '#contract/sport/tickets.ts';
import { languages } from '#rules/core/language.ts';
import { MAX_TIPS_A_CALL } from '#rules/league/terms.ts';
import { inLeague, leagueFace, overwrite, read, roundHeading, roundKey, write } from './fields.ts';

const side = z.enum(['home', 'away']);
const tipped = z.int().min(0).max(999);

const everywhere = z.boolean().default(false).describe("Also in each other league of the member's that can take them");

const tipInput = z.object({
  gameId: id,
  score: z
    .tuple([tipped, tipped])
    .readonly()
    .describe('Home, then away. A league of winners or margins keeps only that part: [7, 0] is home by 7'),
  through: side.nullish().describe('Who goes through a knock-out tie; by default the tipped winner'),
  joker: z.boolean().optional().describe("Left out, it stays as it is. It moves from the round's oldest open joker"),
});
export type TipInput = z.output<typeof tipInput>;

export const tipView = z.object({
  score,
  through: side.nullable(),
  joker: z.boolean(),
  isDefault: z.boolean().describe('Given by the league for a missed match'),
  points: z.int().nullable().describe('Null until it is scored, or if it does not count'),
  grade: z.enum(['exact', 'difference', 'outcome', 'miss']).nullable(),
});
export type TipView = z.output<typeof tipView>;

const fixtureState = z
  .enum(['open', 'undecided', 'started', 'postponed', 'void', 'finished'])
  .describe('Only an open match takes picks');

export const fixture = gameNames.extend({
  kickoffMs: instantMs,
  timeKnown: z.boolean(),
  state: fixtureState,
  group: z.string().nullable(),
  decidesTie: z.boolean(),
  firstLeg: score.nullable(),
  weight: z.int().describe('How many times its points count'),
  result: score.nullable(),
  through: side.nullable().describe('Who went through'),
});
export type FixtureView = z.output<typeof fixture>;

const leagueMatch = gameNames.extend({
  kickoffMs: instantMs,
  tip: score.nullable().describe("The member's own"),
  staked: money.describe("The member's own, toward the maximum per match"),
});
export type LeagueMatch = z.output<typeof leagueMatch>;

const sheetMatch = fixture.extend({
  chances: z.tuple([z.number(), z.number(), z.number()]).readonly().nullable().describe('Home, draw and away, 0 to 1'),
  form: z.tuple([z.string(), z.string()]).readonly().describe('The last results of each side, oldest first'),
  tip: tipView.nullable(),
  staked: money,
});
export type SheetMatch = z.output<typeof sheetMatch>;

const sheet = z.object({
  rounds: z.array(roundHeading.extend({ unpicked: z.int() })),
  round: roundKey.nullable(),
  matches: z.array(sheetMatch),
});
export type Sheet = z.output<typeof sheet>;

const leaguePick = z.object({
  id,
  member: leagueFace,
  ticket: ticket.nullable(),
  tip: gameNames
    .extend({
      kickoffMs: instantMs,
      tipped: score,
      result: score.nullable(),
      points: z.int().nullable(),
      ...tipView.pick({ through: true, joker: true, isDefault: true }).shape,
      state: fixtureState,
      isVoid: z.boolean().describe('It will not count: the match is off or outside the season, or the tip was late'),
    })
    .nullable(),
});
export type LeaguePick = z.output<typeof leaguePick>;

export const pickCalls = {
  'POST /game/api/v1/league/matches': {
    ...read,
    summary: "The league's open matches, with the member's own tips and stakes",
    input: inLeague,
    reply: z.object({ matches: z.array(leagueMatch) }),
  },
  'POST /game/api/v1/league/sheet': {
    ...read,
    summary: "A round's matches with form, chances and the member's own picks; by default the next round to close",
    input: inLeague.extend({ round: roundKey.optional() }),
    reply: sheet,
  },
  'POST /game/api/v1/league/tip': {
    ...overwrite,
    summary: 'Saves a tip, or changes it, until kick-off',
    input: inLeague.extend(tipInput.shape),
    reply: nothing,
  },
  'POST /game/api/v1/league/tips': {
    ...overwrite,
    summary: 'Saves many tips, all or none. A refusal names the match at fault in `gameId`',
    input: inLeague.extend({
      tips: z.array(tipInput).min(1).max(MAX_TIPS_A_CALL),
      everywhere,
    }),
    reply: z.object({ leagueIds: z.array(id).describe('The leagues in which something was saved') }),
  },
  'POST /game/api/v1/league/withdrawTips': {
    ...overwrite,
    summary: 'Takes tips back until kick-off, all or none, as if they had never been made',
    input: inLeague.extend({ gameIds: z.array(id).min(1).max(MAX_TIPS_A_CALL), everywhere }),
    reply: nothing,
  },
  'POST /game/api/v1/league/picks': {
    ...read,
    summary: "Tickets and tips, newest first. Another member's appears once all of its matches have kicked off",
    input: inLeague.extend({ memberId: id.optional(), before: id.optional().describe("The last page's `next`") }),
    reply: z.object({ picks: z.array(leaguePick), next: id.nullable() }),
  },
  'GET /game/api/v1/league/export': {
    summary: 'Every pick and answer that the member may see, as a spreadsheet',
    access: 'member',
    perMinute: 6,
    download: 'text/csv',
    input: z.object({ leagueId: idInQuery }),
    reply: nothing,
  },
  'POST /game/api/v1/league/missing': {
    ...read,
    summary: 'Who has yet to pick in the next round to close, for the owner',
    input: inLeague,
    reply: z.object({
      round: z.object({ name: z.string(), closesAtMs: instantMs }).nullable(),
      members: z.array(z.object({ member: leagueFace, unpicked: z.int() })).describe('The first 100'),
      total: z.int(),
    }),
  },
  'POST /game/api/v1/league/calendar': {
    ...overwrite,
    summary: "The address of the member's private calendar feed, which has an event for each match",
    input: inLeague,
    reply: z.object({ url: z.string() }),
  },
  'POST /game/api/v1/league/revokeCalendar': {
    ...write,
    summary: 'Ends that feed. The next one has a new address',
    input: inLeague,
    reply: nothing,
  },
  'GET /game/api/v1/league/calendar.ics': {
    summary: 'A calendar feed, for calendar programs',
    access: 'public',
    perMinute: 120,
    download: 'text/calendar',
    input: z.object({ token: z.string().max(64), language: z.enum(languages).optional() }),
    reply: nothing,
  },
} as const satisfies CallTable;
