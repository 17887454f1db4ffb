import { ODDS_SCALE } from '#rules/betting/odds.ts';
import { sum, unique } from '#rules/core/collections.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { type Basis, fullBasis, knowsFormat, modelledTypes, needsPeriodScores } from './basis.ts';
import { Distribution, keptWhileUsed, modelled, modelledOutcomes, type OutcomesFor } from './distribution.ts';
import { fitForecast, fitOutcomes } from './fit.ts';
import { isFootball, OUTRIGHT, type TwoSidedType } from './game-types.ts';
import type { MarketType } from './markets.ts';
import { scoringRaceShares } from './outright.ts';
import {
  expectedReturn,
  type Lines,
  type PricedMarket,
  type Pricing,
  priceMarkets,
  priceOf,
  prospectOf,
} from './pricing.ts';
import type { Forecast, Outcome, Play } from './sport.ts';
import { chanceFromLevel } from './sports/football.ts';
import { possibleLengths, realSport, sports } from './sports/index.ts';
import { choicesOf, overroundOf, type SuppliedMarket } from './supplied-prices.ts';

/** The markets of one match at one time, and the one distribution that they are all priced from. */
export class Offer {
  readonly #markets = new Map<MarketType, readonly PricedMarket[]>();

  constructor(
    readonly distribution: Distribution,
    /** In the order shown. One whose answer has become certain has no markets. */
    readonly types: readonly MarketType[],
    private readonly price: (type: MarketType, wanted: Lines) => readonly PricedMarket[],
    /** The prices are a guess, so nobody is told their chances. */
    readonly isUnrated = false,
  ) {}

  marketsOf(type: MarketType): readonly PricedMarket[] {
    if (!this.types.includes(type)) return [];
    const markets = this.#markets.get(type) ?? this.price(type, 'all');
    this.#markets.set(type, markets);
    return markets;
  }

