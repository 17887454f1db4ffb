import { Code } from '#contract/core/codes.ts';
import type { fixturesCalls } from '#contract/sport/import.ts';
import { unique } from '#rules/core/collections.ts';
import { type Language, verbatim } from '#rules/core/language.ts';
import { parseStored } from '#rules/core/text.ts';
import type { App, Module } from '#server/module.ts';
import { once } from '#server/platform/http/once.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { answerHeldRow } from './answer.ts';
import { readHeldRows, viewHeldRow } from './held-rows.ts';
import { adoptKnownNames } from './known-names.ts';
import { ReadySubscriptions } from './ready.ts';
import {
  type Address,
  allSubscriptions,
  poll,
  pollingJob,
  subscribe,
  unsubscribe,
  viewSubscription,
} from './subscriptions.ts';
import { Uploads } from './upload.ts';

export function createModule(app: App): Module<typeof fixturesCalls> {
  const { db, clock, events } = app;
  const uploads = new Uploads(app);
  const ready = new ReadySubscriptions(app);

  async function subscribeTo(
    hostId: number,
    url: string,
    language: Language,
    given: { [Key in keyof Address]?: Address[Key] | undefined } = {},
  ) {
    const { timeZone = null, competition = null, gameType = null, token = null } = given;
    const { outcome, competitionIds } = await subscribe(app, hostId, { url, timeZone, competition, gameType, token });
    await events.catchUp();
    return { outcome: outcome[language], competitionIds };
  }

  return {
    start: () => adoptKnownNames(db),
    jobs: [pollingJob(app)],
    handlers: {
      'POST /host/api/v1/fixtures/preview': (context) => uploads.take(context, 'preview'),

      'POST /host/api/v1/fixtures/import': async (context) => {
        const report = await uploads.take(context, 'import');
        await events.catchUp();
        return report;
      },

      'POST /host/api/v1/fixtures/progress': async ({ member }) => ({ progress: uploads.progressOf(member.id) }),

      'POST /host/api/v1/fixtures/held': async ({ language }) => ({
        rows: (await readHeldRows(db)).map((row) => viewHeldRow(row, language)),
      }),

      'POST /host/api/v1/fixtures/answer': async (context) => {
        await answerHeldRow(app, context);
        await events.catchUp();
        return {};
      },

      'POST /host/api/v1/fixtures/subscriptions': async ({ language }) => ({
        subscriptions: (await allSubscriptions(db).execute()).map((row) => viewSubscription(row, language)),
      }),

      'POST /host/api/v1/fixtures/subscribe': ({ input, member, language }) =>
        subscribeTo(member.id, new URL(input.url.replace(/^webcal:/i, 'https:')).href, language, input),

      'POST /host/api/v1/fixtures/ready': ({ language }) => ready.list(language),

      'POST /host/api/v1/fixtures/checkReady': ({ input, language }) => ready.check(input.key, language),

      'POST /host/api/v1/fixtures/subscribeReady': async ({ input, member, language }) => {
        const { problem } = await ready.check(input.key, language);
        if (problem) throw new Refusal(Code.warning, verbatim(problem));
        const { outcome, competitionIds } = await subscribeTo(member.id, ready.urlOf(input.key), language);
        const { id, name } = await db.query
          .selectFrom('competitions')
          .select(['id', 'name'])
          .where(db.oneOf('id', competitionIds))
          .executeTakeFirstOrThrow(() => new Refusal(Code.notFound));
        return { outcome, competitionId: id, name: parseStored(name)[language] };
      },

      'POST /host/api/v1/fixtures/poll': async ({ input }) => {
        const found = allSubscriptions(db).where('id', '=', input.id);
        await poll(app, await found.executeTakeFirstOrThrow(() => new Refusal(Code.notFound)));
        await events.catchUp();
        return {};
      },

      'POST /host/api/v1/fixtures/unsubscribe': (context) =>
        once(app, context, async (trx) => {
          await unsubscribe(trx, context.member.id, context.input.id, clock.now());
          return {};
        }),

      'GET /game/api/v1/sport/sources': async () => {
        const stored = await db.query.selectFrom('matchSources').select('format').distinct().execute();
        const polled = await db.query.selectFrom('subscriptions').select('format').execute();
        return { formats: unique([...stored, ...polled].flatMap(({ format }) => format ?? [])) };
      },
    },
  };
}
