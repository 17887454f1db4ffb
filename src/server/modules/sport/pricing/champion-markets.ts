import { messages } from '#messages/sport/pricing-server';
import { range, sum } from '#rules/core/collections.ts';
import { SECOND_MS } from '#rules/core/duration.ts';
import type { Text } from '#rules/core/language.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { seededRandom } from '#rules/core/random.ts';
import { parseStored } from '#rules/core/text.ts';
import { answerTo, matchesOfGroup, placesOf, type Question, questionsOf, subjectOf } from '#rules/sport/champions.ts';
import { fitForecast } from '#rules/sport/fit.ts';
import { isOutright, OUTRIGHT, type TwoSidedType } from '#rules/sport/game-types.ts';
import { distanceBetween, entryOf } from '#rules/sport/ratings/model.ts';
import type { MatchResult } from '#rules/sport/result.ts';
import { scoreDrawOf } from '#rules/sport/score-draw.ts';
import { SeasonSimulation } from '#rules/sport/season-simulation.ts';
import type { Season } from '#rules/tournament/season.ts';
import type { Reader } from '#server/db/reader.ts';
import type { Trx } from '#server/db/transaction.ts';
import type { Job } from '#server/platform/jobs/jobs.ts';
import type { Platform } from '#server/platform/platform.ts';
import { inSlices } from '../in-slices.ts';
import type { MatchChange, NewMatch } from '../matches/change-plan.ts';
import { readMatches } from '../matches/match.ts';
import { addMatches, changeMatches, MATCH_LOCK } from '../matches/store.ts';
import { type ListedMatch, readSeason } from '../tournament/season.ts';
import { type PricedMatch, readPricedMatches } from './bases.ts';
import { readFormat } from './formats.ts';
import { BY_THE_MODEL, type Repricing, storeRepricings } from './match-prices.ts';
import { type Ratings, readRatings } from './ratings.ts';

const RUNS = 10_000;
const FAR_MOVE = 0.1;
const EVERY_MS = 15 * SECOND_MS;
const MAX_RUNNERS = 100;

const text = messages.champions;

interface Place {
  readonly competitionId: number;
  readonly season: string;
  readonly gameType: TwoSidedType;
}

/** A question as the season now stands. It has an answer, or prices and a closing time, or it must wait. */
interface Standing {
  readonly question: Question;
  readonly answer?: readonly number[] | undefined;
  readonly open?: { readonly closesMs: number; readonly shares: readonly number[] } | undefined;
}

function titleOf({ kind, of }: Question, season: string): Text {
  if (kind === 'groupWinner') return text.groupWinner({ group: String(of) });
  return kind === 'reaches' ? text.reaches({ left: String(of) }) : season ? text.seasonWinner({ season }) : text.winner;
}

const isSameQuestion = (a: Question, b: Question): boolean =>
  subjectOf(a) === subjectOf(b) && String(a.teamIds) === String(b.teamIds);

const matchesFor = (season: Season<ListedMatch>, { kind, of }: Question): readonly ListedMatch[] =>
  kind === 'groupWinner' ? matchesOfGroup(season, String(of)) : season.matches;

/** Members may know more than the site: a match is being played, or its winner or a place is still unreported. */
function isBehind(season: Season<ListedMatch>, question: Question, nowMs: number): boolean {
  const matches = matchesFor(season, question);
  if (
    matches.some(
      ({ result, kickoffMs }) => result.status === 'void' || (result.status === 'scheduled' && kickoffMs <= nowMs),
    )
  )
    return true;
  if (question.kind === 'groupWinner') return false;
  const ties = season.rounds.flatMap((round) => round.ties);
  const isFilled = ({ matchId, side }: Season['slots'][number]) =>
    matches.find(({ id }) => id === matchId)?.[`${side}Id`];
  return (
    ties.some((tie) => tie.winnerId === null && tie.matches.every(({ result }) => result.status === 'finished')) ||
    season.slots.some((slot) => slot.teamIds.length > 0 && !isFilled(slot))
  );
}

async function simulate(
  db: Reader,
  place: Place,
  season: Season<ListedMatch>,
  ratings: Ratings,
  playsBracket: boolean,
) {
  const unplayed = season.matches.flatMap(({ id, result }) => (result.status === 'scheduled' ? [id] : []));
  const stored = await readMatches(db, unplayed);
  const { gameType, competitionId } = place;
  const { length } = await readFormat(db, competitionId);
  const simulation = new SeasonSimulation(
    season,
    ({ id, neutral }, homeId, awayId) => {
      const { forecast } = ratings.predict({ ...place, homeId, awayId, neutral: neutral ? 1 : 0 }, length);
      // Otherwise the host's prices for a deciding match and this market could be backed against each other.
      return scoreDrawOf(gameType, fitForecast(gameType, forecast, stored.get(id)?.prices ?? [], length), length);
    },
    seededRandom(competitionId),
    playsBracket,
  );
  await inSlices(season.matches, (match) => {
    if (stored.has(match.id) && match.homeId && match.awayId) simulation.prepare(match, match.homeId, match.awayId);
  });
  await inSlices(range(RUNS), () => simulation.playOnce());
  return simulation;
}

