import type { Selectable } from 'kysely';
import { messages } from '#messages/sport/matches-server';
import type { Day } from '#rules/core/calendar.ts';
import { HOUR_MS } from '#rules/core/duration.ts';
import type { Text } from '#rules/core/language.ts';
import { allowsSureProfit } from '#rules/sport/fit.ts';
import { type GameType, isOutright } from '#rules/sport/game-types.ts';
import { isVoided, type VoidedMarket } from '#rules/sport/judge.ts';
import type { Outright } from '#rules/sport/outright.ts';
import type { MatchResult, Score } from '#rules/sport/result.ts';
import { endingProblem, resultProblem } from '#rules/sport/result-check.ts';
import type { Forecast, Side } from '#rules/sport/sport.ts';
import { LEAST_MARGIN, priceText, type SuppliedMarket, suppliedProblem } from '#rules/sport/supplied-prices.ts';
import { mirrorMarket, mirrorResult } from '#rules/tournament/mirror.ts';
import { slotCode } from '#rules/tournament/slots.ts';
import { groupCode, type Leg, legOf, type Stage, stageOf, winnerOf } from '#rules/tournament/stages.ts';
import { SIDES } from '#rules/tournament/ties.ts';
import { flag } from '#server/db/columns.ts';
import type { Source, Tables } from '#server/db/schema.ts';
import { isUndecided } from './availability.ts';
import { isReversed, type SideChanges, sideColumns, swapped, teamIdOf } from './sides.ts';

export type MatchRow = Selectable<Tables['matches']>;
export type MatchValues = Omit<MatchRow, 'id'>;

/** How long supplied prices must be public before they close. */
export const PRICE_NOTICE_MS = HOUR_MS;

export interface Origin {
  readonly source: Source;
  /** Null for a command run on the server, or a subscription. */
  readonly hostId: number | null;
  readonly isSubscription?: true;
  /** Worked out from the competition's own results. */
  readonly isDerived?: true;
}

/** Where a match stands in its competition. Stage and leg follow from the round and group unless given. */
interface Details {
  readonly round?: string | undefined;
  readonly stage?: Stage | undefined;
  readonly group?: string | null | undefined;
  readonly matchNumber?: number | null | undefined;
  readonly leg?: Leg | null | undefined;
  readonly neutral?: boolean | undefined;
  /** The host has typed the round, group and ground, which files then leave alone. */
  readonly isTypedDetails?: true;
}

/** What is left out stays as it is. With `home` and `away`, the result and prices are in their order. */
export interface MatchChange extends Details, SideChanges {
  readonly kickoffMs?: number | undefined;
  /** With `kickoffMs`: the date whose 00:00 it is, when the time is unknown. */
  readonly dateOnly?: Day | null | undefined;
  readonly firstLeg?: Score | null | undefined;
  readonly result?: MatchResult | undefined;
  readonly forecast?: Forecast | undefined;
  /** Replaces all supplied prices. An empty list hands the match back to the model. */
  readonly prices?: readonly SuppliedMarket[] | undefined;
  readonly suspended?: boolean | undefined;
  readonly voidMarket?: VoidedMarket | undefined;
}

export interface NewMatch extends MatchChange {
  readonly competitionId: number;
  readonly gameType: GameType;
  readonly season: string;
  readonly round: string;
  readonly homeId: number | null;
  readonly awayId: number | null;
  /** The name of an undecided side, whose id is null. */
  readonly homeSlot?: string | null | undefined;
  readonly awaySlot?: string | null | undefined;
  readonly outright?: Outright | undefined;
  readonly kickoffMs: number;
}

/** `sides` is a team that came, went or changed ends. `details` is any of `Details`, or how a side is decided. */
export type Field =
  'sides' | 'details' | 'firstLeg' | 'kickoff' | 'result' | 'forecast' | 'prices' | 'suspended' | 'voidMarket';

export interface ChangePlan {
  readonly values: MatchValues;
  readonly changed: readonly Field[];
  /** The host typed these, so the source's values were ignored. */
  readonly kept: readonly Field[];
  /** A result that had been final has changed. */
  readonly corrected: boolean;
  /** What became of the teams that members may have picked. */
  readonly sides?: 'swapped' | 'replaced' | undefined;
  /** Or the host has retyped its group or ground. Leagues file their picks, and may weigh them, by round. */
  readonly hasNewRound?: boolean;
  /** Why a part of the change was left out. */
  readonly problem?: Text | undefined;
}

const text = messages.changePlan;

/** What can settle, void or revalue a pick. The first of them that a change holds shows its gains in the public log. */
export const DECISIVE: readonly Field[] = ['result', 'voidMarket', 'kickoff', 'sides', 'prices'];

const SCHEDULED = JSON.stringify({ status: 'scheduled' });

