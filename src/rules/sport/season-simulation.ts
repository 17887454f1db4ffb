import { groupBy, unique } from '#rules/core/collections.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { drawUnit, type Random } from '#rules/core/random.ts';
import type { Season } from '#rules/tournament/season.ts';
import { parseSlot, type Slot } from '#rules/tournament/slots.ts';
import { teamsLeftIn } from '#rules/tournament/stages.ts';
import { rankTeams } from '#rules/tournament/table.ts';
import { pairThirds } from '#rules/tournament/thirds.ts';
import { type SeasonMatch, SIDES, type Tie } from '#rules/tournament/ties.ts';
import { matchesOfGroup, type Question, subjectOf } from './champions.ts';
import { entryOf } from './ratings/model.ts';
import type { Score } from './result.ts';
import type { ScoreDraw } from './score-draw.ts';
import type { Side } from './sport.ts';

/** How that match would go, were these two to play it. */
export type DrawFor<Match> = (match: Match, homeId: number, awayId: number) => ScoreDraw;

interface Row {
  readonly teamId: number;
  /** Points, then difference, then goals, then lots, as one number. */
  merit: number;
}

const MERIT = { point: 1e10, difference: 1e5 };
const pointsOf = ({ merit }: Row): number => Math.round(merit / MERIT.point);

interface PlannedTie<Match extends SeasonMatch> {
  readonly tie: Tie<Match>;
  readonly teamsLeft: number | null;
  readonly slots: Readonly<Record<Side, Slot | undefined>>;
}

/** Plays the rest of a season again and again, and counts who answers each question. */
export class SeasonSimulation<Match extends SeasonMatch> {
  runs = 0;
  readonly #counts = new Map<string, Map<number, number>>();
  readonly #draws = new Map<Match, Map<number, ScoreDraw>>();
  readonly #tables: readonly (readonly [name: string | null, matches: readonly Match[]])[];
  readonly #ties: readonly PlannedTie<Match>[];
  /** Slots such as `3A/B/C`, by the place that they share. */
  readonly #shared: Map<number, (Slot & { kind: 'place' })[]>;
  readonly #pairings = new Map<string, readonly string[]>();
  /** A rating is itself in doubt, and stays wrong all season. This is how far, in standard deviations. */
  readonly #form = new Map<number, number>();

