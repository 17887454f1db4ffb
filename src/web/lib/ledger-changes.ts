import type { CallName } from '#contract/calls.ts';
import { member } from './pre-info.ts';
import { refresh } from './queries.ts';
import { useTopic } from './topics.ts';

/** Fetches these reads again whenever one of the member's balances changes or one of their tickets settles. */
export function useLedgerRefresh(...names: CallName[]): void {
  const again = (): void => void refresh(...names);
  useTopic<'balance'>(member && `balance:${member.userId}`, { onResync: again, onChanges: again });
  useTopic<'tickets'>(member && `tickets:${member.userId}`, { onResync() {}, onChanges: again });
}
