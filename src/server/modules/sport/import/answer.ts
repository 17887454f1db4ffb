import { Code } from '#contract/core/codes.ts';
import { messages } from '#messages/sport/import-server';
import type { Language } from '#rules/core/language.ts';
import type { MatchResult } from '#rules/sport/result.ts';
import type { Trx } from '#server/db/transaction.ts';
import type { App } from '#server/module.ts';
import type { MemberContext } from '#server/platform/http/context.ts';
import type { Platform } from '#server/platform/platform.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { storeChanges, writeMatches } from '../host/change.ts';
import { deleteMatch } from '../host/merge.ts';
import {
  type Choice,
  type DoubtfulRow,
  type DroppedMatch,
  type HeldRow,
  readHeldRows,
  releaseRows,
} from './held-rows.ts';
import { checkFixtures, runImport } from './importer.ts';

const isSameChoice = (a: Choice, b: Choice): boolean => JSON.stringify(a) === JSON.stringify(b);

async function settleDropped(
  trx: Trx,
  platform: Platform,
  hostId: number,
  { key, matchId }: DroppedMatch,
  { kind }: Choice,
  language: Language,
): Promise<void> {
  if (kind === 'remove') return deleteMatch(trx, hostId, matchId, platform.clock.now());
  const result: MatchResult = kind === 'postponed' ? { status: kind } : { status: 'void', reason: 'cancelled' };
  await storeChanges(trx, platform, hostId, [{ id: matchId, result, reason: messages.held.droppedReason[language] }]);
  await releaseRows(trx, [key]);
}

async function importAs(
  platform: Platform,
  hostId: number,
  { fixture, options }: DoubtfulRow,
  choice: Choice,
): Promise<void> {
  const isAboutTeam = choice.kind === 'sameTeam';
  const checked = await checkFixtures(platform, {
    fixtures: [fixture],
    options: { ...options, aliases: isAboutTeam ? [[choice.alias, choice.team]] : [] },
    origin: { source: 'imported', hostId },
    answer: isAboutTeam ? undefined : choice.kind === 'sameMatch' ? choice.matchId : null,
  });
  const title = messages.log.answered({ home: fixture.home, away: fixture.away });
  const { problems } = await runImport(platform, checked, title);
  const error = problems.listed.find(({ isError }) => isError);
  if (error) throw new Refusal(Code.warning, error.text);
}

/** Does as the host has chosen. A team's name is settled for every row that asks about it. */
export async function answerHeldRow(
  app: App,
  context: MemberContext<{ id: number; choice: number | null }>,
): Promise<void> {
  const { input, member, language } = context;
  const all = await readHeldRows(app.db);
  const row = all.find(({ id }) => id === input.id);
  const choice = row?.choices[input.choice ?? 0];
  if (!row || !choice) throw new Refusal(Code.notFound, messages.held.gone);
  if (input.choice === null)
    return app.db.transaction((trx) => trx.updateRows('heldRows', ['id'], [{ id: row.id, dismissed: 1 }]));
  if ('matchId' in row) {
    await writeMatches(app, context, (trx) =>
      settleDropped(trx, app, member.id, row, choice, language).then(() => ({})),
    );
    return;
  }
  const asksTheSame = ({ choices }: HeldRow): boolean => choices.some((other) => isSameChoice(other, choice));
  for (const held of choice.kind === 'sameTeam' ? all.filter(asksTheSame) : [row])
    if ('fixture' in held) await importAs(app, member.id, held, choice);
}
