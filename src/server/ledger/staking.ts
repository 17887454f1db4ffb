import { randomUUID } from 'node:crypto';
import { Code } from '#contract/core/codes.ts';
import { messages } from '#messages/core/ledger';
import { indexBy } from '#rules/core/collections.ts';
import type { Fen } from '#rules/core/money.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { isVenueAccount, type MemberAccount } from '#rules/wallet/accounts.ts';
import type { Venue } from '#rules/wallet/venues.ts';
import type { Trx } from '#server/db/transaction.ts';
import { keyClosed, keyReused, readSpentKeys } from '#server/platform/http/once.ts';
import type { Platform } from '#server/platform/platform.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { fingerprintOf } from '#server/platform/secrets.ts';
import { Books, insufficientFunds, type Member } from './books.ts';
import { GroupCommit } from './group-commit.ts';
import { type Settlement, settleNewWager, type Wager } from './wagers.ts';

export interface StakeRequest<Request> {
  readonly memberId: number;
  readonly request: Request;
}

export const memberIdsOf = (requests: readonly StakeRequest<unknown>[]): number[] =>
  requests.map(({ memberId }) => memberId);

/** A stake that its venue has accepted, before the gates and the balance have. */
export interface Draft {
  readonly venue: Venue;
  readonly game: string;
  readonly account: MemberAccount;
  readonly riskFen: Fen;
  readonly expectedLossMilliFen: number;
  /** Stored on the wager as JSON. Members may be shown it, so it holds no hidden card. */
  readonly detail: unknown;
  /** The matches that a sports ticket is on, for gates. */
  readonly matchIds?: readonly number[];
}

export interface Group {
  readonly trx: Trx;
  /** Holds the members' locks. Pass it to `settleWagers` to pay in the same transaction. */
  readonly books: Books;
  /** Read after the locks were taken. */
  readonly nowMs: number;
}

export interface Placed<D extends Draft = Draft> {
  readonly wager: Wager;
  readonly draft: D;
}

/** A venue's part in staking. Each step runs once for a whole group, in which no member appears twice. */
export interface StakeHandler<Request, D extends Draft> {
  /**
   * Locks the matches, rounds or wagers that the requests depend on, with `trx.lock` or `lockWagers`. It awaits nothing
   * before that: the members' locks are sent straight after.
   */
  lock?(trx: Trx, requests: readonly StakeRequest<Request>[]): Promise<unknown>;
  /** Reads what deciding needs, and returns the function that drafts one stake or throws its refusal. */
  read(
    trx: Trx,
    requests: readonly StakeRequest<Request>[],
  ): Promise<(request: Request, member: Member, nowMs: number, books: Books) => D>;
  /** Returns the settlements of the wagers that end at once, which are then stored only as they ended. */
  settle?(group: Group, placed: readonly Placed<D>[]): Promise<readonly Settlement[]>;
  /** Writes the venue's own rows, after the wagers. */
  write?(group: Group, placed: readonly Placed<D>[]): Promise<void>;
}

export interface Stake {
  readonly member: Member;
  readonly draft: Draft;
}

/** Sees every stake in every venue under the member's lock: reads for the group, and returns a check that may throw a refusal. */
export type Gate = (group: Group, stakes: readonly Stake[]) => Promise<(stake: Stake) => void>;

/** Sees the stakes that a group has placed, in any venue, inside their transaction. */
type PlacementHook = (group: Group, placed: readonly Placed[]) => Promise<void>;

interface KeyedRequest<Request> extends StakeRequest<Request> {
  readonly key: string;
  readonly requestKey: string;
  readonly requestFingerprint: string;
}

// One group is decided while another is written.
const LANES = 2;

const text = messages.staking;

export function refuseFrozen({ frozenReason }: Pick<Member, 'frozenReason'>): void {
  if (frozenReason !== null)
    throw new Refusal(Code.contactSupport, text.frozen({ reason: frozenReason }), { reason: 'frozen' });
}

/** There are seldom any, and PostgreSQL describes every column even of an empty answer, so ids are asked for first. */
async function readRetried(trx: Trx, requests: readonly KeyedRequest<unknown>[]): Promise<Wager[]> {
  const keys = requests.map(({ requestKey }) => requestKey);
  const retried = trx.query.selectFrom('wagers').where(trx.oneOf('requestKey', keys));
  return (await retried.select('id').execute()).length > 0 ? retried.selectAll().execute() : [];
}

/** What automatic transfer must bring from the centre wallet. Refuses a stake that the member cannot fund. */
function topUpFor(books: Books, { member, draft: { account, riskFen } }: Stake): Fen {
  const heldFen = books.balance(member.id, account);
  const spareFen = member.autoTransfer && isVenueAccount(account) ? books.balance(member.id, 'wallet') : 0;
  if (riskFen > heldFen + spareFen) throw insufficientFunds(heldFen + spareFen);
  return Math.max(0, riskFen - heldFen);
}

