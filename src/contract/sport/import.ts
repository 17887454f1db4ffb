import { z } from 'zod';
import type { CallTable } from '#contract/core/call.ts';
import { id, instantMs, nothing } from '#contract/core/fields.ts';
import { messages } from '#messages/sport/import-server';
import { isTimeZone } from '#rules/core/calendar.ts';
import {
  dateOrders,
  FIRST_YEAR,
  feedFormats,
  fields,
  LAST_YEAR,
  MAX_FILE_BYTES,
  MAX_NAME_LENGTH,
} from '#rules/import/fixture.ts';
import { tidyName } from '#rules/import/name-key.ts';
import { OUTRIGHT } from '#rules/sport/game-types.ts';
import { gameType } from './games.ts';

const text = messages.import;

const timeZone = z
  .string()
  .max(64)
  .refine(isTimeZone, { params: { text: text.zone } });

export const realSport = gameType.exclude([OUTRIGHT, 'VF']);

function isPlainWebUrl(typed: string): boolean {
  if (!URL.canParse(typed)) return false;
  const { protocol, username, password } = new URL(typed);
  return /^(https?|webcal):$/.test(protocol) && username === '' && password === '';
}

const count = z.int();

/** In the order in which they deserve the host's attention. */
export const changeKinds = [
  'corrected',
  'removed',
  'sides',
  'rescheduled',
  'results',
  'repriced',
  'details',
  'added',
] as const;
export type ChangeKind = (typeof changeKinds)[number];

const importReport = z.object({
  tally: z.record(z.enum(['matches', ...changeKinds, 'unchanged', 'held']), count),
  problems: z
    .array(z.object({ isError: z.boolean(), message: z.string() }))
    .describe('The first 50 errors and 50 warnings'),
  errorCount: count,
  warningCount: count,
  columns: z
    .array(
      z.object({
        letter: z.string(),
        title: z.string(),
        sample: z.string(),
        meaning: z.enum([...fields, 'odds', 'ignored']),
      }),
    )
    .describe("How each of a sheet's columns was read"),
  timeZones: z.array(z.string()).describe('Those in which times without a zone of their own were read'),
  changes: z
    .array(
      z.object({
        kinds: z.array(z.enum(changeKinds)),
        league: z.string(),
        home: z.string(),
        away: z.string(),
        kickoffMs: instantMs,
        dateOnly: z.string().nullable().describe('The date, while the time is unknown'),
        status: z.enum(['scheduled', 'finished', 'postponed', 'void']),
        score: z.string().nullable(),
      }),
    )
    .describe('The first 100, corrections first and new matches last'),
});
export type ImportReport = z.output<typeof importReport>;

const competition = z.string().trim().min(1).max(MAX_NAME_LENGTH).transform(tidyName);

const upload = {
  access: 'host',
  perMinute: 30,
  uploadBytes: MAX_FILE_BYTES,
  input: z.object({
    timeZone: timeZone.optional(),
    dateOrder: z.enum(dateOrders).optional(),
    year: z.coerce.number().int().min(FIRST_YEAR).max(LAST_YEAR).optional().describe('Of the first date that has none'),
    competition: competition.optional(),
    gameType: realSport.optional(),
    aliases: z.string().max(2000).default('').describe('A `name=team` pair a line'),
    columns: z.string().max(2000).default('').describe('What columns mean, as in `C=time,F=ignored`'),
  }),
  reply: importReport,
} as const;
export type UploadOptions = z.output<typeof upload.input>;

const uploadProgress = z.object({ stage: z.enum(['sending', 'reading', 'storing']), done: count, total: count });
export type UploadProgress = z.output<typeof uploadProgress>;

const matchSummary = z.object({
  home: z.string(),
  away: z.string(),
  kickoffMs: instantMs,
  score: z.string().nullable(),
});

const heldRow = z.object({
  id,
  competition: z.string(),
  match: matchSummary,
  question: z.string(),
  isDropped: z.boolean().describe('It is a stored match that its source no longer lists'),
  choices: z.array(
    z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('sameTeam'), alias: z.string(), team: z.string() }),
      z.object({ kind: z.literal('sameMatch'), match: matchSummary }),
      z.object({ kind: z.enum(['newMatch', 'remove', 'postponed', 'cancelled']) }),
    ]),
  ),
});
export type HeldRowView = z.output<typeof heldRow>;

