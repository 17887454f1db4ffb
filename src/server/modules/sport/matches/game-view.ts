import type { Game, GameHeading, GameState, Market, Selection } from '#contract/sport/games.ts';
import { formatLine, type Line } from '#rules/betting/line.ts';
import { formatOdds } from '#rules/betting/odds.ts';
import { inEachLanguage, type Language } from '#rules/core/language.ts';
import { roundName } from '#rules/import/rounds.ts';
import { isFootball, isOutright, Phase } from '#rules/sport/game-types.ts';
import { type MarketType, selectionIdOf } from '#rules/sport/markets.ts';
import type { PricedChoice, PricedMarket } from '#rules/sport/pricing.ts';
import { mainMarkets } from '#rules/sport/sport.ts';
import { sports } from '#rules/sport/sports/index.ts';
import { movedByResultsAtMs } from '../pricing/bases.ts';
import { isUndecided } from './availability.ts';
import type { Match } from './match.ts';
import type { Quote, Snapshot } from './snapshot.ts';

export const viewLine = (line: Line | null): string | null => (line === null ? null : formatLine(line));

const namesIn = (match: Match, language: Language): GameHeading => ({
  gameId: match.id,
  gameType: match.gameType,
  leagueId: match.competitionId,
  league: match.competition[language],
  round: roundName(match.round)[language],
  team_h: (match.home ?? match.outright?.title)?.[language] ?? '',
  team_c: match.away?.[language] ?? '',
  simulated: match.seed !== null,
  stage: match.stage,
  group: match.group,
  matchNumber: match.matchNumber,
  neutral: match.neutral === 1,
  slots: [!match.outright && match.homeId === null, !match.outright && match.awayId === null],
  undecided: isUndecided(match),
  runners: match.outright?.runners.map((name) => name[language]) ?? [],
  places: match.outright?.places ?? 1,
});

const names = inEachLanguage(() => new WeakMap<Match, GameHeading>());

export function viewNames(match: Match, language: Language): GameHeading {
  const kept = names[language].get(match) ?? namesIn(match, language);
  names[language].set(match, kept);
  return kept;
}

const viewChoice = (match: Match, choice: PricedChoice): Selection => ({
  id: selectionIdOf(match.id, choice),
  side: choice.side,
  line: viewLine(choice.line),
  odds: formatOdds(choice.odds),
});

export const viewSelection = (match: Match, { choice, chances }: Quote): Selection => ({
  ...viewChoice(match, choice),
  ...(chances && { chances }),
});

function sourceOf(match: Snapshot['match'], { supplied }: PricedMarket): Market['source'] {
  if (supplied) return match.pricesSource === 'typed' ? 'typed' : 'imported';
  return movedByResultsAtMs(match) === undefined ? 'model' : 'hostResults';
}

export const viewMarket = (match: Snapshot['match'], market: PricedMarket, quotes?: readonly Quote[]): Market => ({
  type: market.type,
  line: viewLine(market.line),
  main: market.main,
  margin: (market.margin * 100).toFixed(1),
  source: sourceOf(match, market),
  selections:
    quotes?.filter((quote) => quote.market === market).map((quote) => viewSelection(match, quote)) ??
    market.choices.map((choice) => viewChoice(match, choice)),
});

function viewScoreboard({ match: { gameType }, state }: Snapshot): GameState['scoreboard'] {
  if (!state || isOutright(gameType)) return null;
  const shown = sports[gameType].scoreboard(state);
  const [home, away] = state.score;
  return {
    re_time: '',
    ...shown,
    se_now: state.over ? Phase.fullTime : shown.se_now,
    HalfTime: shown.se_now === Phase.halfTime,
    sc_FT_H: home,
    sc_FT_C: away,
    sc_FT_A: away,
  };
}

const footballBoard: readonly MarketType[] = [...mainMarkets, 'halfWinner', 'halfHandicap', 'halfTotal'];

/** The main line of each main type. No other type is priced for a board. */
function boardMarkets({ match: { gameType }, offer }: Snapshot): PricedMarket[] {
  const types = isOutright(gameType) ? offer.types : isFootball(gameType) ? footballBoard : mainMarkets;
  return types.map((type) => offer.mainOf(type)).filter((market) => market !== undefined);
}

type Extent = 'board' | 'all';

const states: Record<Extent, WeakMap<Snapshot, GameState>> = { board: new WeakMap(), all: new WeakMap() };

export function viewState(snapshot: Snapshot, extent: Extent): GameState {
  const { match, offer } = snapshot;
  const state = states[extent].get(snapshot) ?? {
    gameId: match.id,
    version: snapshot.version,
    gameStatus: snapshot.status,
    isLive: snapshot.isLive,
    kickoffMs: match.kickoffMs,
    scoreboard: viewScoreboard(snapshot),
    timeKnown: match.timeKnown,
    dateOnly: match.dateOnly,
    unrated: offer.isUnrated,
    markets:
      extent === 'all'
        ? offer.markets.map((market) => viewMarket(match, market, snapshot.quotesOf(market.type)))
        : boardMarkets(snapshot).map((market) => viewMarket(match, market)),
    marketCount: offer.types.length,
  };
  states[extent].set(snapshot, state);
  return state;
}

/** The scoreboard's fields are repeated at the top, where the spec's game record has them. */
export function viewGame(snapshot: Snapshot, extent: Extent, language: Language): Game {
  const state = viewState(snapshot, extent);
  return Object.assign({}, viewNames(snapshot.match, language), state.scoreboard, state);
}
