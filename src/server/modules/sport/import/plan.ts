import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ChangeKind } from '#contract/sport/import.ts';
import { messages } from '#messages/sport/import-problems';
import { chunks, indexBy, unique } from '#rules/core/collections.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { type Competition, competitionNamer, type Entry, toEntries } from '#rules/import/entries.ts';
import type { Fixture, ImportOptions } from '#rules/import/fixture.ts';
import { type Identities, identify, nearMisses } from '#rules/import/identity.ts';
import { Problems } from '#rules/import/problems.ts';
import { remembering } from '#rules/import/remembering.ts';
import { findRenames } from '#rules/import/renames.ts';
import type { Reader } from '#server/db/reader.ts';
import type { Platform } from '#server/platform/platform.ts';
import { type MatchChange, type Origin, planChange } from '../matches/change-plan.ts';
import { planAddition } from '../matches/store.ts';
import { type Alias, adoptGivenAliases, adoptRenames } from './aliases.ts';
import { heldUntil, isHeldBack, withdrawsPrices } from './held-prices.ts';
import {
  type DoubtfulRow,
  droppedKeyOf,
  type HeldChanges,
  holdDoubt,
  holdTwin,
  readHeldKeys,
  rowKeyOf,
} from './held-rows.ts';
import { type ListChanges, planLists } from './lists.ts';
import { changeOf, newMatchOf, sidesOf, type TeamIds } from './row-change.ts';
import { readCompetitions, readRevisions, readStoredMatches, readTeamIds, type StoredMatch } from './stored.ts';
import { kindsOf } from './tally.ts';

const text = messages.match;

const STEPS_A_TURN = 500;

/** What an import will do about one match. */
export interface Step {
  readonly entry: Entry;
  /** Undefined for a new match. */
  readonly stored: StoredMatch | undefined;
  readonly change: MatchChange;
  /** Empty when the match is as the file has it. */
  readonly kinds: readonly ChangeKind[];
  /** Held prices keep the change out for now. */
  readonly isPutOff: boolean;
}

export interface Plan extends HeldChanges, ListChanges {
  readonly steps: readonly Step[];
  readonly aliases: readonly Alias[];
  /** Of each competition, from before its matches were read. */
  readonly revisions: Map<string, number>;
}

export interface ImportJob {
  readonly fixtures: readonly Fixture[];
  readonly options: ImportOptions;
  readonly origin: Origin;
  /** Of a subscription. */
  readonly url?: string;
  /** Rows were left out when it was read. */
  readonly hasGaps?: boolean;
  /** The host's word on the one held row that is being imported: its match, or null for a new one. */
  readonly answer?: number | null | undefined;
}

interface Planning {
  readonly found: Identities<Entry, StoredMatch>['found'];
  readonly idOf: TeamIds;
  readonly origin: Origin;
  readonly nowMs: number;
  readonly problems: Problems;
}

async function planPage(
  db: Reader,
  entries: readonly Entry[],
  { found, idOf, origin, nowMs, problems }: Planning,
): Promise<Step[]> {
  const ids = entries.flatMap((entry) => found.get(entry)?.stored.id ?? []);
  const rows = indexBy(
    await db.query.selectFrom('matches').selectAll().where(db.oneOf('id', ids)).execute(),
    ({ id }) => id,
  );
  const held = isHeldBack(origin) ? await heldUntil(db, ids, nowMs) : undefined;

  return entries.map((entry) => {
    const { place } = entry.fixture;
    const { stored, isGuess } = found.get(entry) ?? {};
    const given = changeOf(entry, stored);
    // Two spreads in one literal take Node 20 several times as long.
    const plan = stored
      ? planChange(nonNull(rows.get(stored.id)), Object.assign(sidesOf(entry, stored, idOf), given), origin, nowMs)
      : planAddition(newMatchOf(entry, given, 0, idOf), origin, nowMs);
    const { changed, kept, problem, values } = plan;
    const change = given.prices && !changed.includes('prices') ? { ...given, prices: undefined } : given;

    if (stored && isGuess && changed.length > 0) problems.warn(text.takenAsMoved({ day: stored.day }), place);
    if (stored && changed.includes('result') && values.earlyResultAtMs !== null) problems.warn(text.earlyResult, place);
    if (plan.sides === 'replaced') problems.warn(text.replacedTeam, place);
    if (kept.length > 0) problems.warn(text.keptTyped, place);
    if (problem) problems.warn(text.partLeftOut({ why: problem }), place);
    const isPutOff = stored !== undefined && changed.length > 0 && withdrawsPrices(change, held?.get(stored.id));
    if (isPutOff) problems.error(text.heldPrices, place);
    return { entry, stored, change, isPutOff, kinds: isPutOff ? [] : kindsOf(!stored, plan) };
  });
}