const subscription = z.object({
  id,
  url: z.string(),
  timeZone: z.string().nullable(),
  competition: z.string().nullable(),
  format: z.enum(feedFormats).nullable(),
  hasToken: z.boolean(),
  checkedAtMs: instantMs,
  dueMs: instantMs,
  succeeded: z.boolean(),
  outcome: z.string(),
  warnings: z.array(z.string()).describe('The first 50, from when its content was last read'),
  warningCount: count,
});
export type Subscription = z.output<typeof subscription>;

const readyList = z.object({
  sources: z.array(z.object({ key: z.string(), name: z.string(), season: z.string(), isSubscribed: z.boolean() })),
  onSite: z.array(z.object({ competitionId: id, name: z.string(), upcoming: count })),
});
export type ReadyList = z.output<typeof readyList>;

const sourceCheck = z.object({
  freshness: z
    .object({ matches: count, played: count, lastResultDay: z.string().nullable(), overdue: count })
    .nullable(),
  problem: z.string().nullable(),
});
export type SourceCheck = z.output<typeof sourceCheck>;

const readyKey = z.object({ key: z.string().max(64) });

export const fixturesCalls = {
  'POST /host/api/v1/fixtures/preview': {
    ...upload,
    kind: 'read',
    summary: 'Say what importing a file would change, writing nothing',
  },
  'POST /host/api/v1/fixtures/import': { ...upload, summary: 'Import a file. One with errors is refused whole' },
  'POST /host/api/v1/fixtures/progress': {
    summary: "How far this host's upload has got, if this process has it",
    access: 'host',
    kind: 'read',
    input: nothing,
    reply: z.object({ progress: uploadProgress.nullable() }),
  },
  'POST /host/api/v1/fixtures/held': {
    summary: 'Rows that could mean more than one thing, and matches that their source has dropped',
    access: 'host',
    kind: 'read',
    input: nothing,
    reply: z.object({ rows: z.array(heldRow) }),
  },
  'POST /host/api/v1/fixtures/answer': {
    summary: 'Deal with a held row as one of its choices says',
    access: 'host',
    input: z.object({
      id,
      choice: z
        .int()
        .min(0)
        .max(20)
        .nullable()
        .describe('Its place in `choices`. Null leaves the row out for good, or keeps a dropped match'),
    }),
    reply: nothing,
  },
  'POST /host/api/v1/fixtures/subscriptions': {
    summary: 'The polled addresses, and how each last fetch went',
    access: 'host',
    kind: 'read',
    input: nothing,
    reply: z.object({ subscriptions: z.array(subscription) }),
  },
  'POST /host/api/v1/fixtures/subscribe': {
    summary: "Import a feed's address and poll it from now on. Refused unless this first fetch succeeds",
    access: 'host',
    perMinute: 20,
    input: z.object({
      url: z
        .string()
        .trim()
        .max(2000)
        .refine(isPlainWebUrl, { params: { text: text.url } }),
      timeZone: timeZone.optional(),
      competition: competition.optional(),
      gameType: realSport.optional(),
      token: z
        .string()
        .trim()
        .refine((token) => /^[!-~]{1,200}$/.test(token), { params: { text: text.token } })
        .optional()
        .describe("The host's key at the feed. No reply ever holds it"),
    }),
    reply: z.object({ outcome: z.string() }),
  },
  'POST /host/api/v1/fixtures/ready': {
    summary: "Ready subscriptions in their current seasons, and the site's competitions that have matches to come",
    access: 'host',
    kind: 'read',
    input: nothing,
    reply: readyList,
  },
  'POST /host/api/v1/fixtures/checkReady': {
    summary: 'Fetch a ready subscription to see how fresh it is, storing nothing',
    access: 'host',
    kind: 'read',
    perMinute: 60,
    input: readyKey,
    reply: sourceCheck,
  },
  'POST /host/api/v1/fixtures/subscribeReady': {
    summary: 'Subscribe to a ready subscription',
    access: 'host',
    perMinute: 20,
    input: readyKey,
    reply: z.object({ outcome: z.string(), competitionId: id, name: z.string() }),
  },
  'POST /host/api/v1/fixtures/poll': {
    summary: 'Fetch a subscription now',
    access: 'host',
    perMinute: 20,
    input: z.object({ id }),
    reply: nothing,
  },
  'POST /host/api/v1/fixtures/unsubscribe': {
    summary: 'Stop polling an address. Its matches stay',
    access: 'host',
    kind: 'atomic',
    input: z.object({ id }),
    reply: nothing,
  },
  'GET /game/api/v1/sport/sources': {
    summary: "The feeds that the site's fixtures come from, which ask to be credited",
    access: 'public',
    input: nothing,
    reply: z.object({ formats: z.array(z.enum(feedFormats)) }),
  },
} as const satisfies CallTable;
