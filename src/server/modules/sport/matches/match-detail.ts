import { Code } from '#contract/core/codes.ts';
import type { MatchDetail } from '#contract/sport/games.ts';
import { messages } from '#messages/sport/matches-server';
import { formatOdds } from '#rules/betting/odds.ts';
import { commitmentOf } from '#rules/core/fairness.ts';
import type { Language } from '#rules/core/language.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { hostsOf } from '#rules/import/competitions.ts';
import { isOutright } from '#rules/sport/game-types.ts';
import { offerSimulated } from '#rules/sport/offer.ts';
import type { PricedMarket } from '#rules/sport/pricing.ts';
import type { Play } from '#rules/sport/sport.ts';
import { sports } from '#rules/sport/sports/index.ts';
import type { Platform } from '#server/platform/platform.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { viewGame, viewLine } from './game-view.ts';
import type { Match } from './match.ts';
import type { MatchCache } from './match-cache.ts';
import { offerBeforeKickoff, type Snapshot } from './snapshot.ts';

const CHART = { stepsApart: 4, earlierPrices: 20 };

const text = messages.matchDetail;

type History = MatchDetail['priceHistory'];

const oddsBySide = (market: PricedMarket | undefined): Record<string, string> =>
  Object.fromEntries(market?.choices.map(({ side, odds }) => [side, formatOdds(odds)]) ?? []);

const chartedOdds = new WeakMap<Play, Record<string, string>>();

function simulatedHistory({ match, reached, settings }: Snapshot): History {
  const { gameType, kickoffMs, forecast } = match;
  if (isOutright(gameType)) return [];
  return reached.flatMap((state, step) => {
    const isCharted = step % CHART.stepsApart === 0 || state.event?.kind === 'goal';
    if (step === 0 || state.over || !isCharted) return [];
    const odds =
      chartedOdds.get(state) ??
      oddsBySide(
        offerSimulated(gameType, nonNull(forecast), settings.marginPercent / 100, state).marketsOf('winner')[0],
      );
    chartedOdds.set(state, odds);
    return [{ atMs: kickoffMs + step * sports[gameType].stepMs, odds }];
  });
}

async function historyBeforeKickoff({ db }: Platform, { match, settings }: Snapshot): Promise<History> {
  const earlier = await db.query
    .selectFrom('earlierPrices')
    .selectAll()
    .where('matchId', '=', match.id)
    .orderBy('untilMs', 'desc')
    .limit(CHART.earlierPrices + 1)
    .execute();
  const versions = [
    match,
    ...earlier.map(({ forecast, prices }) => ({
      ...match,
      forecast: JSON.parse(forecast ?? 'null'),
      prices: JSON.parse(prices ?? '[]'),
    })),
  ];
  return versions
    .slice(0, CHART.earlierPrices + 1)
    .flatMap((version, index) => {
      const offer = offerBeforeKickoff(version, settings.marginPercent / 100);
      const [market] = offer.marketsOf(isOutright(match.gameType) ? 'outright' : 'winner');
      return market ? [{ atMs: earlier[index]?.untilMs ?? match.listedAtMs, odds: oddsBySide(market) }] : [];
    })
    .reverse();
}

const openingHistories = new WeakMap<Snapshot['match'], History>();

function eventsOf({ match: { gameType }, reached }: Snapshot): MatchDetail['events'] {
  if (isOutright(gameType)) return [];
  return reached.flatMap((state, step) => {
    if (!state.event) return [];
    // A step that ends a set or an inning belongs to the one that it ends.
    const { se_now, inningNum } = sports[gameType].scoreboard(reached[step - 1] ?? state);
    const { re_time = inningNum ? `${inningNum}` : se_now } = sports[gameType].scoreboard(state);
    return [{ step, clock: re_time, ...state.event, score: state.score }];
  });
}

async function hasHost({ db }: Platform, { neutral, competitionId, season, homeId, awayId }: Match): Promise<boolean> {
  if (!neutral) return false;
  const sides = await db.query
    .selectFrom(['competitions', 'teams'])
    .select(['competitions.key as competition', 'teams.key'])
    .where('competitions.id', '=', competitionId)
    .where('teams.id', 'in', [homeId ?? 0, awayId ?? 0])
    .execute();
  return sides.filter(({ competition, key }) => hostsOf(competition, season).includes(key)).length === 1;
}

export async function viewMatchDetail(
  platform: Platform,
  matchCache: MatchCache,
  gameId: number,
  language: Language,
): Promise<MatchDetail> {
  const listing = (await matchCache.read(platform.db, [gameId])).get(gameId);
  if (!listing) throw new Refusal(Code.notFound, text.notFound);
  const nowMs = platform.clock.now();
  const snapshot = listing.at(nowMs);
  const { match } = listing;
  const { seed, forecast, status } = match;
  const opening = openingHistories.get(match) ?? (await historyBeforeKickoff(platform, snapshot));
  openingHistories.set(match, opening);
  return {
    game: viewGame(snapshot, 'all', language),
    nowMs,
    result: match.result,
    firstLeg: match.firstLeg,
    hasHost: await hasHost(platform, match),
    events: eventsOf(snapshot),
    priceHistory: [
      ...opening.map((point) => ({ ...point, atMs: Math.min(point.atMs, match.kickoffMs) })),
      ...simulatedHistory(snapshot),
    ],
    fairness:
      seed === null
        ? null
        : {
            commitment: commitmentOf(seed),
            serverSeed: status === 'finished' ? seed : null,
            forecast: nonNull(forecast),
          },
    voidedMarkets: match.voidedMarkets.map(({ type, line, reason }) => ({ type, line: viewLine(line), reason })),
  };
}
