import type { pickCalls } from '#contract/league/picks.ts';
import type { questionCalls } from '#contract/league/questions.ts';
import type { standingCalls } from '#contract/league/standings.ts';
import { messages } from '#messages/league/server';
import type { App } from '#server/module.ts';
import type { Context, Handlers } from '#server/platform/http/context.ts';
import { asMember, asOwner, forMembers, readingOf } from './access.ts';
import { calendarFeed, calendarToken, revokeCalendar } from './calendar.ts';
import { readExpectation } from './expectation.ts';
import { exportPicks } from './export.ts';
import { readGrid } from './grid.ts';
import { lockLeagues, memberLeague, notMember, refuseUnlessOwner } from './league.ts';
import { readMissing, readOverview } from './overview.ts';
import { readPicks } from './picks.ts';
import { addQuestion, markQuestion, readQuestions, removeQuestion, saveAnswer } from './questions.ts';
import { openMatches, readSheet } from './sheet.ts';
import { readStory } from './story.ts';
import { readChart, readTable, scoredRounds, withWinners } from './tables.ts';
import { saveTips, withdrawTips } from './tips.ts';

export function pickHandlers(app: App): Handlers<typeof pickCalls> {
  const { db, config } = app;
  const originOf = ({ request }: Context): string => config.publicUrl ?? `${request.protocol}://${request.host}`;
  return {
    'POST /game/api/v1/league/matches': forMembers(app, async (league, reading) => ({
      matches: await openMatches(db, league, reading),
    })),

    'POST /game/api/v1/league/sheet': forMembers(app, (league, reading, { round }) =>
      readSheet(db, league, reading, round),
    ),

    'POST /game/api/v1/league/tip': async ({ member, input: { leagueId, ...tip } }) => {
      await db.transaction((trx) => saveTips(trx, app, member.id, { leagueId, tips: [tip] }));
      return {};
    },

    'POST /game/api/v1/league/tips': async ({ member, input }) => ({
      leagueIds: await db.transaction((trx) => saveTips(trx, app, member.id, input)),
    }),

    'POST /game/api/v1/league/withdrawTips': async ({ member, input }) => {
      await db.transaction((trx) => withdrawTips(trx, app, member.id, input));
      return {};
    },

    'POST /game/api/v1/league/picks': forMembers(app, (league, reading, input) =>
      readPicks(db, league, reading, input),
    ),

    'GET /game/api/v1/league/export': forMembers(app, (league, reading) => exportPicks(db, league, reading)),

    'POST /game/api/v1/league/missing': forMembers(app, (league, reading) => {
      refuseUnlessOwner(league, reading.memberId);
      return readMissing(db, league, reading);
    }),

    'POST /game/api/v1/league/calendar': async (context) => {
      const { member, input, language } = context;
      const token = await db.transaction(async (trx) => {
        await lockLeagues(trx, [input.leagueId]);
        await memberLeague(trx, input.leagueId, member.id);
        return calendarToken(trx, input.leagueId, member.id);
      });
      return {
        url: `${originOf(context)}/game/api/v1/league/calendar.ics?${new URLSearchParams({ token, language })}`,
      };
    },

    'POST /game/api/v1/league/revokeCalendar': async (context) => {
      await asMember(app, context, (trx, league) => revokeCalendar(trx, league.id, context.member.id));
      return {};
    },

    'GET /game/api/v1/league/calendar.ics': (context) =>
      calendarFeed(app, context.input.token, originOf(context), context.input.language ?? context.language),
  };
}

export function standingHandlers(app: App): Handlers<typeof standingCalls> {
  const { db } = app;
  return {
    'POST /game/api/v1/league/overview': async (context) => ({
      leagues: await readOverview(db, readingOf(app, context)),
    }),

    'POST /game/api/v1/league/status': async (context) => {
      const [status] = await readOverview(db, readingOf(app, context), context.input.leagueId);
      if (!status) throw notMember();
      return status;
    },

    'POST /game/api/v1/league/table': forMembers(app, (league, reading, input) =>
      readTable(db, league, reading, input),
    ),

    'POST /game/api/v1/league/grid': forMembers(app, (league, reading, input) => readGrid(db, league, reading, input)),

    'POST /game/api/v1/league/rounds': forMembers(app, async (league, reading) => ({
      rounds: await withWinners(db, league, await scoredRounds(db, league, reading), reading.language),
    })),

    'POST /game/api/v1/league/story': forMembers(app, (league, reading, { round }) =>
      readStory(db, league, reading, round),
    ),

    'POST /game/api/v1/league/chart': forMembers(app, async (league, reading) => ({
      series: await readChart(db, league, reading),
    })),

    'POST /game/api/v1/league/expectation': forMembers(app, (league) => readExpectation(db, league.id)),
  };
}

export function questionHandlers(app: App): Handlers<typeof questionCalls> {
  const { db, clock } = app;
  return {
    'POST /game/api/v1/league/questions': forMembers(app, async (league, reading) => ({
      questions: await readQuestions(db, league, reading),
    })),

    'POST /game/api/v1/league/answer': async ({ member, input }) => {
      await db.transaction(async (trx) =>
        saveAnswer(trx, await memberLeague(trx, input.leagueId, member.id), member.id, input, clock.now()),
      );
      return {};
    },

    'POST /game/api/v1/league/addQuestion': async (context) => ({
      questionId: await asOwner(app, context, (trx, league) => addQuestion(trx, league, context.input, clock.now())),
    }),

    'POST /game/api/v1/league/removeQuestion': async (context) => {
      await asOwner(app, context, (trx, league) => removeQuestion(trx, league, context.input.questionId, clock.now()));
      return {};
    },

    'POST /game/api/v1/league/markQuestion': async (context) => {
      const logged = { action: 'league.mark', summary: messages.log.marked };
      await asOwner(app, context, (trx, league) => markQuestion(trx, league, context.input, clock.now()), logged);
      return {};
    },
  };
}
