import type { SelectQueryBuilder } from 'kysely';
import type { ReplyOf } from '#contract/calls.ts';
import { Code } from '#contract/core/codes.ts';
import type { HostMatch, MatchQuery } from '#contract/sport/host.ts';
import { messages } from '#messages/sport/host-server';
import { formatOdds } from '#rules/betting/odds.ts';
import type { Language } from '#rules/core/language.ts';
import { parseStored } from '#rules/core/text.ts';
import { isFootball, isOutright, traitsOf } from '#rules/sport/game-types.ts';
import type { MarketType } from '#rules/sport/markets.ts';
import { hasLine, sidesOf } from '#rules/sport/pricing.ts';
import { sports } from '#rules/sport/sports/index.ts';
import type { Reader } from '#server/db/reader.ts';
import type { Tables } from '#server/db/schema.ts';
import type { Platform } from '#server/platform/platform.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { containing } from '#server/shared/containing.ts';
import { isUndecided } from '../matches/availability.ts';
import { viewLine, viewNames } from '../matches/game-view.ts';
import { type Match, readMatches } from '../matches/match.ts';
import { pickedAmong } from '../matches/ticket-legs.ts';

const PAGE = 40;
const MAX_DUPLICATES = 8;

const text = messages.list;

/** The host has no hand in a simulated match, so to the console it does not exist. */
export function realMatch(matches: ReadonlyMap<number, Match>, gameId: number): Match {
  const match = matches.get(gameId);
  if (!match || match.seed !== null) throw new Refusal(Code.notFound, text.notReal, { gameId });
  return match;
}

export function realMatchesIn(
  { query }: Reader,
  view: MatchQuery['view'],
  nowMs: number,
): SelectQueryBuilder<Tables, 'matches', object> {
  const real = query.selectFrom('matches').where('seed', 'is', null);
  if (view === 'decided') return real.where('status', 'in', ['finished', 'void']);
  const unplayed = ['scheduled', 'postponed'] as const;
  if (view === 'upcoming') return real.where('status', 'in', unplayed).where('kickoffMs', '>', nowMs);
  // A champion market with no prices of the host's settles itself.
  return real
    .where((eb) => eb('outright', 'is', null).or('prices', 'is not', null))
    .where((eb) =>
      eb.or([eb('status', 'in', unplayed).and('kickoffMs', '<=', nowMs), eb('earlyResultAtMs', 'is not', null)]),
    );
}

async function viewer(
  { query, oneOf }: Reader,
  ids: readonly number[],
  language: Language,
): Promise<(match: Match) => HostMatch> {
  const rows = await query
    .selectFrom('ticketLegs')
    .select(({ fn }) => ['matchId', fn.countAll<number>().as('count')])
    .where(oneOf('matchId', ids))
    .groupBy('matchId')
    .execute();
  const counts = new Map(rows.map(({ matchId, count }) => [matchId, count]));
  return (match) => ({
    ...viewNames(match, language),
    kickoffMs: match.kickoffMs,
    dateOnly: match.dateOnly,
    season: match.season,
    stage: match.stage,
    leg: match.leg,
    firstLeg: match.firstLeg,
    homeId: match.homeId,
    awayId: match.awayId,
    undecided: isUndecided(match),
    hasEarlyResult: match.earlyResultAtMs !== null,
    result: match.result,
    resultSource: match.resultSource,
    pricesSource: match.pricesSource,
    suspended: match.suspended === 1,
    ticketCount: counts.get(match.id) ?? 0,
  });
}

export async function listMatches(
  { db, clock }: Platform,
  { view, leagueId, search, after }: MatchQuery,
  language: Language,
): Promise<ReplyOf<'POST /host/api/v1/matches/list'>> {
  const [order, beyond] = view === 'upcoming' ? (['asc', '>'] as const) : (['desc', '<'] as const);
  const teams = db.query.selectFrom('teams').select('id').where(containing('name', search));
  let listed = realMatchesIn(db, view, clock.now()).select('id');
  if (leagueId) listed = listed.where('competitionId', '=', leagueId);
  if (search)
    listed = listed.where((eb) =>
      eb.or([eb('homeId', 'in', teams), eb('awayId', 'in', teams), containing('outright', search)]),
    );
  if (after)
    listed = listed.where((eb) => eb(eb.refTuple('kickoffMs', 'id'), beyond, eb.tuple(after.kickoffMs, after.gameId)));
  const rows = await listed
    .orderBy('kickoffMs', order)
    .orderBy('id', order)
    .limit(PAGE + 1)
    .execute();

  const ids = rows.slice(0, PAGE).map(({ id }) => id);
  const found = await readMatches(db, ids);
  const matches = ids.map((id) => realMatch(found, id)).map(await viewer(db, ids, language));
  return { matches, next: (rows.length > PAGE && matches.at(-1)) || null };
}

