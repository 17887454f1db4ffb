import type { Selectable } from 'kysely';
import { Code } from '#contract/core/codes.ts';
import type { Subscription as SubscriptionView } from '#contract/sport/import.ts';
import { messages } from '#messages/sport/import-server';
import { dayOf } from '#rules/core/calendar.ts';
import { groupBy } from '#rules/core/collections.ts';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '#rules/core/duration.ts';
import type { Language, Text } from '#rules/core/language.ts';
import { parseStored } from '#rules/core/text.ts';
import { OVERDUE_MS, pollDelayMs } from '#rules/import/polling.ts';
import { nextSeasonOf } from '#rules/import/ready-sources.ts';
import type { Reader } from '#server/db/reader.ts';
import type { Tables } from '#server/db/schema.ts';
import type { Trx } from '#server/db/transaction.ts';
import type { Job } from '#server/platform/jobs/jobs.ts';
import { attempt, notSetAside } from '#server/platform/jobs/set-aside.ts';
import type { Platform } from '#server/platform/platform.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { logHostActions } from '#server/shared/host-log.ts';
import { fetchFeed } from './fetch-feed.ts';
import { checkFixtures, publicName, runImport } from './importer.ts';
import { describeTally } from './tally.ts';

const MAX_SUBSCRIPTIONS = 50;
const RETRY_MS = 30 * MINUTE_MS;
/** After this, a match with no result is void. */
const LAST_RESULT_MS = 30 * DAY_MS;
const JOB_MS = 30 * SECOND_MS;
/** Eight a minute, under the ten that football-data.org's free plan allows. */
const POLLS_A_SITE_A_RUN = 4;
const POLL_WORK = 'poll subscription';

type Subscription = Selectable<Tables['subscriptions']>;
export type Address = Pick<Subscription, 'url' | 'timeZone' | 'competition' | 'gameType' | 'token'>;
type Columns = Partial<Subscription> & Pick<Subscription, 'succeeded' | 'outcome'>;

interface Outcome {
  readonly columns: Columns;
  /** Set by a failure: the least time to wait. */
  readonly retryAfterMs?: number | undefined;
}

const text = messages.subscriptions;

const failure = (problem: Text, retryAfterMs = 0): Outcome => ({
  columns: { succeeded: 0, outcome: JSON.stringify(problem) },
  retryAfterMs,
});

const siteOf = (url: string): Text | string => publicName(new URL(url).hostname);

/** fixturedownload's feeds name their competition only in their address, as in `/feed/json/epl-2026`. */
function competitionIn(url: string): string | undefined {
  const [, slug, year] = /\/feed\/json\/([a-z][a-z\d-]{1,60})-(20\d\d)(?:\/|$)/.exec(url) ?? [];
  return slug && year && slug.replaceAll('-', ' ').replace(/\b\w/g, (letter) => letter.toUpperCase());
}

/** Fetches an address and imports every row that it can. */
async function importAddress(
  platform: Platform,
  address: Address,
  since?: Subscription,
  signal?: AbortSignal,
): Promise<Outcome> {
  const { url, token } = address;
  const given = { timeZone: address.timeZone ?? undefined, gameType: address.gameType ?? undefined };
  const feed = await fetchFeed(platform.config, { url, token, since, options: given, signal });
  if (feed.kind === 'failed') return failure(feed.problem, feed.retryAfterMs);
  if (feed.kind === 'unchanged') return { columns: { succeeded: 1, outcome: JSON.stringify(messages.tally.nothing) } };

  const { format, fixtures } = feed;
  const competition = address.competition ?? (format === 'fixtureDownload' ? competitionIn(url) : undefined);
  const origin = { source: 'imported', hostId: null, isSubscription: true } as const;
  const checked = await checkFixtures(
    platform,
    { fixtures, options: { ...given, competition }, origin, url },
    feed.problems,
  );
  const { problems, tally, plan, competitionIds } = await runImport(
    platform,
    checked,
    messages.log.subscription({ site: siteOf(url) }),
  );
  const error = problems.listed.find(({ isError }) => isError);
  if (error) return failure(error.text);
  // A row that was put off must come again, even if the source does not change.
  const isWhole = !plan.steps.some(({ isPutOff }) => isPutOff);
  return {
    columns: {
      succeeded: 1,
      outcome: JSON.stringify(describeTally(tally)),
      format,
      etag: isWhole ? feed.etag : null,
      lastModified: isWhole ? feed.lastModified : null,
      readAtMs: platform.clock.now(),
      competitionIds: JSON.stringify(competitionIds),
      warnings: JSON.stringify(problems.listed.map((problem) => problem.text)),
      warningCount: problems.warningCount,
    },
  };
}

