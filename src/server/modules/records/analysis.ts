import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ReplyOf } from '#contract/calls.ts';
import { DAY_MS } from '#rules/core/duration.ts';
import type { Language } from '#rules/core/language.ts';
import { formatFen } from '#rules/core/money.ts';
import { type Gamble, type LuckPoint, luckCurve, ticketVariance, verdictOf } from '#rules/records/luck.ts';
import { isSportVenue } from '#rules/wallet/venues.ts';

import type { Reader } from '#server/db/reader.ts';
import { casinoVariance } from '#server/modules/casino/variance.ts';
import { decidedSince, playStartMs } from '#server/modules/protection/my-play.ts';
import { ticketOf } from '#server/modules/sport/settlement/settle-tickets.ts';
import type { Platform } from '#server/platform/platform.ts';
import { SportBreakdowns } from './sport-breakdowns.ts';

const PAGE_SIZE = 2000;
/** One evening's play says little about a year. */
const SHORTEST_PACE_MS = 7 * DAY_MS;

/** Oldest first, a page at a time, so that a long history holds up no other call. */
async function* decidedPages(reader: Reader, memberId: number, fromMs: number) {
  for (let after = { placedAtMs: fromMs, id: 0 }; ; await nextTurn()) {
    const { placedAtMs, id } = after;
    const page = await decidedSince(reader, memberId, placedAtMs)
      .select(['id', 'placedAtMs', 'venue', 'game', 'riskFen', 'returnFen', 'expectedLossMilliFen', 'detail'])
      .where((eb) => eb.or([eb('placedAtMs', '>', placedAtMs), eb('id', '>', id)]))
      .orderBy('placedAtMs')
      .orderBy('id')
      .limit(PAGE_SIZE)
      .execute();
    const last = page.at(-1);
    if (!last) return;
    yield page;
    after = last;
  }
}

const money = (fen: number): string => formatFen(Math.round(fen) + 0);

export async function analysePlay(
  platform: Platform,
  memberId: number,
  dayCount: number,
  language: Language,
): Promise<ReplyOf<'POST /game/api/v1/record/playAnalysis'>> {
  const { db, clock } = platform;
  const gambles: Gamble[] = [];
  const sport = new SportBreakdowns();
  let firstMs = clock.now();
  for await (const page of decidedPages(db, memberId, playStartMs(platform, dayCount))) {
    for (const wager of page) {
      const { riskFen, returnFen } = wager;
      const meanFen = riskFen - wager.expectedLossMilliFen / 1000;
      const ticket = isSportVenue(wager.venue) ? ticketOf(wager) : undefined;
      const variance = ticket ? ticketVariance(ticket, riskFen, meanFen) : casinoVariance(wager);
      gambles.push({ riskFen, returnFen, meanFen, variance });
      if (ticket) sport.add(wager, ticket);
      firstMs = Math.min(firstMs, wager.placedAtMs);
    }
  }

  const curve: LuckPoint[] = [];
  for (const point of luckCurve(gambles)) {
    curve.push(point);
    await nextTurn();
  }
  const last = curve.at(-1);
  return {
    curve: curve.map(({ bets, net, expected, low, high }) => ({
      bets,
      net: money(net),
      expected: money(expected),
      low: money(low),
      high: money(high),
    })),
    verdict: last ? verdictOf(last) : 'within',
    yearlyCost: money((-(last?.expected ?? 0) * 365 * DAY_MS) / Math.max(SHORTEST_PACE_MS, clock.now() - firstMs)),
    ...(await sport.view(db, language)),
  };
}