const firstSlot = ({ outright }: NewMatch, teamId: number | null, slot: string | null | undefined): string | null =>
  teamId === null && !outright ? slotCode(slot ?? '') : null;

export const blankMatch = (match: NewMatch, { source }: Origin, nowMs: number): MatchValues => ({
  competitionId: match.competitionId,
  gameType: match.gameType,
  season: match.season,
  round: match.round,
  stage: stageOf(match.round, null),
  group: null,
  matchNumber: null,
  leg: legOf(match.round),
  firstLeg: null,
  neutral: 0,
  detailsSource: null,
  homeId: match.homeId,
  awayId: match.awayId,
  homeSlot: firstSlot(match, match.homeId, match.homeSlot),
  awaySlot: firstSlot(match, match.awayId, match.awaySlot),
  homeSource: null,
  awaySource: null,
  sidesVersion: 0,
  dateOnly: match.dateOnly ?? null,
  earlyResultAtMs: null,
  outright: match.outright ? JSON.stringify(match.outright) : null,
  kickoffMs: match.kickoffMs,
  kickoffSource: source,
  status: 'scheduled',
  homeScore: null,
  awayScore: null,
  result: SCHEDULED,
  resultVersion: 0,
  resultSource: null,
  voidedMarkets: '[]',
  forecast: null,
  prices: null,
  pricesSource: null,
  pricesAtMs: null,
  suspended: 0,
  seed: null,
  playDueMs: null,
  settleDueMs: null,
  version: 0,
  settledVersion: 0,
  listedAtMs: nowMs,
});

const isFinal = ({ status }: Pick<MatchResult, 'status'>): boolean => status === 'finished' || status === 'void';

/** The columns of a result. Its JSON has one order of keys, so that equal results are equal text. */
export function resultColumns(result: MatchResult): Pick<MatchRow, 'result' | 'status' | 'homeScore' | 'awayScore'> {
  const { status, score, halfTime, periods, reason, retired, innings, ranks, extraTime, penalties, through } = result;
  const [homeScore = null, awayScore = null] = (status === 'finished' && score) || [];
  return {
    status,
    homeScore,
    awayScore,
    result: JSON.stringify({
      status,
      score,
      halfTime,
      periods,
      reason,
      retired,
      innings,
      ranks,
      extraTime,
      penalties,
      through,
    }),
  };
}

/** A source's missing score never undoes a result, nor its missing half-time score one that is known. */
function mergeImported(stored: MatchResult, given: MatchResult): MatchResult {
  if (isFinal(stored) && !isFinal(given)) return stored;
  if (stored.status === 'postponed' && given.status === 'scheduled') return stored;
  const isSame = stored.status === given.status && String(stored.score) === String(given.score);
  return isSame ? { ...stored, ...JSON.parse(JSON.stringify(given)) } : given;
}

function pricesProblem(row: MatchValues, prices: readonly SuppliedMarket[], nowMs: number): Text | undefined {
  const { gameType } = row;
  if (row.status !== 'scheduled' || row.kickoffMs - nowMs < PRICE_NOTICE_MS) return text.tooLate;
  const problem = suppliedProblem(gameType, prices, JSON.parse(row.outright ?? 'null'));
  return (
    problem ??
    (!isOutright(gameType) && allowsSureProfit(gameType, prices)
      ? priceText.sureProfit({ leastMargin: LEAST_MARGIN * 100 })
      : undefined)
  );
}

/** The first hour of supplied prices must be unbroken, so it starts again when a match that was closed in it reopens. */
function firstHourFromMs(before: MatchValues, after: MatchValues, nowMs: number): number | null {
  const { prices, pricesAtMs, kickoffMs } = after;
  if (prices === null) return pricesAtMs;
  const isOpen = after.status === 'scheduled' && !after.suspended;
  const endMs = (pricesAtMs ?? Number.POSITIVE_INFINITY) + PRICE_NOTICE_MS;
  const wasCutShort = kickoffMs !== before.kickoffMs && before.kickoffMs < endMs;
  if (!isOpen) return nowMs < endMs || wasCutShort ? null : pricesAtMs;
  return pricesAtMs === null || wasCutShort ? nowMs : pricesAtMs;
}

function detailColumns(row: MatchValues, change: Details): Partial<MatchValues> {
  const given: Details = row.detailsSource === 'typed' && !change.isTypedDetails ? {} : change;
  const { round = row.round, neutral } = given;
  const { matchNumber = row.matchNumber } = change;
  const group = given.group === undefined ? row.group : groupCode(given.group ?? '');
  const isMoved = round !== row.round || group !== row.group;
  const stage = given.stage ?? (isMoved ? stageOf(round, group) : row.stage);
  const leg = change.leg === undefined ? (legOf(round) ?? row.leg) : change.leg;
  return { round, group, stage, leg, matchNumber, neutral: flag(neutral ?? row.neutral === 1) };
}

