import type { HeldRowView } from '#contract/sport/import.ts';
import { messages } from '#messages/sport/import-problems';
import { indexBy } from '#rules/core/collections.ts';
import type { Language, Text } from '#rules/core/language.ts';
import { parseStored } from '#rules/core/text.ts';
import type { Competition, Entry } from '#rules/import/entries.ts';
import type { Fixture, ImportOptions } from '#rules/import/fixture.ts';
import type { Meeting } from '#rules/import/meeting.ts';
import { quote } from '#rules/import/problems.ts';
import type { Twin } from '#rules/import/renames.ts';
import type { Reader } from '#server/db/reader.ts';
import type { Trx } from '#server/db/transaction.ts';
import type { StoredMatch } from './stored.ts';

const text = messages.held;

/** Of one import. Any more are asked about once these are answered and the file comes again. */
const MAX_HELD_ROWS = 200;
const MAX_CHOICES = 8;

interface Summary {
  readonly home: Text;
  readonly away: Text;
  readonly kickoffMs: number;
  readonly score: string | null;
}

export type Choice =
  | { readonly kind: 'sameTeam'; readonly alias: string; readonly team: string }
  | { readonly kind: 'sameMatch'; readonly matchId: number; readonly match: Summary }
  | { readonly kind: 'newMatch' | 'remove' | 'postponed' | 'cancelled' };

interface Question {
  readonly key: string;
  readonly competition: Text;
  readonly match: Summary;
  readonly question: Text;
  readonly choices: readonly Choice[];
}

/** A row that could mean more than one thing, with all that is needed to import it later. */
export interface DoubtfulRow extends Question {
  readonly fixture: Fixture;
  readonly options: ImportOptions;
}

/** A stored match that its source no longer lists. */
export interface DroppedMatch extends Question {
  readonly matchId: number;
}

export type HeldRow = DoubtfulRow | DroppedMatch;

export const droppedKeyOf = (matchId: number): string => `dropped ${matchId}`;

export const rowKeyOf = ({ competition, fixture, kickoffMs }: Entry): string =>
  [competition.key, fixture.home, fixture.away, kickoffMs].join('\n');

const summaryOf = ({ home, away, kickoffMs, status, score }: Meeting): Summary => ({
  home: home.name,
  away: away.name,
  kickoffMs,
  score: status === 'finished' ? score.replace(',', '-') : null,
});

const sameMatch = (stored: StoredMatch): Choice => ({
  kind: 'sameMatch',
  matchId: stored.id,
  match: summaryOf(stored),
});

function held(entry: Entry, question: Text, choices: readonly Choice[], { competition }: ImportOptions): DoubtfulRow {
  return {
    key: rowKeyOf(entry),
    competition: entry.competition.name,
    match: summaryOf(entry),
    question,
    choices: [...choices.slice(0, MAX_CHOICES), { kind: 'newMatch' }],
    fixture: { ...entry.fixture, matchNumber: entry.matchNumber },
    options: { competition, timeZone: entry.timeZone },
  };
}

export const holdDoubt = (entry: Entry, candidates: readonly StoredMatch[], options: ImportOptions): DoubtfulRow =>
  held(entry, text.whichMatch({ day: candidates[0]?.day ?? '' }), candidates.map(sameMatch), options);

export function holdTwin(
  { entry, stored, spelling, storedTeam, couldBeRenamed }: Twin<StoredMatch>,
  options: ImportOptions,
): DoubtfulRow {
  const team = storedTeam.name['zh-CN'];
  const names = { name: quote(spelling), team: storedTeam.name };
  return couldBeRenamed
    ? held(entry, text.whichTeam(names), [{ kind: 'sameTeam', alias: spelling, team }, sameMatch(stored)], options)
    : held(entry, text.otherOpponent(names), [sameMatch(stored)], options);
}

export const holdDropped = ({ name }: Competition, stored: StoredMatch, isPicked: boolean): DroppedMatch => ({
  key: droppedKeyOf(stored.id),
  competition: name,
  match: summaryOf(stored),
  question: isPicked ? messages.dropped.picked : messages.dropped.question,
  choices: isPicked ? [{ kind: 'postponed' }, { kind: 'cancelled' }] : [{ kind: 'remove' }],
  matchId: stored.id,
});

export async function releaseRows(trx: Trx, keys: readonly string[]): Promise<void> {
  await trx.query.deleteFrom('heldRows').where(trx.oneOf('key', keys)).execute();
}

/** Whether each stored row has been dismissed, by its key. */
export async function readHeldKeys({ query }: Reader): Promise<Map<string, boolean>> {
  const rows = await query.selectFrom('heldRows').select(['key', 'dismissed']).execute();
  return new Map(rows.map(({ key, dismissed }) => [key, dismissed === 1]));
}

export interface HeldChanges {
  readonly held: readonly HeldRow[];
  /** The keys of held rows that this import settles. */
  readonly released: readonly string[];
}

/** A subscription's questions replace its earlier ones, whose rows may have changed or gone. */
export async function storeHeldRows(
  trx: Trx,
  { held, released }: HeldChanges,
  url: string | null,
  nowMs: number,
): Promise<void> {
  await trx.lock('heldRows');
  const rows = [...indexBy(held.slice(0, MAX_HELD_ROWS), ({ key }) => key).values()];
  const earlier = await trx.query
    .selectFrom('heldRows')
    .select('key')
    .where('url', '=', url ?? '')
    .where('dismissed', '=', 0)
    .execute();
  const gone = earlier.map(({ key }) => key).filter((key) => !rows.some((row) => row.key === key));
  await releaseRows(trx, [...released, ...gone]);
  await trx.upsertRows(
    'heldRows',
    ['key'],
    rows.map((row) => ({ key: row.key, url, row: JSON.stringify(row), dismissed: 0 as const, heldAtMs: nowMs })),
  );
}

export async function readHeldRows({ query }: Reader): Promise<(HeldRow & { id: number })[]> {
  const rows = await query
    .selectFrom('heldRows')
    .select(['id', 'row'])
    .where('dismissed', '=', 0)
    .orderBy('id')
    .limit(MAX_HELD_ROWS)
    .execute();
  return rows.map(({ id, row }) => ({ id, ...parseStored<HeldRow>(row) }));
}

export function viewHeldRow(row: HeldRow & { id: number }, language: Language): HeldRowView {
  const { id, competition, match, question, choices } = row;
  const view = ({ home, away, ...rest }: Summary) => ({ ...rest, home: home[language], away: away[language] });
  return {
    id,
    competition: competition[language],
    match: view(match),
    question: question[language],
    isDropped: 'matchId' in row,
    choices: choices.map((choice) =>
      choice.kind === 'sameMatch' ? { kind: choice.kind, match: view(choice.match) } : choice,
    ),
  };
}
