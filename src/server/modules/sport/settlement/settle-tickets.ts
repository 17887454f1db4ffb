import { unique } from '#rules/core/collections.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { type Judgement, judgeTicket, type StoredTicket } from '#rules/sport/judge.ts';
import type { Trx } from '#server/db/transaction.ts';
import { isInEffect, type Settlement, settleWagers, type Wager } from '#server/ledger/wagers.ts';
import { type Match, readMatches } from '../matches/match.ts';

export const ticketOf = (wager: Pick<Wager, 'detail'>): StoredTicket => JSON.parse(wager.detail);

export const matchIdsOf = (tickets: readonly StoredTicket[]): number[] =>
  unique(tickets.flatMap(({ legs }) => legs.map(({ matchId }) => matchId)));

/** No result changes a ticket that was cashed out or rejected, or pays one that is still being confirmed. */
export const followsResults = (wager: Pick<Wager, 'state'>, ticket: StoredTicket): boolean =>
  wager.state !== 'cashedOut' && !ticket.rejected && ticket.confirmAtMs === undefined;

/** A cash-out is undone when a real match that was still open on the ticket turns out to have started before it. */
function wasCashedOutLate(
  { state, settledAtMs }: Wager,
  { legs }: StoredTicket,
  matchOf: (id: number) => Match,
): boolean {
  return (
    state === 'cashedOut' &&
    legs.some(({ matchId, result }) => {
      const { seed, kickoffMs } = matchOf(matchId);
      return !result && seed === null && kickoffMs <= nonNull(settledAtMs);
    })
  );
}

export interface Judged {
  /** Each wager whose return changed, as it was and as it now stands. */
  readonly changes: readonly { readonly before: Wager; readonly after: Wager }[];
  readonly settlements: readonly Settlement[];
  readonly deadlines: Judgement['deadlines'];
}

/** Brings locked wagers into line with their matches' results, and pays or recovers any difference. */
export async function settleTickets(
  trx: Trx,
  locked: readonly { wager: Wager; ticket: StoredTicket }[],
  nowMs: number,
  /** The time by which waiting legs lapse, which is final. */
  confirmedMs = nowMs,
): Promise<Judged> {
  const matches = await readMatches(trx, matchIdsOf(locked.map(({ ticket }) => ticket)));
  const matchOf = (matchId: number) => nonNull(matches.get(matchId), `match ${matchId}`);
  const judged = locked.flatMap(({ wager, ticket }) => {
    if (wasCashedOutLate(wager, ticket, matchOf))
      return [{ wager, ticket: { ...ticket, cashOutUndone: true as const } }];
    return followsResults(wager, ticket) ? [{ wager, ticket }] : [];
  });
  const settlements: Settlement[] = [];
  const progressed: Pick<Wager, 'id' | 'detail'>[] = [];
  const deadlines: Judgement['deadlines'][number][] = [];

  for (const { wager, ticket } of judged) {
    const {
      legs,
      state,
      returnFen,
      turnoverFen,
      deadlines: own,
    } = judgeTicket(ticket, matchOf, wager.placedAtMs, confirmedMs);
    deadlines.push(...own);
    if (!isInEffect({ wager, state, returnFen, turnoverFen })) {
      const detail = wager.revision > 0 ? { ...ticket, legs, restored: true } : { ...ticket, legs };
      settlements.push({ wager, state, returnFen, turnoverFen, detail });
      continue;
    }
    const detail = JSON.stringify({ ...ticket, legs });
    if (detail === wager.detail) continue;
    progressed.push({ id: wager.id, detail });
    trx.emit('ticketProgressed', { wagerId: wager.id, memberId: wager.memberId });
  }
  await trx.updateRows('wagers', ['id'], progressed);
  const settled = await settleWagers(trx, settlements, nowMs);
  const changes = settlements.map(({ wager }, index) => ({ before: wager, after: nonNull(settled[index]) }));
  return { changes, settlements, deadlines };
}