/** Reads the fixtures in the site's terms, and finds what each means. Aliases change both, so it may run twice. */
async function matchUp(
  db: Reader,
  { fixtures, options, answer }: ImportJob,
  competitionOf: (fixture: Fixture) => Competition,
  nowMs: number,
  problems: Problems,
) {
  const entries = toEntries(fixtures, competitionOf, options, problems);
  const stored = await readStoredMatches(db, entries);
  const answered = answer === undefined ? [] : entries;
  const answers = new Map(answered.map((entry) => [entry, stored.find(({ id }) => id === answer) ?? null]));
  const identities = identify(entries, stored, nowMs, answers);
  await nextTurn();
  return { entries, ...identities, ...findRenames(answer === undefined ? entries : [], stored, identities) };
}

/** Works out what a file would change, and writes nothing. A plan whose `problems` has errors must not be applied. */
export async function planImport(
  { db, clock }: Pick<Platform, 'db' | 'clock'>,
  job: ImportJob,
  problems: Problems,
): Promise<Plan> {
  const { fixtures, options, origin } = job;
  const nowMs = clock.now();
  const nameOf = competitionNamer(options);
  const named = unique(fixtures.map(nameOf));
  const revisions = await readRevisions(
    db,
    named.map(({ key }) => key),
  );
  const competitions = await readCompetitions(db, named);
  const competitionOf = (fixture: Fixture) => nonNull(competitions.get(nameOf(fixture)));
  if (!options.competition && fixtures.some(({ competition }) => competition === '')) problems.warn(text.noCompetition);

  const given = adoptGivenAliases(fixtures, competitionOf, options);
  let matched = await matchUp(db, job, competitionOf, nowMs, problems);
  const learnt = adoptRenames(matched.renames, problems);
  // The rows' own faults are on record already.
  if (learnt.length > 0) matched = await matchUp(db, job, competitionOf, nowMs, new Problems());
  const { found, doubts, twins, unclaimed } = matched;

  const questions = new Map<Entry, DoubtfulRow>();
  for (const twin of twins) questions.set(twin.entry, holdTwin(twin, options));
  for (const [entry, candidates] of doubts) questions.set(entry, holdDoubt(entry, candidates, options));
  const isDismissed = await readHeldKeys(db);
  const held = [...questions.values()].filter(({ key }) => !isDismissed.get(key));
  for (const { question, fixture } of held) problems.warn(messages.held.notice({ question }), fixture.place);
  const entries = matched.entries.filter((entry) => !questions.has(entry));
  const storedOf = (entry: Entry) => found.get(entry)?.stored;
  const keysOf = (entry: Entry) => [rowKeyOf(entry), droppedKeyOf(storedOf(entry)?.id ?? 0)];
  const released = isDismissed.size > 0 ? entries.flatMap(keysOf).filter((key) => isDismissed.has(key)) : [];
  const newEntries = job.answer === undefined ? entries.filter((entry) => !found.has(entry)) : [];
  for (const [{ fixture }, { day }] of nearMisses(newEntries, unclaimed))
    problems.warn(text.takenAsNew({ day }), fixture.place);

  const inDoubt = new Set([...twins.map(({ stored }) => stored), ...[...doubts.values()].flat()]);
  const unlisted = unclaimed.filter((match) => !inDoubt.has(match));
  const hasGaps = problems.hasGaps || job.hasGaps === true;
  const listChanges = await planLists(db, { entries, storedOf, unlisted, url: job.url, hasGaps }, nowMs, problems);

  const teamIds = await readTeamIds(db, entries);
  let newTeams = 0;
  const idOf = remembering((key: string) => teamIds.get(key) ?? --newTeams);
  const steps: Step[] = [];
  for (const page of chunks(entries, STEPS_A_TURN)) {
    steps.push(...(await planPage(db, page, { found, idOf, origin, nowMs, problems })));
    await nextTurn();
  }
  return { steps, aliases: [...given, ...learnt], revisions, held, released, ...listChanges };
}
