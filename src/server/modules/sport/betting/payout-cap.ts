import { Code } from '#contract/core/codes.ts';
import { messages } from '#messages/sport/betting-server';
import type { Day } from '#rules/core/calendar.ts';
import { displayFen, type Fen } from '#rules/core/money.ts';
import type { Books } from '#server/ledger/books.ts';
import { Refusal } from '#server/platform/refusal.ts';
import type { TicketDraft } from './draft-ticket.ts';

/** The most that one account's tickets of a day could pay, for each daily payout cap. */
type PayoutTally = (readonly [day: Day, capFen: Fen, promisedFen: Fen])[];

const promisedUnder = (capFen: Fen, tally: PayoutTally): Fen => tally.find(([, cap]) => cap === capFen)?.[2] ?? 0;

/** Refuses a ticket that would take the member's accounts together past its cap. Returns its account's next tally. */
export function tallyWithTicket(
  books: Books,
  memberId: number,
  { account, capFen, bestReturnFen }: TicketDraft,
  day: Day,
): string {
  let leftFen = capFen;
  let own: PayoutTally = [];
  for (const [holder, stored] of books.payoutTalliesOf(memberId)) {
    const today = (JSON.parse(stored) as PayoutTally).filter(([placedOn]) => placedOn === day);
    leftFen -= promisedUnder(capFen, today);
    if (holder === account) own = today;
  }
  if (bestReturnFen > leftFen)
    throw new Refusal(
      Code.warning,
      messages.betting.payoutCap({ cap: displayFen(capFen), left: displayFen(leftFen) }),
      { reason: 'payoutCap', field: 'stake' },
    );
  const promisedFen = promisedUnder(capFen, own) + Number(bestReturnFen);
  return JSON.stringify([...own.filter(([, cap]) => cap !== capFen), [day, capFen, promisedFen]] satisfies PayoutTally);
}