  constructor(
    private readonly season: Season<Match>,
    private readonly drawFor: DrawFor<Match>,
    private readonly random: Random,
    /** Left out, only the tables are played. */
    playsBracket: boolean,
  ) {
    const { groups, matches, rounds } = season;
    const drawn = (own: readonly Match[]) => own.filter(({ homeId, awayId }) => homeId !== null && awayId !== null);
    this.#tables =
      groups.length > 0
        ? groups.map(({ name }) => [name, drawn(matchesOfGroup(season, name))])
        : rounds.length > 0
          ? []
          : [[null, drawn(matches)]];
    this.#ties = (playsBracket ? rounds : []).flatMap(({ round, ties }) =>
      ties.map((tie) => {
        const [home, away] = SIDES.map((side) => parseSlot(tie.matches[0][`${side}Slot`] ?? ''));
        return { tie, teamsLeft: teamsLeftIn(round), slots: { home, away } };
      }),
    );
    const slots = this.#ties.flatMap(({ slots }) => [slots.home, slots.away]);
    this.#shared = groupBy(
      slots.flatMap((slot) => (slot?.kind === 'place' && slot.groups.length > 1 ? [slot] : [])),
      ({ place }) => place,
    );
  }

  /** Each runner's chance, in the question's order. */
  sharesOf(question: Question): number[] {
    const counts = this.#counts.get(subjectOf(question));
    return question.teamIds.map((teamId) => (counts?.get(teamId) ?? 0) / this.runs);
  }

  /** A pairing can take milliseconds to work out, so a caller with other work does the known ones ahead. */
  prepare(match: Match, homeId: number, awayId: number): ScoreDraw {
    const draws = entryOf(this.#draws, match, () => new Map<number, ScoreDraw>());
    return entryOf(draws, homeId * 2 ** 26 + awayId, () => this.drawFor(match, homeId, awayId));
  }

  playOnce(): void {
    this.runs++;
    for (const teamId of this.season.teamIds) this.#form.set(teamId, this.#normal());
    const tables = new Map(this.#tables.map(([name, matches]) => [name, this.#playTable(matches)]));
    for (const [name, [first]] of tables) this.#count(name === null ? 'winner' : 'groupWinner', name, first?.teamId);

    const outcomes = new Map<number, { winner?: number | undefined; loser?: number | undefined }>();
    const groupOf = this.#pairShared(tables);
    const fill = (slot: Slot | undefined): number | undefined => {
      if (slot?.kind === 'place')
        return tables.get(groupOf.get(slot) ?? slot.groups[0] ?? '')?.[slot.place - 1]?.teamId;
      return slot && slot.kind !== 'open' ? outcomes.get(slot.matchNumber)?.[slot.kind] : undefined;
    };
    for (const { tie, teamsLeft, slots } of this.#ties) {
      const [home, away] = SIDES.map((side) => tie.matches[0][`${side}Id`] ?? fill(slots[side]));
      if (home === undefined || away === undefined) continue;
      const winner = tie.winnerId ?? this.#playTie(tie, home, away);
      for (const { matchNumber } of tie.matches)
        outcomes.set(matchNumber ?? 0, { winner, loser: winner === home ? away : home });
      for (const teamId of [home, away]) this.#count('reaches', teamsLeft, teamId);
      if (teamsLeft === 2) this.#count('winner', null, winner);
    }
  }

  #count(kind: Question['kind'], of: Question['of'], teamId: number | undefined): void {
    const counts = entryOf(this.#counts, subjectOf({ kind, of, teamIds: [] }), () => new Map<number, number>());
    if (teamId !== undefined) counts.set(teamId, (counts.get(teamId) ?? 0) + 1);
  }

  #normal(): number {
    return Math.sqrt(-2 * Math.log(1 - drawUnit(this.random))) * Math.cos(2 * Math.PI * drawUnit(this.random));
  }

  #play(match: Match, homeId: number, awayId: number, part: keyof ScoreDraw = 'match'): Score {
    const edge = (this.#form.get(homeId) ?? 0) - (this.#form.get(awayId) ?? 0);
    return this.prepare(match, homeId, awayId)[part](this.random, edge);
  }

  #playTable(matches: readonly Match[]): Row[] {
    const { tieBreak, pointsForWin } = this.season.format;
    const rows = new Map<number, Row>();
    const credit = (teamId: number, scored: number, conceded: number): void => {
      const points = scored > conceded ? pointsForWin : Number(scored === conceded);
      entryOf(rows, teamId, () => ({ teamId, merit: drawUnit(this.random) })).merit +=
        points * MERIT.point + (scored - conceded) * MERIT.difference + scored;
    };
    const played = matches.map((match) => {
      const [homeId, awayId] = [nonNull(match.homeId), nonNull(match.awayId)];
      const { status, score: known } = match.result;
      const score = (status === 'finished' && known) || this.#play(match, homeId, awayId);
      credit(homeId, score[0], score[1]);
      credit(awayId, score[1], score[0]);
      return { homeId, awayId, score };
    });
    const table = [...rows.values()].sort((a, b) => b.merit - a.merit);
    // Only a league's first place is asked about, and ranking by meetings is far slower.
    const places = this.season.groups.length > 0 ? table : table.slice(0, 2);
    if (tieBreak !== 'headToHead' || unique(places.map(pointsOf)).length === places.length) return table;
    const placeOf = new Map(rankTeams(played, { tieBreak, pointsForWin }).map(({ teamId, place }) => [teamId, place]));
    return table.sort((a, b) => Number(placeOf.get(a.teamId)) - Number(placeOf.get(b.teamId)));
  }

  #pairShared(tables: ReadonlyMap<string | null, readonly Row[]>): Map<Slot, string> {
    const groupOf = new Map<Slot, string>();
    for (const [place, slots] of this.#shared) {
      const best = [...tables]
        .sort(([, a], [, b]) => (b[place - 1]?.merit ?? 0) - (a[place - 1]?.merit ?? 0))
        .slice(0, slots.length)
        .map(([name]) => String(name))
        .sort();
      const pairing = entryOf(
        this.#pairings,
        `${place} ${best}`,
        () =>
          pairThirds(
            slots.map(({ groups }) => groups),
            best,
          )[0] ?? best,
      );
      for (const [index, slot] of slots.entries()) groupOf.set(slot, pairing[index] ?? '');
    }
    return groupOf;
  }

  /** `first` is at home in the first match, and away in a second leg. */
  #playTie({ matches }: Tie<Match>, first: number, second: number): number {
    let lead = 0;
    const playLeg = (index: number, part: keyof ScoreDraw): void => {
      const match = nonNull(matches[index]);
      const { status, score } = match.result;
      const isReturn = index > 0 && (match.homeId === null || match.homeId === second);
      const known = part === 'match' && status === 'finished' && score;
      const [home, away] =
        known || (isReturn ? this.#play(match, second, first, part) : this.#play(match, first, second, part));
      lead += isReturn ? away - home : home - away;
    };
    for (const index of matches.keys()) playLeg(index, 'match');
    if (lead === 0) playLeg(matches.length - 1, 'extraTime');
    return (lead === 0 ? drawUnit(this.random) < 0.5 : lead > 0) ? first : second;
  }
}
