import { siteSettings } from '#contract/site/settings.ts';
import { messages } from '#messages/sport/host-server';
import { formatOdds } from '#rules/betting/odds.ts';
import { formatDateTime } from '#rules/core/calendar.ts';
import { inEachLanguage, type Text } from '#rules/core/language.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { joinTexts } from '#rules/core/text.ts';
import { roundName } from '#rules/import/rounds.ts';
import { statusNames } from '#rules/import/status-names.ts';
import { lineFor } from '#rules/sport/markets.ts';
import { choiceName, marketName } from '#rules/sport/names.ts';
import type { SuppliedMarket } from '#rules/sport/supplied-prices.ts';
import type { Trx } from '#server/db/transaction.ts';
import type { Platform } from '#server/platform/platform.ts';
import { type HostAction, logHostActions } from '#server/shared/host-log.ts';
import { DECISIVE, type Field, type Origin } from '../matches/change-plan.ts';
import { type Match, readMatches } from '../matches/match.ts';
import type { MatchReport } from '../matches/store.ts';
import { pickedAmong } from '../matches/ticket-legs.ts';

const text = messages.log;

export const titleOf = ({ competition, outright, home, away }: Match): Text =>
  outright
    ? joinTexts([competition, outright.title])
    : text.title({ competition, home: nonNull(home), away: nonNull(away) });

function describeResult({ result, outright }: Match): Text {
  const { status, score, halfTime, extraTime, penalties, periods, reason = 'cancelled', retired, ranks = [] } = result;
  const runnersOf = (tied: readonly number[]) =>
    joinTexts(
      tied.map((runner) => outright?.runners[runner] ?? ''),
      ' = ',
    );
  const parts = [
    status !== 'finished' && statusNames[status === 'void' ? reason : status],
    score?.join('-'),
    halfTime && text.halfTime({ score: halfTime.join('-') }),
    extraTime && text.extraTime({ score: extraTime.join('-') }),
    penalties && text.penalties({ score: penalties.join('-') }),
    periods && `(${periods.map((period) => period.join('-')).join(' ')})`,
    retired && statusNames[`${retired}Retired`],
    ranks.length > 0 && joinTexts(ranks.map(runnersOf), ' > '),
  ];
  return joinTexts(parts.filter((part): part is string | Text => Boolean(part)));
}

function describeMarket(match: Match, { type, line, odds }: SuppliedMarket): Text {
  const choices = Object.entries(odds).map(([side, price]) => {
    const name = inEachLanguage((language) =>
      choiceName(
        {
          type,
          side,
          line: lineFor(type, side, line)?.toString() ?? null,
          team_h: match.home?.[language] ?? '',
          team_c: match.away?.[language] ?? '',
          runner: match.outright?.runners[Number(side)]?.[language],
        },
        language,
      ),
    );
    return joinTexts([name, `@${formatOdds(price)}`]);
  });
  return text.market({ market: marketName(match.gameType, type), choices: joinTexts(choices, text.comma) });
}

function describeDetails({ round, group, neutral }: Match): Text {
  const parts = [round && roundName(round), group && text.group({ group }), neutral ? text.neutral : text.homeGround];
  return text.details({
    details: joinTexts(
      parts.filter((part): part is Text => Boolean(part)),
      text.comma,
    ),
  });
}

type Logged = Exclude<Field, 'forecast' | 'firstLeg'>;

const loggedFields = ({ changed, hasNewRound }: MatchReport): Logged[] =>
  changed.filter((field): field is Logged =>
    field === 'details' ? hasNewRound === true : field !== 'forecast' && field !== 'firstLeg',
  );

interface Change extends MatchReport {
  readonly match: Match;
  readonly origin: Origin;
  readonly timeZone: string;
}

