import type { ReplyOf } from '#contract/calls.ts';
import type { MyLeague } from '#contract/league/fields.ts';
import type { LeagueStatus } from '#contract/league/standings.ts';
import { groupBy } from '#rules/core/collections.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { modes } from '#rules/league/modes/index.ts';
import type { Reader } from '#server/db/reader.ts';
import { type Fixture, isDue } from './fixtures.ts';
import { activeEntrants, type League, type Reading, readLeagues } from './league.ts';
import { facesIn } from './names.ts';
import { pickedBy, readPicked } from './pick-rows.ts';
import { readRounds, roundWith, scoredAmong } from './rounds.ts';
import { placesAfter } from './standings.ts';
import { myLeagues } from './views.ts';

const MAX_MISSING_SHOWN = 100;

async function statusOf(reader: Reader, league: League, mine: MyLeague, reading: Reading): Promise<LeagueStatus> {
  const { memberId, nowMs, language } = reading;
  const rounds = await readRounds(reader, league, reading);
  const open = rounds.flatMap(({ fixtures }) => fixtures.filter((fixture) => isDue(league, fixture, nowMs)));
  const picked = await pickedBy(reader, league, memberId, open);
  const isUnpicked = (fixture: Fixture): boolean => isDue(league, fixture, nowMs) && !picked.has(fixture.id);
  const round = roundWith(rounds, 'first', isUnpicked);
  const unpicked = round?.fixtures.filter(isUnpicked) ?? [];

  const scored = await scoredAmong(reader, league, rounds);
  const places = await placesAfter(reader, league, scored);
  const own = places.find(({ row }) => row.memberId === memberId);
  const questions = await reader.query
    .selectFrom('leagueQuestions')
    .leftJoin('leagueAnswers', (join) =>
      join.onRef('questionId', '=', 'leagueQuestions.id').on('memberId', '=', memberId),
    )
    .select(['kind', 'closesAtMs', 'markedAtMs', 'choices'])
    .where('leagueQuestions.leagueId', '=', league.id)
    .execute();
  const ownClosed = questions.filter(({ kind, closesAtMs }) => mine.isOwner && kind === 'own' && closesAtMs <= nowMs);
  return {
    ...mine,
    rank: own && scored.length > 0 ? own.rank : null,
    ranked: places.length,
    movement: own?.movement ?? 0,
    due: round
      ? {
          round: round.round,
          name: round.shortName[language],
          unpicked: unpicked.length,
          closesAtMs: nonNull(unpicked[0]).kickoffMs,
        }
      : null,
    nextKickoffMs: open.length > 0 ? open.reduce((first, { kickoffMs }) => Math.min(first, kickoffMs), Infinity) : null,
    questionCount: questions.length,
    unanswered: questions.filter(({ closesAtMs, choices }) => nowMs < closesAtMs && choices === null).length,
    unmarked: ownClosed.filter(({ markedAtMs }) => markedAtMs === null).length,
  };
}

/** Those with a pick due first, the soonest leading, and ended ones last. */
export async function readOverview(reader: Reader, reading: Reading, only?: number): Promise<LeagueStatus[]> {
  const mine = await myLeagues(reader, reading.memberId, reading.nowMs, reading.language, only);
  const leagues = await readLeagues(
    reader,
    mine.map(({ leagueId }) => leagueId),
  );
  const statuses: LeagueStatus[] = [];
  for (const each of mine) statuses.push(await statusOf(reader, nonNull(leagues.get(each.leagueId)), each, reading));
  const urgencyOf = ({ due, phase }: LeagueStatus): number =>
    due?.closesAtMs ?? Number.MAX_SAFE_INTEGER - (phase === 'ended' ? 0 : 1);
  return statuses.sort((a, b) => urgencyOf(a) - urgencyOf(b));
}

/** The members who owe picks on these open matches. In a bankroll league one ticket on any of them is enough. */
export async function missingFrom(reader: Reader, league: League, open: readonly Fixture[]) {
  const ids = open.map(({ id }) => id);
  const picked = groupBy(await readPicked(reader, league, ids), ({ memberId }) => memberId);
  const enough = modes[league.terms.mode].tips ? open.length : Math.min(1, open.length);
  return (await activeEntrants(reader, league.id)).flatMap(({ memberId, reminders }) => {
    const count = picked.get(memberId)?.length ?? 0;
    return count < enough ? { memberId, reminders, unpicked: open.length - count } : [];
  });
}

export async function readMissing(
  reader: Reader,
  league: League,
  reading: Reading,
): Promise<ReplyOf<'POST /game/api/v1/league/missing'>> {
  const isOpen = (fixture: Fixture): boolean => isDue(league, fixture, reading.nowMs);
  const round = roundWith(await readRounds(reader, league, reading), 'first', isOpen);
  const open = round?.fixtures.filter(isOpen) ?? [];
  const missing = await missingFrom(reader, league, open);
  const shown = missing.slice(0, MAX_MISSING_SHOWN);
  const faces = await facesIn(
    reader,
    league.id,
    shown.map(({ memberId }) => memberId),
  );
  return {
    round: round ? { name: round.shortName[reading.language], closesAtMs: nonNull(open[0]).kickoffMs } : null,
    members: shown.map(({ memberId, unpicked }) => ({ member: nonNull(faces.get(memberId)), unpicked })),
    total: missing.length,
  };
}
