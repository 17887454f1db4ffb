import { type ChangeKind, changeKinds } from '#contract/sport/import.ts';
import { messages } from '#messages/sport/import-server';
import { unique } from '#rules/core/collections.ts';
import type { Text } from '#rules/core/language.ts';
import { joinTexts } from '#rules/core/text.ts';
import type { ChangePlan, Field } from '../matches/change-plan.ts';

export type Tally = Record<ChangeKind | 'matches' | 'unchanged' | 'held', number>;

const ADDED: readonly ChangeKind[] = ['added'];

export function kindsOf(isNew: boolean, { changed, corrected }: ChangePlan): readonly ChangeKind[] {
  if (isNew) return ADDED;
  const kindOf: Partial<Record<Field, ChangeKind>> = {
    kickoff: 'rescheduled',
    result: corrected ? 'corrected' : 'results',
    prices: 'repriced',
    sides: 'sides',
  };
  const kinds = unique(changed.flatMap((field) => kindOf[field] ?? []));
  return kinds.length === 0 && changed.length > 0 ? ['details'] : kinds;
}

/** A match that is not new counts once for each kind of change that it has. */
export function tallyOf(steps: readonly { kinds: readonly ChangeKind[] }[], held: number, removed: number): Tally {
  const none = Object.fromEntries(changeKinds.map((kind) => [kind, 0])) as Record<ChangeKind, number>;
  const tally = { ...none, matches: steps.length + held, unchanged: 0, held, removed };
  for (const { kinds } of steps) {
    for (const kind of kinds) tally[kind]++;
    if (kinds.length === 0) tally.unchanged++;
  }
  return tally;
}

const text = messages.tally;

export function describeTally(tally: Tally): Text {
  const kinds = [...changeKinds, 'held' as const].filter((kind) => tally[kind] > 0);
  return kinds.length === 0
    ? text.nothing
    : joinTexts(
        kinds.map((kind) => text[kind]({ count: tally[kind] })),
        text.separator,
      );
}
