import type { sportCalls } from '#contract/sport.ts';
import type { App, Module } from '../../module.ts';
import { betHandler } from './betting.ts';
import { Boards } from './boards.ts';
import { cashOut } from './cash-out.ts';
import { Catalogue } from './catalogue.ts';
import { confirmDue } from './confirming.ts';
import { listCompetitions, listResults, readMenu, readTable } from './listings.ts';
import { viewMatchDetail } from './match-detail.ts';
import { listTickets } from './my-tickets.ts';
import { boardPushes, matchPushes, pushTickets } from './pushes.ts';
import { viewSelections } from './selections.ts';
import { settleDue } from './settler.ts';
import { playDue } from './simulated/play.ts';
import { scheduleJob } from './simulated/schedule.ts';

const TICK_MS = 500;

export function createModule(app: App): Module<typeof sportCalls> {
  const catalogue = new Catalogue(app.settings);
  const boards = new Boards(app, catalogue);
  app.events.on('settingsChanged', () => boards.clear());
  app.events.on('matchChanged', () => boards.clear());
  app.events.on('matchResulted', (results) => {
    for (const { matchId } of results) catalogue.forget(matchId);
  });
  pushTickets(app);

  return {
    handlers: {
      'GET /game/api/v1/sport/board': ({ input, language }) => boards.reply(input, language),
      'GET /game/api/v1/sport/menu': ({ language }) => readMenu(app, language),
      'POST /game/api/v1/sport/selections': async ({ input, language }) => ({
        selections: await viewSelections(app, catalogue, input.selectionIds, language),
      }),
      'POST /game/api/v1/video/hotLive/matchDetail': ({ input, language }) =>
        viewMatchDetail(app, catalogue, input.gameId, language),
      'POST /game/api/v1/sport/bet': betHandler(app, catalogue),
      'POST /game/api/v1/sport/tickets': (context) => listTickets(app, catalogue, context),
      'POST /game/api/v1/sport/cashOut': (context) => cashOut(app, catalogue, context),
      'GET /game/api/v1/sport/results': ({ input, language }) => listResults(app, input, language),
      'GET /game/api/v1/sport/competitions': ({ language }) => listCompetitions(app, language),
      'GET /game/api/v1/sport/table': ({ input, language }) => readTable(app, input, language),
    },
    jobs: [
      scheduleJob(app),
      { name: 'confirm in-play tickets', everyMs: TICK_MS, run: (signal) => confirmDue(app, catalogue, signal) },
      { name: 'play simulated matches', everyMs: TICK_MS, run: (signal) => playDue(app, catalogue, signal) },
      { name: 'settle matches', everyMs: TICK_MS, wakeOn: 'matchResulted', run: (signal) => settleDue(app, signal) },
      boardPushes(app, boards),
      matchPushes(app, catalogue),
    ],
  };
}
