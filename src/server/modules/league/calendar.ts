import ical, { ICalAlarmType, ICalEventStatus } from 'ical-generator';
import { Code } from '#contract/core/codes.ts';
import { siteSettings } from '#contract/site/settings.ts';
import { messages } from '#messages/league/server';
import { HOUR_MS, SECOND_MS } from '#rules/core/duration.ts';
import type { Language } from '#rules/core/language.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { roundName } from '#rules/import/rounds.ts';
import type { Trx } from '#server/db/transaction.ts';
import { viewNames } from '#server/modules/sport/matches/game-view.ts';
import { readMatches } from '#server/modules/sport/matches/match.ts';
import { RawReply } from '#server/platform/http/context.ts';
import type { Platform } from '#server/platform/platform.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { membersOnBreak } from '#server/shared/breaks.ts';
import { PRINTABLE, randomText } from '#server/shared/random-codes.ts';
import { type Fixture, isDue, readSchedule, resultOf } from './fixtures.ts';
import { readLeague } from './league.ts';
import { pickedBy } from './pick-rows.ts';

const MATCH_MS = 2 * HOUR_MS;
const ALARM_MS = 3 * HOUR_MS;
/** Every member's calendar asks each hour, and a league may cover all of a site's competitions. */
const MAX_EVENTS = 1000;
const PAST_EVENTS = 200;

const text = messages.calendar;

const statuses = {
  scheduled: ICalEventStatus.CONFIRMED,
  finished: ICalEventStatus.CONFIRMED,
  postponed: ICalEventStatus.TENTATIVE,
  void: ICalEventStatus.CANCELLED,
};

const ownCalendar = (leagueId: number, memberId: number) => ({ leagueId, memberId });

/** The same token until it is revoked. It has 160 bits, and shows only the fixtures and which of them lack a pick. */
export async function calendarToken(trx: Trx, leagueId: number, memberId: number): Promise<string> {
  const kept = await trx.query
    .selectFrom('leagueCalendars')
    .select('token')
    .where((eb) => eb.and(ownCalendar(leagueId, memberId)))
    .executeTakeFirst();
  if (kept) return kept.token;
  const token = randomText(PRINTABLE, 32);
  await trx.insertRows('leagueCalendars', [{ leagueId, memberId, token }]);
  return token;
}

export async function revokeCalendar({ query }: Trx, leagueId: number, memberId: number): Promise<void> {
  await query
    .deleteFrom('leagueCalendars')
    .where((eb) => eb.and(ownCalendar(leagueId, memberId)))
    .execute();
}

/** Of a schedule that is too long, the latest matches and those that come next. */
function nearest(fixtures: readonly Fixture[], nowMs: number): Fixture[] {
  const started = fixtures.filter(({ kickoffMs }) => kickoffMs <= nowMs).length;
  return fixtures.slice(0, Math.max(0, started - PAST_EVENTS) + MAX_EVENTS).slice(-MAX_EVENTS);
}

/** An alarm is a reminder, so only an open match without a pick has one, and none has during a break. */
export async function calendarFeed(
  { db, clock, settings }: Platform,
  token: string,
  origin: string,
  language: Language,
): Promise<RawReply> {
  const { leagueId, memberId } = await db.query
    .selectFrom('leagueCalendars')
    .selectAll()
    .where('token', '=', token)
    .executeTakeFirstOrThrow(() => new Refusal(Code.notFound));
  const nowMs = clock.now();
  const league = await readLeague(db, leagueId);
  const schedule = await readSchedule(db, league, nowMs);
  const fixtures = nearest(
    schedule.filter(({ seed, outright }) => seed === null && outright === null),
    nowMs,
  );
  const matches = await readMatches(
    db,
    fixtures.map(({ id }) => id),
  );
  const picked = await pickedBy(db, league, memberId, fixtures);
  const isResting = (await membersOnBreak(db, [memberId], nowMs)).has(memberId);

  const calendar = ical({
    name: `${league.name} · ${settings.get(siteSettings).title}`,
    prodId: { company: 'Chouma', product: 'league', language },
    ttl: HOUR_MS / SECOND_MS,
  });
  for (const fixture of fixtures) {
    const match = nonNull(matches.get(fixture.id));
    const { team_h, team_c, league: competition } = viewNames(match, language);
    const round = roundName(fixture.round)[language];
    const sides = `${team_h} ${resultOf(fixture)?.join('-') ?? 'vs'} ${team_c}`;
    const hasAlarm = isDue(league, fixture, nowMs) && !picked.has(fixture.id) && !isResting;
    const event = calendar.createEvent({
      id: `league-${leagueId}-match-${fixture.id}@${new URL(origin).hostname}`,
      sequence: fixture.version,
      stamp: new Date(nowMs),
      ...(match.dateOnly
        ? { allDay: true, start: new Date(match.dateOnly) }
        : { start: new Date(fixture.kickoffMs), end: new Date(fixture.kickoffMs + MATCH_MS) }),
      summary: sides,
      description: text.description({ league: league.name, round: `${competition} ${round}`.trim() })[language],
      url: `${origin}/league/${leagueId}?tab=matches`,
      status: statuses[fixture.status],
    });
    if (hasAlarm)
      event.createAlarm({
        type: ICalAlarmType.display,
        trigger: ALARM_MS / SECOND_MS,
        description: text.alarm({ match: sides })[language],
      });
  }
  return new RawReply(calendar.toString(), {
    'content-type': 'text/calendar; charset=utf-8',
    'cache-control': 'private, no-store',
  });
}