/** The scores that tickets and brackets rest on, without those that may arrive late. */
function outcomeOf({ result }: MatchValues): string {
  const { extraTime: _extraTime, penalties: _penalties, through: _through, ...outcome } = JSON.parse(result);
  return JSON.stringify(outcome);
}

/** Works a change into a match, part by part. */
class Planner {
  values: MatchValues;
  readonly changed: Field[] = [];
  readonly kept: Field[] = [];
  problem: Text | undefined;
  sides: ChangePlan['sides'];

  constructor(
    /** As stored, but turned round once the sides are swapped. */
    public row: MatchValues,
    private readonly origin: Origin,
    private readonly nowMs: number,
  ) {
    this.values = { ...row };
  }

  get #isTyped(): boolean {
    return this.origin.source === 'typed';
  }

  set(field: Field, columns: Partial<MatchValues>, heldBy?: Source | null): void {
    const names = Object.keys(columns) as (keyof MatchValues)[];
    if (names.every((name) => this.values[name] === columns[name])) return;
    if (heldBy === 'typed' && !this.#isTyped) this.kept.push(field);
    else if (this.row.seed !== null && field !== 'suspended') this.problem = text.simulated;
    else {
      Object.assign(this.values, columns);
      if (!this.changed.includes(field)) this.changed.push(field);
    }
  }

  /** Returns the rest of the change as it applies to the sides that the match ends up with. */
  setSides(change: MatchChange): MatchChange {
    const { home, away, result, prices } = change;
    if (!home && !away) return change;
    if (isReversed(this.row, change)) {
      if (!this.#isTyped && (this.row.homeSource === 'typed' || this.row.awaySource === 'typed')) {
        const turned = { result: result && mirrorResult(result), prices: prices?.map(mirrorMarket) };
        return this.setSides({ ...change, ...turned, home: away, away: home });
      }
      this.row = swapped(this.row);
      this.set('sides', this.row);
      if (this.#isTyped) this.set('sides', { homeSource: this.row.homeId ? 'typed' : null });
      this.sides = 'swapped';
    }
    const source = this.origin.isDerived ? 'derived' : this.#isTyped ? 'typed' : 'imported';
    const [homeColumns, awayColumns] = SIDES.map((side) => {
      const given = change[side];
      return given ? sideColumns(this.row, side, given, source) : {};
    });
    const { homeId, awayId } = this.values;
    const next = Object.assign({ homeId, awayId }, homeColumns, awayColumns);
    if (next.homeId !== null && next.homeId === next.awayId) this.problem = text.sameSides;
    else {
      const moved = SIDES.filter((side) => next[`${side}Id`] !== this.row[`${side}Id`]);
      this.set(moved.length > 0 ? 'sides' : 'details', next);
      if (moved.some((side) => this.row[`${side}Id`] !== null && !('isSameTeam' in (change[side] ?? {})))) {
        this.set('sides', { forecast: null, prices: null, pricesSource: null, pricesAtMs: null });
        this.sides = 'replaced';
      }
    }
    if (!homeColumns || !awayColumns) this.kept.push('sides');
    const isOtherMatch = SIDES.some((side) => ![undefined, this.values[`${side}Id`]].includes(teamIdOf(change[side])));
    return isOtherMatch ? { ...change, result: undefined, prices: undefined } : change;
  }

  setKickoff({ kickoffMs, dateOnly = null, result }: MatchChange): void {
    const { row, nowMs } = this;
    if (kickoffMs === undefined || (kickoffMs === row.kickoffMs && dateOnly === row.dateOnly)) return;
    // Moving a played match ahead would pay the bets and tips that came too late.
    const staysFinished = row.status === 'finished' && !(this.#isTyped && result && result.status !== 'finished');
    if (staysFinished && !row.outright && row.kickoffMs <= nowMs && kickoffMs > nowMs) this.problem ??= text.played;
    else this.set('kickoff', { kickoffMs, dateOnly, kickoffSource: this.origin.source }, row.kickoffSource);
  }

  /** A source's impossible extra time or shoot-out must not hold up the 90 minutes that tickets settle on. */
  #withSoundEnding(result: MatchResult): MatchResult {
    const problem = endingProblem(this.row.gameType, result);
    this.problem ??= problem;
    return problem ? { ...result, extraTime: undefined, penalties: undefined } : result;
  }

  setResult({ result }: MatchChange): void {
    const { row } = this;
    const hasNewDate = row.status === 'postponed' && this.values.kickoffMs !== row.kickoffMs;
    if (hasNewDate && result?.status !== 'postponed')
      this.set('result', { ...resultColumns({ status: 'scheduled' }), resultSource: null });
    if (!result) return;
    const sound = this.#withSoundEnding(result);
    const merged = this.#isTyped ? sound : mergeImported(JSON.parse(this.values.result), sound);
    const columns = resultColumns(merged);
    const problem =
      merged.status === 'finished' && isUndecided(this.values)
        ? text.undecided
        : resultProblem(row.gameType, merged, JSON.parse(row.outright ?? 'null')?.runners.length);
    this.problem ??= problem;
    // Typing "not played yet" hands the result back to the sources.
    const resultSource = merged.status === 'scheduled' ? null : this.origin.source;
    if (!problem && (columns.result !== this.values.result || this.#isTyped))
      this.set('result', Object.assign(columns, { resultSource }), this.values.resultSource);
  }

  /** A score that comes before its kick-off waits for the real one, which shows the bets that came too late. */
  holdEarlyResult({ kickoffMs }: MatchChange): void {
    const { row, values, nowMs } = this;
    if (values.status !== 'finished' || values.outright) values.earlyResultAtMs = null;
    else if (row.earlyResultAtMs === null) {
      if (row.status !== 'finished' && values.kickoffMs > nowMs) values.earlyResultAtMs = nowMs;
    } else {
      const isNewScore = values.homeScore !== row.homeScore || values.awayScore !== row.awayScore;
      const isConfirmed = isNewScore || (this.#isTyped && kickoffMs !== undefined);
      if (values.kickoffMs <= (isConfirmed ? nowMs : row.earlyResultAtMs))
        this.set('result', { earlyResultAtMs: null });
    }
  }

  setPrices({ forecast, prices }: MatchChange): void {
    const { values, nowMs } = this;
    const strengths = forecast && JSON.stringify(forecast.map((strength) => Number(strength.toFixed(4))));
    if (strengths && !isFinal(values)) this.set('forecast', { forecast: strengths });
    const isUpcoming = values.status === 'scheduled' && values.kickoffMs > nowMs;
    const supplied = prices?.length ? JSON.stringify(prices) : null;
    if (!prices || supplied === values.prices || !(isUpcoming || this.#isTyped)) return;
    const refused = isUndecided(values) ? text.undecided : pricesProblem(values, prices, nowMs);
    const pricesSource = supplied ? this.origin.source : null;
    if (refused) this.problem ??= refused;
    else this.set('prices', { prices: supplied, pricesSource, pricesAtMs: nowMs }, values.pricesSource);
  }
}

/** What a change would do to a match. It writes nothing, so previews use it too. */
export function planChange(stored: MatchValues, given: MatchChange, origin: Origin, nowMs: number): ChangePlan {
  const planner = new Planner(stored, origin, nowMs);
  const change = planner.setSides(given);
  const { firstLeg, suspended, voidMarket } = change;
  const { row, values, changed, kept, sides } = planner;

  planner.set('details', detailColumns(row, change));
  const hasTypedDetails = change.isTypedDetails === true && changed.includes('details');
  if (hasTypedDetails) values.detailsSource = 'typed';
  if (firstLeg !== undefined) planner.set('firstLeg', { firstLeg: firstLeg && JSON.stringify(firstLeg) });
  planner.setKickoff(change);
  planner.setResult(change);
  planner.holdEarlyResult(change);
  const voided: VoidedMarket[] = voidMarket ? JSON.parse(row.voidedMarkets) : [];
  if (voidMarket && !isVoided(voided, voidMarket.type, voidMarket.line))
    planner.set('voidMarket', { voidedMarkets: JSON.stringify([...voided, voidMarket]) });
  if (suspended !== undefined) planner.set('suspended', { suspended: flag(suspended) });
  planner.setPrices(change);

  values.pricesAtMs = firstHourFromMs(row, values, nowMs);
  if (changed.length > 0) values.version++;
  if (sides) values.sidesVersion++;
  const hasNewRound = hasTypedDetails || values.round !== row.round;
  if (hasNewRound || changed.some((field) => DECISIVE.includes(field))) values.resultVersion++;
  const corrected = isFinal(row) && values.result !== row.result && outcomeOf(values) !== outcomeOf(row);
  return {
    values,
    changed,
    kept,
    corrected: corrected || changesWinner(row, values),
    sides,
    hasNewRound,
    problem: planner.problem,
  };
}

function changesWinner(before: MatchValues, after: MatchValues): boolean {
  if (!isFinal(before) || before.result === after.result) return false;
  const was = winnerOfRow(before);
  return was !== null && was !== winnerOfRow(after);
}

/** `winnerOf`, from a match's row. */
export const winnerOfRow = (row: Pick<MatchValues, 'stage' | 'leg' | 'firstLeg' | 'result'>): Side | null =>
  winnerOf({
    stage: row.stage,
    leg: row.leg,
    result: JSON.parse(row.result),
    firstLeg: JSON.parse(row.firstLeg ?? 'null'),
  });