async function standingsOf(
  { db, clock }: Platform,
  place: Place,
  listed: readonly Question[],
  ratingsNow: () => Promise<Ratings>,
): Promise<{ standings: Standing[]; teamIds: readonly number[] }> {
  const nowMs = clock.now();
  const season = await readSeason(db, place.competitionId, place.season);
  const asked = questionsOf(season).filter(({ teamIds }) => teamIds.length <= MAX_RUNNERS);
  const questions = [...asked, ...listed.filter((old) => !asked.some((question) => isSameQuestion(question, old)))];
  // A score for a match that has not kicked off decides nothing yet.
  const hasEarlyScore = season.matches.some(
    ({ result, kickoffMs }) => result.status === 'finished' && kickoffMs > nowMs,
  );
  const isPlayable = asked.some(({ kind }) => kind === 'winner');
  let simulation: SeasonSimulation<ListedMatch> | undefined;
  const standings: Standing[] = [];
  for (const question of questions) {
    const answer = hasEarlyScore ? undefined : answerTo(season, question);
    const closesMs = matchesFor(season, question).find(({ result }) => result.status === 'scheduled')?.kickoffMs;
    const mayOpen =
      !answer && !hasEarlyScore && closesMs && asked.includes(question) && !isBehind(season, question, nowMs);
    const ratings = mayOpen ? await ratingsNow() : undefined;
    const isRated = (id: number) => ratings?.predict({ ...place, homeId: id, awayId: id, neutral: 1 }, null).rated;
    if (!ratings || !closesMs || !question.teamIds.every(isRated)) {
      standings.push({ question, answer });
      continue;
    }
    simulation ??= await simulate(db, place, season, ratings, isPlayable);
    const shares = simulation.sharesOf(question);
    // A bracket that names a match which is not listed leaves some runs without an answer.
    const isWhole = Math.abs(sum(shares) - placesOf(question)) < 1e-6;
    standings.push({ question, open: isWhole ? { closesMs, shares } : undefined });
  }
  return { standings, teamIds: season.teamIds };
}

async function readMarkets(reader: Reader, { competitionId, season }: Place): Promise<PricedMatch[]> {
  const rows = await reader.query
    .selectFrom('matches')
    .select('id')
    .where('competitionId', '=', competitionId)
    .where('season', '=', season)
    .where('gameType', '=', OUTRIGHT)
    .execute();
  const markets = await readPricedMatches(
    reader,
    rows.map(({ id }) => id),
  );
  return [...markets.values()].filter(({ outright }) => outright?.question);
}

const questionOf = ({ outright }: PricedMatch): Question => nonNull(outright?.question);

/** A market closes at the next kick-off that bears on it, and reopens once the result has repriced it. */
function changeFor(
  market: PricedMatch,
  { question, answer, open }: Standing,
  teamIds: readonly number[],
  nowMs: number,
): MatchChange {
  const closedMs = Math.min(market.kickoffMs, nowMs + 1);
  const isOtherField =
    question.teamIds.some((id) => !teamIds.includes(id)) || answer?.some((id) => !question.teamIds.includes(id));
  if (isOtherField) return { kickoffMs: closedMs, result: { status: 'void', reason: 'cancelled' } };
  // One that a correction has left undecided keeps its result until there is another.
  if (!answer) return market.status === 'finished' ? {} : { kickoffMs: open?.closesMs ?? closedMs };
  const result: MatchResult = {
    status: 'finished',
    ranks: [answer.map((id) => question.teamIds.indexOf(id)).sort((a, b) => a - b)],
  };
  return { kickoffMs: closedMs, result };
}

function repricingFor(
  { id, version, forecast, basis }: PricedMatch,
  shares: readonly number[],
  nowMs: number,
): Repricing[] {
  if (forecast && distanceBetween(shares, forecast) < 1 / RUNS / 2) return [];
  const anchor = basis?.anchor ?? forecast ?? shares;
  const isLogged = distanceBetween(shares, anchor) >= FAR_MOVE;
  const moved = isLogged ? { anchor: shares, movedAtMs: nowMs } : { anchor, movedAtMs: basis?.movedAtMs };
  return [
    {
      id,
      version,
      forecast: shares,
      isLogged,
      basis: { fixture: '', rated: true, length: null, periodScores: false, ...moved },
    },
  ];
}

