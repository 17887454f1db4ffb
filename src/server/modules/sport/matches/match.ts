import { indexBy } from '#rules/core/collections.ts';
import type { Text } from '#rules/core/language.ts';
import { parseStored } from '#rules/core/text.ts';
import type { JudgedMatch } from '#rules/sport/judge.ts';
import type { Outright } from '#rules/sport/outright.ts';
import { entryOf } from '#rules/sport/ratings/model.ts';
import type { Score } from '#rules/sport/result.ts';
import type { Forecast } from '#rules/sport/sport.ts';
import type { SuppliedMarket } from '#rules/sport/supplied-prices.ts';
import { slotName } from '#rules/tournament/slots.ts';
import type { Reader } from '#server/db/reader.ts';
import { type MatchRow, PRICE_NOTICE_MS } from './change-plan.ts';

type Judged = Omit<JudgedMatch, 'earlyResultAtMs' | 'stage' | 'leg' | 'firstLeg'>;
type Parsed = keyof Judged | 'forecast' | 'prices' | 'firstLeg';
type Replaced = Exclude<Parsed, 'gameType' | 'kickoffMs'> | 'competition' | 'home' | 'away';

/** A match's row with its JSON read and its names joined. It holds the seed, so it never goes out whole. */
export interface Match extends Omit<MatchRow, Parsed>, Judged {
  readonly firstLeg: Score | null;
  readonly timeKnown: boolean;
  readonly forecast: Forecast | null;
  readonly prices: readonly SuppliedMarket[];
  readonly competition: Text;
  /** The team's name, or its slot's while `homeId` is null. Null for a champion market. */
  readonly home: Text | null;
  readonly away: Text | null;
}

const parse = <T>(json: string | null): T | null => JSON.parse(json ?? 'null');

export async function readMatches(reader: Reader, ids: readonly number[]): Promise<Map<number, Match>> {
  if (ids.length === 0) return new Map();
  const rows = await reader.query
    .selectFrom('matches')
    .innerJoin('competitions', 'competitions.id', 'matches.competitionId')
    .leftJoin('teams as home', 'home.id', 'matches.homeId')
    .leftJoin('teams as away', 'away.id', 'matches.awayId')
    .selectAll('matches')
    .select(['competitions.name as competition', 'home.name as home', 'away.name as away'])
    .where(reader.oneOf('matches.id', ids))
    .execute();
  // A board names the same few competitions and teams again and again.
  const names = new Map<string, Text>();
  const nameOf = (stored: string): Text => entryOf(names, stored, () => parseStored(stored));
  const sideName = (team: string | null, slot: string | null): Text | null =>
    team === null ? (slot === null ? null : slotName(slot)) : nameOf(team);
  const matches = rows.map((row): Match => {
    // Moving the kick-off forward must not cut short the hour for which supplied prices are public.
    const hadNotice = row.kickoffMs - (row.pricesAtMs ?? 0) >= PRICE_NOTICE_MS;
    // A copy of so wide a row is slow to make, so its JSON columns are replaced in place.
    return Object.assign(row as Omit<typeof row, Replaced>, {
      result: JSON.parse(row.result),
      voidedMarkets: JSON.parse(row.voidedMarkets),
      outright: row.outright === null ? null : parseStored<Outright>(row.outright),
      forecast: parse<Forecast>(row.forecast),
      prices: (hadNotice && parse<SuppliedMarket[]>(row.prices)) || [],
      competition: nameOf(row.competition),
      home: sideName(row.home, row.homeSlot),
      away: sideName(row.away, row.awaySlot),
      firstLeg: parse<Score>(row.firstLeg),
      timeKnown: row.dateOnly === null,
    });
  });
  return indexBy(matches, ({ id }) => id);
}