function describeChange(field: Logged, { match, corrected, reopened, sides, origin, timeZone }: Change): Text {
  const by = origin.source === 'typed' ? text.typed : text.imported;
  switch (field) {
    case 'details':
      return origin.source === 'typed' ? describeDetails(match) : text.round({ round: roundName(match.round) });
    case 'sides':
      return text.sides[sides ?? 'set'];
    case 'kickoff': {
      const time = match.dateOnly
        ? text.untimed({ day: match.dateOnly })
        : formatDateTime(match.kickoffMs, timeZone).slice(0, 16);
      return (match.outright ? text.closes : reopened ? text.reopened : text.kickoff)({ time });
    }
    case 'result':
      return (match.earlyResultAtMs ? text.early : corrected ? by.corrected : by.result)({
        result: describeResult(match),
      });
    case 'prices':
      return match.prices.length === 0
        ? text.modelPrices
        : by.prices({
            prices: joinTexts(
              match.prices.map((market) => describeMarket(match, market)),
              text.semicolon,
            ),
          });
    case 'suspended':
      return match.suspended ? text.suspended : text.resumed;
    case 'voidMarket': {
      const { type, line } = nonNull(match.voidedMarkets.at(-1));
      return text.voided({ market: joinTexts([marketName(match.gameType, type), ...(line === null ? [] : [line])]) });
    }
  }
}

/** A public entry about one match, without the version under which gains are shown. */
export const entryAbout = (match: Match, action: string, change: Text, hostId: number | null): HostAction => ({
  hostId,
  action: `match.${action}`,
  summary: text.entry({ match: titleOf(match), change }),
  isPublic: true,
  matchId: match.id,
});

/** Says, by match, that the host's results have moved the model's prices far. The caller holds the matches' locks. */
export async function logModelMoves(trx: Trx, matchIds: readonly number[], atMs: number): Promise<void> {
  const matches = [...(await readMatches(trx, matchIds)).values()];
  await trx.updateRows(
    'matches',
    ['id'],
    matches.map(({ id, resultVersion }) => ({ id, resultVersion: resultVersion + 1 })),
  );
  await logHostActions(
    trx,
    matches.map((match) => ({
      ...entryAbout(match, 'prices', text.modelMoved, null),
      resultVersion: match.resultVersion + 1,
    })),
    atMs,
  );
}

/** An import's changes that members should see by match. A first result or a new time that touches no pick is only counted. */
export async function logImportedChanges(
  trx: Trx,
  platform: Pick<Platform, 'settings'>,
  reports: readonly MatchReport[],
  how: { origin: Origin; atMs: number },
): Promise<void> {
  const ids = reports.map(({ matchId }) => matchId);
  const picked = await pickedAmong(trx, ids);
  // A league's bonus questions turn on matches that nobody need have picked.
  const asked = await trx.query
    .selectFrom('matches')
    .select('id')
    .where(trx.oneOf('id', ids))
    .where((eb) =>
      eb.exists(
        eb
          .selectFrom('leagueQuestions as question')
          .select('question.id')
          .whereRef('question.competitionId', '=', 'matches.competitionId')
          .whereRef('question.season', '=', 'matches.season'),
      ),
    )
    .execute();
  const askedAbout = new Set(asked.map(({ id }) => id));
  const notable = reports.filter(
    ({ matchId, changed, corrected, reopened }) =>
      corrected ||
      reopened ||
      changed.includes('prices') ||
      picked.has(matchId) ||
      (askedAbout.has(matchId) && changed.includes('result')),
  );
  await logMatchChanges(trx, platform, notable, how);
}

/** Puts each change that has just been stored in the public log. */
export async function logMatchChanges(
  trx: Trx,
  { settings }: Pick<Platform, 'settings'>,
  reports: readonly (MatchReport & { readonly reason?: string | undefined })[],
  { origin, atMs }: { origin: Origin; atMs: number },
): Promise<void> {
  const altered = reports.filter((report) => loggedFields(report).length > 0);
  const matches = await readMatches(
    trx,
    altered.map(({ matchId }) => matchId),
  );
  const { timeZone } = settings.get(siteSettings);
  const actions = altered.flatMap((report) => {
    const { matchId, changed, corrected, reason } = report;
    const match = nonNull(matches.get(matchId));
    const decisive = DECISIVE.find((field) => changed.includes(field)) ?? 'details';
    return loggedFields(report).map((field): HostAction => {
      const change = describeChange(field, { ...report, match, origin, timeZone });
      return {
        ...entryAbout(match, field === 'result' && corrected ? 'correct' : field, change, origin.hostId),
        reason,
        resultVersion: field === decisive ? match.resultVersion : undefined,
      };
    });
  });
  await logHostActions(trx, actions, atMs);
}
