import { messages } from '#messages/sport/betting-rules';
import type { Text } from '#rules/core/language.ts';
import { displayFen, type Fen } from '#rules/core/money.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { decimalOdds, ODDS_SCALE, type OddsType, type ShownOdds } from './odds.ts';
import { areValidFolds, combinationCount, type Folds, MAX_LEGS } from './parlay.ts';

/** Win, half win, push, half loss and loss. */
export const gradedResults = ['W', 'LW', 'P', 'LL', 'L'] as const;
export type GradedResult = (typeof gradedResults)[number];
/** `D`, or `D0` to `DZ` with the reason. */
export type VoidResult = `D${string}`;
export type LegResult = GradedResult | VoidResult;

export const isVoidResult = (code: string): code is VoidResult => /^D[0-9A-Z]?$/.test(code);

/** `tied` competitors share `places` paid places. */
export interface DeadHeat {
  readonly places: number;
  readonly tied: number;
}

interface PricedLeg {
  /** As the member saw it, in the ticket's odds type. */
  readonly odds: ShownOdds;
}

export interface SettledLeg extends PricedLeg {
  readonly result: LegResult;
  readonly deadHeat?: DeadHeat | null | undefined;
}

export interface Ticket<Leg extends PricedLeg = PricedLeg> {
  readonly oddsType: OddsType;
  /** As typed: the amount on each combination, and at a negative price the amount to win. */
  readonly stakeFen: Fen;
  readonly legs: readonly Leg[];
  /** Left out, the ticket is one combination of all its legs. */
  readonly folds?: Folds | null | undefined;
}

export interface RiskLimits {
  readonly minFen: Fen;
  readonly maxFen: Fen;
}

export const defaultRiskLimits: RiskLimits = { minFen: 100, maxFen: 500_000 };

const text = messages.ticket;

const SCALE = BigInt(ODDS_SCALE);

export const foldsOf = (ticket: Pick<Ticket, 'folds'> & { legs: readonly unknown[] }): Folds =>
  ticket.folds ?? [ticket.legs.length];

/** Why the ticket cannot be reckoned, if it cannot. The other functions here take a ticket that has passed. */
export function ticketProblem(ticket: Ticket): Text | undefined {
  const { legs } = ticket;
  if (legs.length === 0) return text.noLegs;
  if (legs.length > MAX_LEGS) return text.tooManyLegs({ maxLegs: MAX_LEGS });
  if (legs.length > 1 && legs.some((leg) => leg.odds < 0)) return text.negativeInParlay;
  return areValidFolds(legs.length, foldsOf(ticket)) ? undefined : text.folds;
}

export function riskProblem(riskFen: Fen | bigint, limits: RiskLimits): Text | undefined {
  if (riskFen < limits.minFen) return text.belowMinimum({ amount: displayFen(limits.minFen) });
  return riskFen > limits.maxFen ? text.aboveMaximum({ amount: displayFen(limits.maxFen) }) : undefined;
}

/** Thousandths of the typed stake that the ticket risks. */
function riskRate(ticket: Omit<Ticket, 'stakeFen'>): bigint {
  const { odds } = nonNull(ticket.legs[0]);
  if (odds < 0) return BigInt(-odds);
  return BigInt(combinationCount(ticket.legs.length, foldsOf(ticket))) * SCALE;
}

/** What leaves the member's balance, in fen, rounded up. */
export const ticketRisk = (ticket: Ticket): bigint => (BigInt(ticket.stakeFen) * riskRate(ticket) + SCALE - 1n) / SCALE;

/** The largest typed stake that risks no more than `riskFen`. */
export const stakeWithin = (ticket: Omit<Ticket, 'stakeFen'>, riskFen: Fen): Fen =>
  Number((BigInt(riskFen) * SCALE) / riskRate(ticket));

type Fraction = readonly [numerator: bigint, denominator: bigint];

/** What a leg multiplies the risk by, when a win multiplies it by `won ÷ unit`. */
function factorOf({ result, deadHeat }: SettledLeg, [won, unit]: Fraction): Fraction {
  if (result === 'W') return deadHeat ? [won * BigInt(deadHeat.places), unit * BigInt(deadHeat.tied)] : [won, unit];
  if (result === 'LW') return [won + unit, 2n * unit];
  if (result === 'LL') return [1n, 2n];
  return result === 'L' ? [0n, 1n] : [1n, 1n];
}

/**
 * Sums, over every combination of the given sizes, the product of its factors. That is a coefficient of the
 * product of (1 + factor·x) for each size, so ten legs cost 55 steps and not 1,013 combinations.
 */
function sumOfProducts(factors: readonly Fraction[], folds: Folds): Fraction {
  if (factors.length === 1) return nonNull(factors[0]);
  const coefficients = [1n];
  for (const [numerator, denominator] of factors) {
    let smaller = 0n;
    for (let size = 0; size < coefficients.length; size++) {
      const kept = nonNull(coefficients[size]);
      coefficients[size] = kept * denominator + smaller * numerator;
      smaller = kept;
    }
    coefficients.push(smaller * numerator);
  }
  return [folds.reduce((total, size) => total + nonNull(coefficients[size]), 0n), nonNull(coefficients[0])];
}

/** What a settled ticket pays, in fen, the risk included. Worked exactly and rounded down once. */
export function ticketReturn(ticket: Ticket<SettledLeg>): bigint {
  const stake = BigInt(ticket.stakeFen);
  const first = nonNull(ticket.legs[0]);
  if (first.odds < 0) {
    const risk = ticketRisk(ticket);
    const [numerator, denominator] = factorOf(first, [risk + stake, risk]);
    return (risk * numerator) / denominator;
  }
  const factors = ticket.legs.map((leg) => factorOf(leg, [BigInt(decimalOdds(leg.odds, ticket.oddsType)), SCALE]));
  const [numerator, denominator] = sumOfProducts(factors, foldsOf(ticket));
  return (stake * numerator) / denominator;
}

export type OpenLeg = PricedLeg & { readonly result?: LegResult | null | undefined } & Pick<SettledLeg, 'deadHeat'>;

/** What the ticket pays if every leg without a result wins: the slip's preview and the test against a payout cap. */
export const bestReturn = ({ oddsType, stakeFen, folds, legs }: Ticket<OpenLeg>): bigint =>
  ticketReturn({
    oddsType,
    stakeFen,
    folds,
    legs: legs.map(({ odds, result, deadHeat }) => ({ odds, result: result ?? 'W', deadHeat })),
  });