async function openKickoffs({ query, oneOf }: Reader, competitionIds: string, nowMs: number): Promise<number[]> {
  const rows = await query
    .selectFrom('matches')
    .select('kickoffMs')
    .distinct()
    .where(oneOf('competitionId', JSON.parse(competitionIds) as number[]))
    .where('status', '=', 'scheduled')
    .where('outright', 'is', null)
    .where('kickoffMs', '>', nowMs - OVERDUE_MS)
    .where('kickoffMs', '<', nowMs + DAY_MS)
    .execute();
  return rows.map(({ kickoffMs }) => kickoffMs);
}

async function withSchedule({ db, clock }: Platform, { columns, retryAfterMs }: Outcome, earlierIds = '[]') {
  const nowMs = clock.now();
  const usualMs = pollDelayMs(await openKickoffs(db, columns.competitionIds ?? earlierIds, nowMs), nowMs);
  const delayMs = retryAfterMs === undefined ? usualMs : Math.max(retryAfterMs, Math.min(usualMs, RETRY_MS));
  return { ...columns, checkedAtMs: nowMs, dueMs: nowMs + delayMs };
}

export const allSubscriptions = ({ query }: Reader) => query.selectFrom('subscriptions').selectAll().orderBy('id');

/** Imports an address, and polls it from now on. Subscribing again keeps the token unless a new one is given. */
export async function subscribe(
  platform: Platform,
  hostId: number,
  given: Address,
): Promise<{ outcome: Text; competitionIds: number[] }> {
  const { db, clock, config } = platform;
  const all = await allSubscriptions(db).execute();
  const earlier = all.find(({ url }) => url === given.url);
  if (!earlier && all.length >= MAX_SUBSCRIPTIONS)
    throw new Refusal(Code.warning, text.tooMany({ maxSubscriptions: MAX_SUBSCRIPTIONS }));
  if (given.token && !given.url.startsWith('https:') && !config.allowPrivateSubscriptions)
    throw new Refusal(Code.invalidParameter, text.tokenNeedsHttps, { field: 'token' });
  const address = { ...given, token: given.token ?? earlier?.token ?? null };
  const columns = await withSchedule(platform, await importAddress(platform, address));
  const outcome = parseStored(columns.outcome);
  if (!columns.succeeded) throw new Refusal(Code.warning, outcome, { field: 'url' });

  await db.transaction(async (trx) => {
    await trx.upsertRows('subscriptions', ['url'], [{ ...address, ...columns } as Omit<Subscription, 'id'>]);
    const summary = messages.log.subscribed({ site: siteOf(address.url) });
    await logHostActions(trx, [{ hostId, action: 'fixtures.subscribe', summary, isPublic: true }], clock.now());
  });
  return { outcome, competitionIds: JSON.parse(columns.competitionIds ?? '[]') };
}

async function forgetAddress(trx: Trx, url: string): Promise<void> {
  await trx.query.deleteFrom('heldRows').where('url', '=', url).execute();
  await trx.query.deleteFrom('fixtureLists').where('source', '=', url).execute();
}

export async function unsubscribe(trx: Trx, hostId: number, id: number, nowMs: number): Promise<void> {
  const { url } = await trx.query
    .deleteFrom('subscriptions')
    .where('id', '=', id)
    .returning('url')
    .executeTakeFirstOrThrow(() => new Refusal(Code.notFound));
  await forgetAddress(trx, url);
  const summary = messages.log.unsubscribed({ site: siteOf(url) });
  await logHostActions(trx, [{ hostId, action: 'fixtures.unsubscribe', summary, isPublic: true }], nowMs);
}

