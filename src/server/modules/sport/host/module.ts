import type { matchCalls } from '#contract/sport/host.ts';
import type { Trx } from '#server/db/transaction.ts';
import type { App, Module } from '#server/module.ts';
import type { MemberContext } from '#server/platform/http/context.ts';
import { storeChanges, writeMatches } from './change.ts';
import { createMatch, createOutright, timing } from './create.ts';
import { listMatches, listTeams, readDetail } from './list.ts';
import { deleteMatch, mergeMatches, mergeTeams } from './merge.ts';
import { setTeams } from './set-teams.ts';

export function createModule(app: App): Module<typeof matchCalls> {
  /** The handler of a write that replies with nothing. */
  const change =
    <Input>(write: (trx: Trx, hostId: number, input: Input) => Promise<void>) =>
    (context: MemberContext<Input>): Promise<Record<string, never>> =>
      writeMatches(app, context, async (trx) => {
        await write(trx, context.member.id, context.input);
        return {};
      });

  return {
    handlers: {
      'POST /host/api/v1/matches/list': ({ input, language }) => listMatches(app, input, language),
      'POST /host/api/v1/matches/detail': ({ input, language }) => readDetail(app.db, input.gameId, language),
      'POST /host/api/v1/teams/list': ({ input, language }) => listTeams(app.db, input.competitionId, language),

      'POST /host/api/v1/matches/create': (context) =>
        writeMatches(app, context, (trx) => createMatch(trx, app, context.member.id, context.input)),

      'POST /host/api/v1/matches/createOutright': (context) =>
        writeMatches(app, context, (trx) => createOutright(trx, app, context.member.id, context.input)),

      'POST /host/api/v1/matches/reschedule': change((trx, hostId, { gameId, reason, ...time }) =>
        storeChanges(trx, app, hostId, [{ id: gameId, ...timing(app, time), reason }]),
      ),
      'POST /host/api/v1/matches/suspend': change((trx, hostId, { gameId, suspended }) =>
        storeChanges(trx, app, hostId, [{ id: gameId, suspended }]),
      ),
      'POST /host/api/v1/matches/setPrices': change((trx, hostId, { gameId, prices }) =>
        storeChanges(trx, app, hostId, [{ id: gameId, prices }]),
      ),
      'POST /host/api/v1/matches/voidMarket': change((trx, hostId, { gameId, ...voidMarket }) =>
        storeChanges(trx, app, hostId, [{ id: gameId, voidMarket, reason: voidMarket.reason }]),
      ),
      'POST /host/api/v1/matches/setResults': change((trx, hostId, { results, reason }) =>
        storeChanges(
          trx,
          app,
          hostId,
          results.map(({ gameId, ...typed }) => ({ id: gameId, ...typed })),
          reason,
        ),
      ),
      'POST /host/api/v1/matches/setTeams': change((trx, hostId, input) => setTeams(trx, app, hostId, input)),
      'POST /host/api/v1/matches/setDetails': change((trx, hostId, { gameId, ...details }) =>
        storeChanges(trx, app, hostId, [{ id: gameId, ...details, isTypedDetails: true }]),
      ),
      'POST /host/api/v1/matches/delete': change((trx, hostId, { gameId }) =>
        deleteMatch(trx, hostId, gameId, app.clock.now()),
      ),
      'POST /host/api/v1/matches/merge': change((trx, hostId, input) =>
        mergeMatches(trx, hostId, input, app.clock.now()),
      ),
      'POST /host/api/v1/teams/merge': change((trx, hostId, input) => mergeTeams(trx, hostId, input, app.clock.now())),
    },
  };
}