/** Posts a stake to the books, and returns its wager. The caller writes both. */
function openWager<Request>(
  { books, nowMs }: Group,
  id: number,
  stake: Stake & { keyed: KeyedRequest<Request> },
): Wager {
  const { memberId, requestKey, requestFingerprint } = stake.keyed;
  const { venue, game, account, riskFen, expectedLossMilliFen, detail } = stake.draft;
  const key = `wager:${id}`;
  const amountFen = topUpFor(books, stake);
  if (amountFen > 0)
    books.move({ key: `${key}:transfer`, memberId, kind: 'transfer', from: 'wallet', to: account, amountFen }, nowMs);
  books.move({ key, memberId, kind: 'stake', from: account, to: 'house', amountFen: riskFen, wagerId: id }, nowMs);
  return {
    id,
    memberId,
    venue,
    game,
    account,
    riskFen,
    expectedLossMilliFen,
    state: 'open',
    returnFen: 0,
    paidFen: 0,
    turnoverFen: 0,
    revision: 0,
    detail: JSON.stringify(detail),
    requestKey,
    requestFingerprint,
    placedAtMs: nowMs,
    settledAtMs: null,
  };
}

/** The one path of every stake: lock, read, decide, write set-based, then answer. */
export class Staking {
  constructor(
    private readonly platform: Platform,
    private readonly steps: { readonly gates: readonly Gate[]; readonly hooks: readonly PlacementHook[] },
  ) {}

  /** Returns the venue's function for placing a stake. A retried key gets its wager as that now stands. */
  placer<Request, D extends Draft>(
    handler: StakeHandler<Request, D>,
  ): (memberId: number, key: string | undefined, request: Request) => Promise<Wager> {
    const { db } = this.platform;
    const groups = new GroupCommit(LANES, (requests: readonly KeyedRequest<Request>[]) =>
      db.transaction((trx) => this.#place(trx, handler, requests)),
    );
    return (memberId, key = randomUUID(), request) =>
      groups.submit({
        memberId,
        request,
        key,
        requestKey: `${key}:${memberId}`,
        requestFingerprint: fingerprintOf(request),
      });
  }

  async #place<Request, D extends Draft>(
    trx: Trx,
    handler: StakeHandler<Request, D>,
    requests: readonly KeyedRequest<Request>[],
  ): Promise<(Wager | Refusal)[]> {
    // A group that fails is run again request by request, and those errors are the ones reported.
    if (requests.length > 1) trx.skipStacks();
    // Asked for together, these take one round trip: the locks first, and then what is read under them.
    const [, books, retried, isSpent, decide, ids] = await Promise.all([
      handler.lock?.(trx, requests),
      Books.open(trx, memberIdsOf(requests)),
      readRetried(trx, requests),
      readSpentKeys(trx, requests),
      handler.read(trx, requests),
      trx.reserveIds('wagers', requests.length),
    ]);
    const group: Group = { trx, books, nowMs: this.platform.clock.now() };
    const answers = new Map<number, Wager | Refusal>();
    const unlessRefused = <T>(memberId: number, step: () => T): T | undefined => {
      try {
        return step();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        answers.set(memberId, error);
        return undefined;
      }
    };

    const earlier = indexBy(retried, ({ memberId }) => memberId);
    const fresh = requests.filter((keyed) => {
      const { memberId, requestFingerprint } = keyed;
      const wager = earlier.get(memberId);
      if (wager) answers.set(memberId, wager.requestFingerprint === requestFingerprint ? wager : keyReused());
      else if (isSpent(keyed)) answers.set(memberId, keyClosed());
      return !answers.has(memberId);
    });

    const drafted = fresh
      .map((keyed) =>
        unlessRefused(keyed.memberId, () => {
          const member = nonNull(books.members.get(keyed.memberId), 'member');
          refuseFrozen(member);
          return { keyed, member, draft: decide(keyed.request, member, group.nowMs, books) };
        }),
      )
      .filter((stake) => stake !== undefined);

    const checks: ((stake: Stake) => void)[] = [];
    for (const gate of this.steps.gates) checks.push(await gate(group, drafted));
    const accepted = drafted.filter((stake) =>
      unlessRefused(stake.member.id, () => {
        for (const check of checks) check(stake);
        topUpFor(books, stake);
        return true;
      }),
    );

    const placed = accepted.map((stake, index) => ({
      wager: openWager(group, nonNull(ids[index]), stake),
      draft: stake.draft,
    }));
    if (placed.length > 0) await this.#write(group, handler, placed);
    for (const { wager } of placed) answers.set(wager.memberId, wager);
    return requests.map(({ memberId }) => nonNull(answers.get(memberId)));
  }

  async #write<D extends Draft>(
    group: Group,
    handler: StakeHandler<never, D>,
    placed: readonly Placed<D>[],
  ): Promise<void> {
    const { trx, books, nowMs } = group;
    for (const settlement of (await handler.settle?.(group, placed)) ?? [])
      settleNewWager(trx, books, settlement, nowMs);
    await trx.insertRows(
      'wagers',
      placed.map(({ wager }) => wager),
    );
    for (const hook of this.steps.hooks) await hook(group, placed);
    await handler.write?.(group, placed);
    await books.write();
  }
}