/** The next season's address for a ready subscription whose season is over, unless the host has it already. */
async function nextSeasonUrl(
  { db, clock, config }: Platform,
  { url, competitionIds }: Subscription,
): Promise<string | undefined> {
  const base = new URL(`${config.openfootballUrl.replace(/\/$/, '')}/`).href;
  const path = url.startsWith(base) && nextSeasonOf(url.slice(base.length), dayOf(clock.now(), 'UTC'));
  if (!path) return undefined;
  const waiting = await db.query
    .selectFrom('matches')
    .select('id')
    .where(db.oneOf('competitionId', JSON.parse(competitionIds) as number[]))
    .where('status', '=', 'scheduled')
    .where('outright', 'is', null)
    .where('kickoffMs', '>', clock.now() - LAST_RESULT_MS)
    .executeTakeFirst();
  const taken = await allSubscriptions(db)
    .where('url', '=', base + path)
    .executeTakeFirst();
  return waiting || taken ? undefined : base + path;
}

/** Moves a subscription on to the next season once that is published. Returns whether it did. */
async function rollOver(platform: Platform, subscription: Subscription, signal?: AbortSignal): Promise<boolean> {
  const url = await nextSeasonUrl(platform, subscription);
  if (!url) return false;
  const outcome = await importAddress(platform, { ...subscription, url }, undefined, signal);
  if (!outcome.columns.succeeded) return false;
  const columns = await withSchedule(platform, outcome);
  await platform.db.transaction(async (trx) => {
    await forgetAddress(trx, subscription.url);
    await trx.updateRows('subscriptions', ['id'], [{ ...columns, url, id: subscription.id }]);
  });
  return true;
}

/** `signal` is the job's. The host's own request reads the source whole, as the job does once a day. */
export async function poll(platform: Platform, subscription: Subscription, signal?: AbortSignal): Promise<void> {
  if (await rollOver(platform, subscription, signal)) return;
  const isConditional = signal && platform.clock.now() - subscription.readAtMs < DAY_MS;
  const outcome = await importAddress(platform, subscription, isConditional ? subscription : undefined, signal);
  if (signal?.aborted) return;
  const columns = await withSchedule(platform, outcome, subscription.competitionIds);
  await platform.db.transaction((trx) =>
    trx.updateRows('subscriptions', ['id'], [{ ...columns, id: subscription.id }]),
  );
}

export const pollingJob = (platform: Platform): Job => ({
  name: 'poll subscriptions',
  everyMs: JOB_MS,
  async run(signal) {
    const nowMs = platform.clock.now();
    const due = await platform.db.query
      .selectFrom('subscriptions')
      .selectAll()
      // One that was last checked in the future was scheduled by a clock that has since been put right.
      .where((eb) => eb.or([eb('dueMs', '<=', nowMs), eb('checkedAtMs', '>', nowMs)]))
      .where(notSetAside(POLL_WORK, 'subscriptions.id', nowMs))
      .orderBy('dueMs')
      .execute();
    for (const ofOneSite of groupBy(due, ({ url }) => new URL(url).host).values())
      for (const subscription of ofOneSite.slice(0, POLLS_A_SITE_A_RUN))
        if (!signal.aborted)
          await attempt(platform, POLL_WORK, subscription.id, () => poll(platform, subscription, signal));
  },
});

export function viewSubscription(row: Subscription, language: Language): SubscriptionView {
  const { id, timeZone, competition, format, checkedAtMs, dueMs, warningCount } = row;
  return {
    id,
    // TheSportsDB's first version has the host's key in the path.
    url: row.url.replace(/(\/api\/v1\/json\/)[^/]+/, '$1…'),
    timeZone,
    competition,
    format,
    hasToken: row.token !== null,
    checkedAtMs,
    dueMs,
    succeeded: row.succeeded === 1,
    outcome: parseStored(row.outcome)[language],
    warnings: parseStored<Text[]>(row.warnings).map((warning) => warning[language]),
    warningCount,
  };
}