type Detail = ReplyOf<'POST /host/api/v1/matches/detail'>;

function marketTypesOf({ gameType, outright }: Match): Detail['marketTypes'] {
  if (isOutright(gameType))
    return [{ type: 'outright', hasLine: false, sides: outright?.runners.map((_, index) => String(index)) ?? [] }];
  return sports[gameType].markets.map((type) => ({ type, hasLine: hasLine(type), sides: sidesOf(gameType, type) }));
}

/** Those that take supplied prices, and those that are worked out from them. */
export function voidableTypesOf(match: Match): Detail['voidableTypes'] {
  const { gameType, stage } = match;
  if (isOutright(gameType)) return marketTypesOf(match);
  const types: MarketType[] = [...sports[gameType].markets, ...(sports[gameType].derivedMarkets ?? [])];
  if (isFootball(gameType)) types.push('combination');
  if (traitsOf(gameType).hasShootOuts && stage === 'knockout') types.push('qualify');
  return types.map((type) => ({ type, hasLine: hasLine(type) }));
}

/** The competition's other matches that have whichever teams this one has, nearest in time first. */
async function duplicatesOf(db: Reader, match: Match): Promise<Match[]> {
  let others = db.query
    .selectFrom('matches')
    .select('id')
    .where('competitionId', '=', match.competitionId)
    .where('id', '!=', match.id)
    .where('outright', 'is', null);
  for (const teamId of [match.homeId, match.awayId])
    if (teamId !== null) others = others.where((eb) => eb('homeId', '=', teamId).or('awayId', '=', teamId));
  const rows = await others
    .orderBy((eb) => eb.fn('abs', [eb('kickoffMs', '-', match.kickoffMs)]))
    .limit(MAX_DUPLICATES)
    .execute();
  const ids = rows.map(({ id }) => id);
  const found = await readMatches(db, ids);
  return ids.flatMap((id) => found.get(id) ?? []);
}

export async function listTeams(
  { query }: Reader,
  competitionId: number,
  language: Language,
): Promise<ReplyOf<'POST /host/api/v1/teams/list'>> {
  const played = query.selectFrom('matches').where('competitionId', '=', competitionId).where('seed', 'is', null);
  const rows = await query
    .selectFrom('teams')
    .select(['id', 'name'])
    .where('id', 'in', played.select('homeId as id').union(played.select('awayId as id')))
    .execute();
  const teams = rows.map(({ id, name }) => ({ teamId: id, name: parseStored(name)[language] }));
  return { teams: teams.sort((a, b) => a.name.localeCompare(b.name, language)) };
}

export async function readDetail(db: Reader, gameId: number, language: Language): Promise<Detail> {
  const match = realMatch(await readMatches(db, [gameId]), gameId);
  const duplicates = match.outright ? [] : await duplicatesOf(db, match);
  const view = await viewer(db, [gameId, ...duplicates.map(({ id }) => id)], language);
  return {
    match: view(match),
    slots: { home: match.homeSlot, away: match.awaySlot },
    details: { round: match.round, group: match.group ?? '', neutral: match.neutral === 1 },
    isPicked: (await pickedAmong(db, [gameId])).size > 0,
    duplicates: duplicates.map(view),
    prices: match.prices.map(({ type, line, odds }) => ({
      type,
      line: viewLine(line),
      odds: Object.fromEntries(Object.entries(odds).map(([side, price]) => [side, formatOdds(price)])),
    })),
    marketTypes: marketTypesOf(match),
    voidableTypes: voidableTypesOf(match),
  };
}
