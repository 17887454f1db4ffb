import { siteSettings } from '#contract/site/settings.ts';
import { messages } from '#messages/league/server';
import { indexBy } from '#rules/core/collections.ts';
import { HOUR_MS, MINUTE_MS } from '#rules/core/duration.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { joinTexts } from '#rules/core/text.ts';
import type { Reader } from '#server/db/reader.ts';
import type { Trx } from '#server/db/transaction.ts';
import type { App } from '#server/module.ts';
import { mailMember } from '#server/modules/identity/mail.ts';
import type { Job } from '#server/platform/jobs/jobs.ts';
import { attempt, notSetAside } from '#server/platform/jobs/set-aside.ts';
import { membersOnBreak, minuteOf } from '#server/shared/breaks.ts';
import { sendLetters, type Words } from '#server/shared/letters.ts';
import { coverageProblem, fixtureColumns, inLeagueRounds, isDue, readSchedule } from './fixtures.ts';
import { type League, leagueOf, lockLeagues } from './league.ts';
import { missingFrom } from './overview.ts';
import { roundKeyOf, roundsOf } from './rounds.ts';

const WORK = 'league reminders';
/** Half a day, so that a match in the small hours is announced the afternoon before. */
const LEAD_MS = 12 * HOUR_MS;

const text = messages.letters;

interface Reminder extends Words {
  readonly memberId: number;
  readonly byMail: boolean;
}

async function unreminded({ query, oneOf }: Reader, leagueId: number, rounds: readonly string[]): Promise<string[]> {
  if (rounds.length === 0) return [];
  const sent = await query
    .selectFrom('leagueReminders')
    .select('round')
    .where('leagueId', '=', leagueId)
    .where(oneOf('round', rounds))
    .execute();
  return rounds.filter((round) => !sent.some((row) => row.round === round));
}

/** Sends the letters, and returns them so that the mail can follow the commit. */
async function remind(trx: Trx, app: App, league: League, keys: readonly string[]): Promise<Reminder[]> {
  await lockLeagues(trx, [league.id]);
  const [nowMs, zone] = [app.clock.now(), app.settings.get(siteSettings).timeZone];
  const due = await unreminded(trx, league.id, keys);
  const open = (await readSchedule(trx, league, nowMs, nowMs)).filter(
    (fixture) => fixture.seed === null && isDue(league, fixture, nowMs) && due.includes(roundKeyOf(fixture, zone)),
  );
  await trx.insertRows(
    'leagueReminders',
    due.map((round) => ({ leagueId: league.id, round })),
  );
  const willing = (await missingFrom(trx, league, open)).filter(({ reminders }) => reminders !== 'none');
  const resting = await membersOnBreak(
    trx,
    willing.map(({ memberId }) => memberId),
    nowMs,
  );
  const names = (await roundsOf(trx, league, open, { nowMs, zone })).map(({ name }) => name);
  const reminders = willing
    .filter(({ memberId }) => !resting.has(memberId))
    .map(({ memberId, reminders: choice, unpicked }) => ({
      memberId,
      byMail: choice === 'mail',
      title: text.reminderTitle({ league: league.name, count: unpicked }),
      body: text.reminderBody({ round: joinTexts(names, ' · '), time: minuteOf(app, nonNull(open[0]).kickoffMs) }),
      path: `/league/${league.id}?tab=matches`,
    }));
  await sendLetters(
    trx,
    reminders.map(({ byMail: _, ...letter }) => ({ ...letter, category: 'match' })),
    nowMs,
  );
  return reminders;
}

async function mail(app: App, { memberId, title, body, path }: Reminder): Promise<void> {
  const link = app.config.publicUrl ? [`${app.config.publicUrl}${path}`] : [];
  // The letter has gone, and a second attempt could send the mail twice.
  await mailMember(app, memberId, { subject: title, body: joinTexts([body, ...link, text.mailFooter], '\n\n') }).catch(
    (err) => app.log.warn({ err }, 'a reminder was not mailed'),
  );
}

/** One reminder for each round of real matches, to the members who still owe it picks. */
export function reminderJob(app: App): Job {
  const { db, clock, settings } = app;
  return {
    name: WORK,
    everyMs: MINUTE_MS,
    async run(signal) {
      const [nowMs, zone] = [clock.now(), settings.get(siteSettings).timeZone];
      const kickingOff = await db.query
        .selectFrom('matches')
        .select(fixtureColumns)
        .where('status', '=', 'scheduled')
        .where('kickoffMs', '>', nowMs)
        .where('kickoffMs', '<=', nowMs + LEAD_MS)
        .where('seed', 'is', null)
        .execute();
      if (kickingOff.length === 0) return;
      const soon = await inLeagueRounds(db, kickingOff);
      const rows = await db.query
        .selectFrom('leagues')
        .selectAll()
        .where('endMs', '>', nowMs)
        .where('startMs', '<=', nowMs + LEAD_MS)
        .where(notSetAside(WORK, 'leagues.id', nowMs))
        .execute();
      for (const row of rows) {
        if (signal.aborted) return;
        await attempt(app, WORK, row.id, async () => {
          const league = leagueOf(row);
          const open = soon.filter((fixture) => !coverageProblem(league, fixture) && isDue(league, fixture, nowMs));
          const due = await unreminded(db, league.id, [
            ...indexBy(open, (fixture) => roundKeyOf(fixture, zone)).keys(),
          ]);
          if (due.length === 0) return;
          const sent = await db.transaction((trx) => remind(trx, app, league, due));
          for (const reminder of sent) if (reminder.byMail && !signal.aborted) await mail(app, reminder);
        });
      }
    },
  };
}