async function newMarket(
  trx: Trx,
  place: Place,
  question: Question,
  open: NonNullable<Standing['open']>,
): Promise<NewMatch> {
  const teams = await trx.query
    .selectFrom('teams')
    .select(['id', 'name'])
    .where(trx.oneOf('id', question.teamIds))
    .execute();
  const runners = question.teamIds.map((id) => parseStored(nonNull(teams.find((team) => team.id === id)).name));
  const outright = { title: titleOf(question, place.season), runners, places: placesOf(question), question };
  return {
    ...place,
    gameType: OUTRIGHT,
    round: '',
    homeId: null,
    awayId: null,
    outright,
    kickoffMs: open.closesMs,
    forecast: open.shares,
  };
}

async function store(
  trx: Trx,
  place: Place,
  standings: readonly Standing[],
  teamIds: readonly number[],
  nowMs: number,
): Promise<void> {
  await trx.lock('champion markets');
  await trx.lock(
    MATCH_LOCK,
    (await readMarkets(trx, place)).map(({ id }) => id),
  );
  const markets = await readMarkets(trx, place);
  const standingOf = (market: PricedMatch) =>
    standings.find(({ question }) => isSameQuestion(question, questionOf(market)));
  const changes = markets.flatMap((market) => {
    const standing = standingOf(market);
    return standing && market.status !== 'void'
      ? [{ id: market.id, ...changeFor(market, standing, teamIds, nowMs) }]
      : [];
  });
  await changeMatches(trx, changes, BY_THE_MODEL, nowMs);
  const repricings = (await readMarkets(trx, place)).flatMap((market) => {
    const shares = market.status === 'scheduled' && standingOf(market)?.open?.shares;
    return shares ? repricingFor(market, shares, nowMs) : [];
  });
  await storeRepricings(trx, repricings, nowMs);

  const added: NewMatch[] = [];
  for (const { question, open } of standings)
    if (open && !markets.some((market) => isSameQuestion(question, questionOf(market))))
      added.push(await newMarket(trx, place, question, open));
  await addMatches(trx, added, BY_THE_MODEL, nowMs);
}

async function updateSeason(platform: Platform, place: Place, ratingsNow: () => Promise<Ratings>): Promise<void> {
  const { db, clock } = platform;
  const listed = (await readMarkets(db, place)).map(questionOf);
  const { standings, teamIds } = await standingsOf(platform, place, listed, ratingsNow);
  if (listed.length > 0 || standings.some(({ open }) => open))
    await db.transaction((trx) => store(trx, place, standings, teamIds, clock.now()));
}

/** Each real season that has matches to come or a champion market, with a text that changes when it does. */
async function readStamps({ query }: Reader, nowMs: number): Promise<(Place & { stamp: string })[]> {
  const rows = await query
    .selectFrom('matches')
    .innerJoin('competitions', 'competitions.id', 'competitionId')
    .select(({ fn, eb }) => {
      const isMatch = eb('matches.gameType', '!=', OUTRIGHT);
      return [
        'competitionId',
        'season',
        'competitions.gameType',
        fn.sum('matches.id').filterWhere(isMatch).as('ids'),
        fn.sum('version').filterWhere(isMatch).as('versions'),
        fn.countAll<number>().filterWhere(isMatch).filterWhere('kickoffMs', '>', nowMs).as('upcoming'),
        fn.countAll<number>().filterWhere(eb.not(isMatch)).as('markets'),
      ];
    })
    .where('seed', 'is', null)
    .groupBy(['competitionId', 'season', 'competitions.gameType'])
    .execute();
  return rows.flatMap(({ competitionId, season, gameType, ids, versions, upcoming, markets }) =>
    isOutright(gameType) || Number(upcoming) + Number(markets) === 0
      ? []
      : [{ competitionId, season, gameType, stamp: `${ids} ${versions} ${upcoming}` }],
  );
}

/** Lists, reprices and settles the champion markets of every season whose teams are rated and whose format is whole. */
export function championJob(platform: Platform): Job {
  const { db, clock } = platform;
  const done = new Map<string, string>();
  return {
    name: 'price champion markets',
    everyMs: EVERY_MS,
    async run(signal) {
      const ratings = new Map<TwoSidedType, Promise<Ratings>>();
      const failures: unknown[] = [];
      for (const { stamp, ...place } of await readStamps(db, clock.now())) {
        const key = `${place.competitionId} ${place.season}`;
        if (signal.aborted || done.get(key) === stamp) continue;
        const ratingsNow = () => entryOf(ratings, place.gameType, () => readRatings(db, place.gameType));
        // A season that fails is tried again, and holds up no other.
        await updateSeason(platform, place, ratingsNow).then(
          () => done.set(key, stamp),
          (error) => failures.push(error),
        );
      }
      if (failures.length > 0) throw failures[0];
    },
  };
}
