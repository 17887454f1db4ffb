import { z } from 'zod';
import { day, id, instantMs } from '#contract/core/fields.ts';
import { gameTypes } from '#rules/sport/game-types.ts';
import { marketTypes, SELECTION_ID } from '#rules/sport/markets.ts';
import { voidReasons } from '#rules/sport/result.ts';

export const gameType = z.enum(gameTypes);
export const marketType = z.enum(marketTypes);
export const selectionId = z.string().regex(SELECTION_ID);

const count = z.int().min(0).max(999);
export const score = z.tuple([count, count]).readonly().describe('Home, then away');

export const matchResult = z.object({
  status: z.enum(['scheduled', 'finished', 'postponed', 'void']),
  score: score.optional(),
  halfTime: score.optional(),
  extraTime: score.optional().describe("The score after extra time, the first 90 minutes' goals included"),
  penalties: score.optional().describe('The shoot-out alone'),
  through: z.enum(['home', 'away']).optional().describe('Who went through, where the scores do not say'),
  periods: z.array(score).max(50).readonly().optional(),
  reason: z.enum(voidReasons).optional(),
  retired: z.enum(['home', 'away']).optional(),
  innings: z.number().min(0).max(30).multipleOf(0.5).optional(),
  ranks: z.array(z.array(count).min(1).max(100).readonly()).max(100).readonly().optional(),
});

const chance = z.number().optional();

export const selection = z.object({
  id: selectionId,
  side: z.string(),
  line: z.string().nullable().describe("The picked side's line"),
  odds: z.string().describe('Decimal (European) odds'),
  chances: z
    .object({ W: chance, LW: chance, P: chance, LL: chance })
    .optional()
    .describe('Of a win, half win, push and half loss. Left out on the board, and where the match is unrated'),
});

export const market = z.object({
  type: marketType,
  line: z.string().nullable().describe("The home side's line"),
  main: z.boolean().describe('Of the lines of its type, the one nearest even money'),
  margin: z.string().describe('What a stake is expected to lose, in percent'),
  source: z
    .enum(['model', 'hostResults', 'imported', 'typed'])
    .describe("`hostResults`: the model's, moved far by the host's results"),
  selections: z.array(selection),
});

export const scoreboard = z.object({
  se_now: z
    .string()
    .describe('1H, HT or 2H; Q1 to Q4, HT or OT; S1… for a set, frame or map; top or bottom of an inning; FT'),
  re_time: z.string().describe("Football's minute, such as 67 or 45+1"),
  t_count: z.int().optional().describe("Basketball's seconds left in the period"),
  HalfTime: z.boolean(),
  inningNum: z.int().optional().describe('Above 9 in extra innings'),
  outs: z.int().optional(),
  bases: z.array(z.boolean()).readonly().optional(),
  sc_FT_H: z.int().describe('Goals, points or runs; or sets, frames or maps won'),
  sc_FT_C: z.int(),
  sc_FT_A: z.int().describe('The same as sc_FT_C'),
  sc_set_H: z.int().optional(),
  sc_set_A: z.int().optional(),
  sc_game_H: z.int().optional().describe('Games, points or rounds in the current set, frame or map'),
  sc_game_A: z.int().optional(),
  points: z.tuple([z.string(), z.string()]).readonly().optional().describe("Tennis's current game: 15, 40, A"),
  serving: z.enum(['home', 'away']).optional(),
  bestOf: z.int().optional(),
  periods: z.array(score).readonly().describe('Each half, quarter, set or inning so far, the current one included'),
});

/** All of a game that changes. It holds no names, so that one push serves both languages. */
const gameState = z.object({
  gameId: id,
  version: z.int().describe('Keep the state with the greater version'),
  gameStatus: z.enum(['open', 'suspended', 'closed', 'finished', 'postponed', 'void']),
  isLive: z.boolean(),
  kickoffMs: instantMs,
  timeKnown: z.boolean(),
  dateOnly: day.nullable().describe('Its date, while its time is unknown. It closes at 00:00, which is `kickoffMs`'),
  unrated: z.boolean().describe('The site does not know the teams or the format, so it offers only the winner'),
  scoreboard: scoreboard.nullable(),
  markets: z.array(market).describe('On the board, the main lines only. They stay while the game is suspended'),
  marketCount: z.int().describe('How many types of market it has'),
});

export const gameNames = z.object({
  gameId: id,
  gameType,
  leagueId: id.describe('The competition'),
  league: z.string(),
  round: z.string(),
  team_h: z.string().describe("The home side, or a champion market's title"),
  team_c: z.string(),
  simulated: z.boolean(),
  runners: z.array(z.string()).describe("A champion market's runners; a selection's side is an index into these"),
  places: z.int().describe('How many runners a champion market pays'),
});

/** The names, and where the match stands in its competition. */
export const gameHeading = gameNames.extend({
  stage: z.enum(['league', 'group', 'knockout']),
  group: z.string().nullable(),
  matchNumber: z.int().nullable(),
  neutral: z.boolean(),
  slots: z.tuple([z.boolean(), z.boolean()]).describe('Whether each side is still undecided'),
  undecided: z.boolean().describe('Either side is. It is listed, and takes no stake'),
});

export const game = gameHeading.extend(gameState.shape).extend(scoreboard.partial().shape);

const matchEvent = z.object({
  step: z.int(),
  clock: z.string(),
  kind: z.enum(['goal', 'shot', 'corner', 'attack', 'point', 'game', 'set', 'hit', 'homeRun', 'out', 'period']),
  side: z.enum(['home', 'away']).nullable(),
  score,
});

export const fairness = z.object({
  commitment: z.string().describe('SHA-256 of the seed, fixed before betting opened'),
  serverSeed: z.string().nullable().describe('Revealed when the match ends'),
  forecast: z.array(z.number()).readonly().describe("The sides' strengths, which the simulator takes"),
});

export const matchDetail = z.object({
  game,
  nowMs: instantMs,
  result: matchResult,
  firstLeg: score.nullable().describe('On a second leg, what its home and away sides scored in the first'),
  hasHost: z.boolean().describe("The ground is neutral, but one side is the tournament's host and keeps its advantage"),
  events: z.array(matchEvent),
  priceHistory: z
    .array(z.object({ atMs: instantMs, odds: z.record(z.string(), z.string()) }))
    .describe("The winner market's decimal odds by side, oldest first"),
  fairness: fairness.nullable(),
  voidedMarkets: z.array(z.object({ type: marketType, line: z.string().nullable(), reason: z.string() })),
});

export type Selection = z.output<typeof selection>;
export type Market = z.output<typeof market>;
export type GameState = z.output<typeof gameState>;
export type GameNames = z.output<typeof gameNames>;
export type GameHeading = z.output<typeof gameHeading>;
export type Game = z.output<typeof game>;
export type MatchDetail = z.output<typeof matchDetail>;
