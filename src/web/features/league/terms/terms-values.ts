import type { InputOf } from '#contract/calls.ts';
import type { LeagueOutline } from '#contract/league/fields.ts';
import { text } from '#messages/league/terms';
import { displayFen, fenOf, narrowDigits } from '#rules/core/money.ts';
import { type PresetName, presetNames, presets } from '#rules/league/presets.ts';
import { type BonusPoints, defaultTerms, type Terms, type TipPoints } from '#rules/league/terms.ts';
import { unitOf } from '#rules/league/unit.ts';

type Typed<Numbers> = { -readonly [Name in keyof Numbers]: string };
type Scoring = Pick<Terms, keyof (typeof presets)['classic']>;
type Amount = 'bankroll' | 'weekly' | 'minStake' | 'maxPerMatch';

/** The form's fields, as typed. */
export interface TermsValues
  extends Pick<
      Terms,
      'mode' | 'beginDate' | 'endDate' | 'includeSimulated' | 'lateJoin' | 'risingPoints' | 'oddsPoints' | 'defaultTip'
    >,
    Record<Amount | 'name' | 'minMatches' | 'closeMargin' | 'throughPoints' | 'jokers', string> {
  competitionIds: number[];
  points: Typed<TipPoints>;
  bonus: Typed<BonusPoints>;
}

export const numberOf = (typed: string): number => Number(narrowDigits(typed).trim() || Number.NaN);

export const wholeNumber = (min: number, max: number): { validate(typed: string): true | string } => ({
  validate(typed) {
    const value = numberOf(typed);
    return (Number.isInteger(value) && value >= min && value <= max) || text.wholeNumber({ min, max });
  },
});

const eachOf = <Name extends string, From, To>(
  values: Record<Name, From>,
  change: (value: From) => To,
): Record<Name, To> =>
  Object.fromEntries(Object.entries<From>(values).map(([name, value]) => [name, change(value)])) as Record<Name, To>;

/** The fields that a preset fills. */
export const scoringValues = (terms: Scoring): Pick<TermsValues, keyof Scoring> => ({
  mode: terms.mode,
  minMatches: String(terms.minMatches),
  points: eachOf(terms.points, String),
  throughPoints: String(terms.throughPoints),
  jokers: String(terms.jokers),
  risingPoints: terms.risingPoints,
  oddsPoints: terms.oddsPoints,
  defaultTip: terms.defaultTip,
  bonus: eachOf(terms.bonus, String),
});

/** The preset that these values still are, if any. */
export const presetOf = (values: TermsValues): PresetName | undefined =>
  presetNames.find((name) =>
    Object.entries(scoringValues(presets[name])).every(
      ([field, value]) => JSON.stringify(values[field as keyof Scoring]) === JSON.stringify(value),
    ),
  );

/** A league's terms, or those that a new one starts from. */
export function valuesOf(league: LeagueOutline | undefined, dates: Pick<Terms, 'beginDate' | 'endDate'>): TermsValues {
  const { includeSimulated, lateJoin, closeMargin } = league ?? defaultTerms;
  const amount = (name: Amount): string => {
    const fen = league ? fenOf(league[name]) : defaultTerms[`${name}Fen`];
    return fen === 0 ? '' : displayFen(fen);
  };
  return {
    ...scoringValues(league ?? presets.classic),
    beginDate: dates.beginDate,
    endDate: dates.endDate,
    name: league?.name ?? '',
    competitionIds: league?.competitions.map(({ id }) => id) ?? [],
    includeSimulated,
    lateJoin,
    closeMargin: String(closeMargin),
    bankroll: amount('bankroll'),
    weekly: amount('weekly'),
    minStake: amount('minStake'),
    maxPerMatch: amount('maxPerMatch'),
  };
}

/** The fields of other modes are left to their defaults. */
export function inputOf(values: TermsValues): InputOf<'POST /game/api/v1/league/create'> {
  const { name, mode, beginDate, endDate, competitionIds, includeSimulated, lateJoin } = values;
  const shared = {
    name,
    mode,
    beginDate,
    endDate,
    competitionIds,
    includeSimulated,
    lateJoin,
    minMatches: numberOf(values.minMatches),
  };
  const { bankroll, weekly, minStake, maxPerMatch, risingPoints, oddsPoints, defaultTip } = values;
  if (unitOf(values) === 'money') return { ...shared, bankroll, weekly: weekly.trim() || null, minStake, maxPerMatch };
  return {
    ...shared,
    risingPoints,
    oddsPoints,
    defaultTip,
    points: eachOf(values.points, (typed) => numberOf(typed) || 0),
    bonus: eachOf(values.bonus, numberOf),
    closeMargin: numberOf(values.closeMargin) || 0,
    throughPoints: numberOf(values.throughPoints),
    jokers: numberOf(values.jokers),
  };
}
