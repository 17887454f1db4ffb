import { Code } from '#contract/codes.ts';
import type { MatchDetail } from '#contract/sport-games.ts';
import { commitmentOf } from '#rules/fairness.ts';
import { type Language, phrases } from '#rules/language.ts';
import { formatOdds } from '#rules/odds.ts';
import { present } from '#rules/present.ts';
import { priceWinner } from '#rules/sport/offer.ts';
import type { PricedMarket } from '#rules/sport/pricing.ts';
import type { Play } from '#rules/sport/sport.ts';
import { sports } from '#rules/sport/sports/index.ts';
import type { Platform } from '../../platform/platform.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Catalogue } from './catalogue.ts';
import { viewGame, viewLine } from './game-view.ts';
import { type Moment, offerBeforeKickoff } from './moment.ts';

const CHART = { stepsApart: 4, earlierPrices: 20 };

const text = phrases({ notFound: '没有这场赛事，或它已被清理' });

type History = MatchDetail['priceHistory'];

const oddsBySide = (market: PricedMarket | undefined): Record<string, string> =>
  Object.fromEntries(market?.choices.map(({ side, odds }) => [side, formatOdds(odds)]) ?? []);

const chartedOdds = new WeakMap<Play, Record<string, string>>();

function simulatedHistory({ match, reached, settings }: Moment): History {
  const { gameType, kickoffMs, forecast } = match;
  if (gameType === 'FS') return [];
  return reached.flatMap((state, step) => {
    const isCharted = step % CHART.stepsApart === 0 || state.event?.kind === 'goal';
    if (step === 0 || state.over || !isCharted) return [];
    const odds =
      chartedOdds.get(state) ??
      oddsBySide(priceWinner(gameType, present(forecast), settings.marginPercent / 100, state));
    chartedOdds.set(state, odds);
    return [{ atMs: kickoffMs + step * sports[gameType].stepMs, odds }];
  });
}

async function historyBeforeKickoff({ db }: Platform, { match, settings }: Moment): Promise<History> {
  const earlier = await db.query
    .selectFrom('earlierPrices')
    .selectAll()
    .where('matchId', '=', match.id)
    .orderBy('untilMs', 'desc')
    .limit(CHART.earlierPrices + 1)
    .execute();
  const bases = [
    match,
    ...earlier.map(({ forecast, prices }) => ({
      ...match,
      forecast: JSON.parse(forecast ?? 'null'),
      prices: JSON.parse(prices ?? '[]'),
    })),
  ];
  return bases
    .slice(0, CHART.earlierPrices + 1)
    .map((basis, index) => ({
      atMs: earlier[index]?.untilMs ?? match.listedAtMs,
      odds: oddsBySide(offerBeforeKickoff(basis, settings.marginPercent / 100).markets[0]),
    }))
    .reverse();
}

const openingHistories = new WeakMap<Moment['match'], History>();

function eventsOf({ match: { gameType }, reached }: Moment): MatchDetail['events'] {
  if (gameType === 'FS') return [];
  return reached.flatMap((state, step) => {
    if (!state.event) return [];
    // A step that ends a set or an inning belongs to the one that it ends.
    const { se_now, inningNum } = sports[gameType].scoreboard(reached[step - 1] ?? state);
    const { re_time = inningNum ? `${inningNum}` : se_now } = sports[gameType].scoreboard(state);
    return [{ step, clock: re_time, ...state.event, score: state.score }];
  });
}

export async function viewMatchDetail(
  platform: Platform,
  catalogue: Catalogue,
  gameId: number,
  language: Language,
): Promise<MatchDetail> {
  const listing = (await catalogue.read(platform.db, [gameId])).get(gameId);
  if (!listing) throw new Refusal(Code.notFound, text.notFound);
  const nowMs = platform.clock.now();
  const moment = listing.at(nowMs);
  const { match } = listing;
  const { seed, forecast, status } = match;
  const opening = openingHistories.get(match) ?? (await historyBeforeKickoff(platform, moment));
  openingHistories.set(match, opening);
  return {
    game: viewGame(moment, 'all', language),
    nowMs,
    result: match.result,
    events: eventsOf(moment),
    priceHistory: [
      ...opening.map((point) => ({ ...point, atMs: Math.min(point.atMs, match.kickoffMs) })),
      ...simulatedHistory(moment),
    ],
    fairness:
      seed === null
        ? null
        : {
            commitment: commitmentOf(seed),
            serverSeed: status === 'finished' ? seed : null,
            forecast: present(forecast),
          },
    voidedMarkets: match.voidedMarkets.map(({ type, line, reason }) => ({ type, line: viewLine(line), reason })),
  };
}