  /** Priced without the type's other lines, and not kept. */
  mainOf(type: MarketType): PricedMarket | undefined {
    if (!this.types.includes(type)) return undefined;
    return (this.#markets.get(type) ?? this.price(type, 'main')).find(({ main }) => main);
  }

  get markets(): PricedMarket[] {
    return this.types.flatMap((type) => this.marketsOf(type));
  }

  keeping(isKept: (market: PricedMarket) => boolean): Offer {
    return new Offer(
      this.distribution,
      this.types,
      (type, wanted) => this.price(type, wanted).filter(isKept),
      this.isUnrated,
    );
  }
}

export const NO_OFFER = new Offer(Distribution.ofShares(OUTRIGHT, []), [], () => []);

const byModel = (pricing: Pricing, distribution: Distribution, type: MarketType, wanted: Lines): PricedMarket[] =>
  priceMarkets(pricing, type, distribution.answers(type, wanted === 'all'), wanted);

/** What may yet happen in a simulated match, from its state alone. */
export const distributionInPlay = (gameType: TwoSidedType, forecast: Forecast, state: Play): Distribution =>
  modelled(gameType, sports[gameType], state, forecast);

/**
 * Without a state the match has not begun. In play, a football bet stands only if no goal comes while it is
 * confirmed, so it is priced on that condition: otherwise the refund would be a free insurance on "no more goals".
 */
export function offerSimulated(gameType: TwoSidedType, forecast: Forecast, margin: number, state?: Play): Offer {
  const sport = sports[gameType];
  const from = state ? (sport.confirmed?.(state) ?? state) : sport.start;
  const distribution = distributionInPlay(gameType, forecast, from);
  const pricing = { gameType, margin, score: isFootball(gameType) ? state?.score : undefined };
  const types = [...sport.markets, ...(sport.derivedMarkets ?? []), ...(sport.simulatedMarkets ?? [])];
  return new Offer(distribution, types, (type, wanted) => byModel(pricing, distribution, type, wanted));
}

interface Fitted {
  readonly forecast: Forecast;
  readonly outcomesFor: OutcomesFor;
  readonly supplied: readonly SuppliedMarket[];
}

/** Supplied prices that no length of match makes safe are dropped. */
function fitted(gameType: TwoSidedType, start: Forecast, supplied: readonly SuppliedMarket[], basis: Basis): Fitted {
  const lengths = knowsFormat(gameType, basis) ? [basis.length] : possibleLengths(gameType);
  for (const length of supplied.length > 0 ? lengths : []) {
    const sport = realSport(gameType, length);
    const forecast = fitForecast(gameType, start, supplied, length);
    const fit = () => fitOutcomes(gameType, sport.outlook(sport.start, forecast, isFootball(gameType)), supplied);
    const outcomes = fit();
    if (outcomes) return { forecast, outcomesFor: keptWhileUsed(() => nonNull(fit()), outcomes), supplied };
  }
  const sport = realSport(gameType, basis.length);
  return { forecast: start, outcomesFor: modelledOutcomes(sport, sport.start, start), supplied: [] };
}

function qualifierOutcomes({ forecast, outcomesFor }: Fitted, tieLead: number): Outcome[] {
  const shares = [0, chanceFromLevel(forecast), 1];
  const home = sum(
    outcomesFor('winner').map(({ chance, margin = 0 }) => chance * (shares[1 + Math.sign(margin + tieLead)] ?? 0)),
  );
  return [
    { chance: home, qualifier: 1 },
    { chance: 1 - home, qualifier: -1 },
  ];
}

function suppliedMarket(distribution: Distribution, market: SuppliedMarket, main: boolean): PricedMarket {
  const { type, line } = market;
  const choices = choicesOf(market);
  const returns = choices.map((choice) =>
    expectedReturn(prospectOf(distribution.gameType, choice, distribution.answers(type)), choice.odds),
  );
  return { type, line, main, margin: 1 - sum(returns) / returns.length, supplied: true, choices };
}

/** Supplied markets stand as given, and the rest are priced from a distribution that was fitted to them. */
export function offerReal(
  gameType: TwoSidedType,
  forecast: Forecast,
  margin: number,
  prices: readonly SuppliedMarket[],
  basis: Basis = fullBasis(gameType),
): Offer {
  const settleable = prices.filter(({ type }) => basis.periodScores || !needsPeriodScores(gameType, type));
  const fit = fitted(gameType, forecast, settleable, basis);
  const { supplied } = fit;
  const distribution = new Distribution(gameType, (type) =>
    type === 'qualify' ? qualifierOutcomes(fit, basis.tieLead ?? 0) : fit.outcomesFor(type),
  );
  const known = modelledTypes(gameType, basis, supplied);
  const offered = [...known, ...supplied.map(({ type }) => type)];
  const types = unique([...sports[gameType].markets.filter((type) => offered.includes(type)), ...offered]);

  function price(type: MarketType, wanted: Lines): PricedMarket[] {
    const given = supplied
      .filter((market) => market.type === type)
      .map((market, index) => suppliedMarket(distribution, market, index === 0));
    const own = known.includes(type) ? byModel({ gameType, margin }, distribution, type, wanted) : [];
    if (given.length === 0) return own;
    const others = own
      .filter(({ line }) => !given.some((market) => market.line === line))
      .map((market) => ({ ...market, main: false }));
    return [...given, ...others].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  }
  const isUnrated = supplied.length === 0 && !(basis.rated && knowsFormat(gameType, basis));
  return new Offer(distribution, types, price, isUnrated);
}

const outrightOffer = (shares: readonly number[], market: Pick<PricedMarket, 'margin' | 'supplied' | 'choices'>) =>
  new Offer(Distribution.ofShares(OUTRIGHT, shares), ['outright'], () =>
    market.choices.length > 0 ? [{ type: 'outright', line: null, main: true, ...market }] : [],
  );

/** A champion market, from each runner's share of a win. */
export function offerShares(shares: readonly number[], margin: number): Offer {
  const choices = shares.flatMap((won, runner) => {
    const odds = priceOf({ won, returned: 0 }, margin);
    return odds === undefined ? [] : [{ type: 'outright' as const, side: String(runner), line: null, odds }];
  });
  return outrightOffer(shares, { margin, supplied: false, choices });
}

export const offerScoringRace = (forecast: Forecast, margin: number): Offer =>
  offerShares(scoringRaceShares(forecast), margin);

export function offerSuppliedOutright(market: SuppliedMarket, places: number): Offer {
  const overround = overroundOf(market, places);
  const choices = choicesOf(market);
  return outrightOffer(
    choices.map(({ odds }) => ODDS_SCALE / odds / overround),
    { margin: 1 - 1 / overround, supplied: true, choices },
  );
}
