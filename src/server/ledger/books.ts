import type { Insertable, Selectable } from 'kysely';
import { Code } from '#contract/core/codes.ts';
import { messages } from '#messages/core/ledger';
import { indexBy, unique } from '#rules/core/collections.ts';
import { displayFen, type Fen } from '#rules/core/money.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { type Account, isMemberAccount, type MemberAccount, type PostingKind } from '#rules/wallet/accounts.ts';
import type { Reader } from '#server/db/reader.ts';
import type { Tables } from '#server/db/schema.ts';
import type { Trx } from '#server/db/transaction.ts';
import { Refusal } from '#server/platform/refusal.ts';

export type Member = Selectable<Tables['members']>;

export interface Entry {
  /** Names the entry across the whole site, such as `signIn:7:2026-09-01`. It is posted at most once. */
  readonly key: string;
  readonly memberId: number;
  readonly kind: PostingKind;
  readonly from: Account;
  readonly to: Account;
  readonly amountFen: Fen;
  readonly wagerId?: number;
  readonly reference?: string;
}

const text = messages.books;

export const insufficientFunds = (availableFen: Fen): Refusal =>
  new Refusal(Code.warning, text.insufficient({ available: displayFen(availableFen) }), {
    reason: 'insufficientFunds',
  });

/** An account that was never used is absent, and holds nothing. */
export async function readBalances({ query }: Reader, memberId: number): Promise<Map<MemberAccount, Fen>> {
  const rows = await query.selectFrom('balances').selectAll().where('memberId', '=', memberId).execute();
  return new Map(rows.map(({ account, balanceFen }) => [account, balanceFen]));
}

/** Takes the members' locks, which cover all their accounts and limits. */
export async function lockMembers(trx: Trx, memberIds: readonly number[]): Promise<Map<number, Member>> {
  return indexBy(await trx.lockRows('members', unique(memberIds)), ({ id }) => id);
}

/** Some members' accounts, locked: the only thing that changes a balance. Decide with `move`, then `write`. */
export class Books {
  readonly #balances = new Map<number, Map<MemberAccount, Fen>>();
  readonly #payoutTallies = new Map<number, Map<MemberAccount, string>>();
  readonly #changed = new Map<string, Insertable<Tables['balances']>>();
  readonly #stored = new Set<string>();
  #postings: Insertable<Tables['postings']>[] = [];

  private constructor(
    private readonly trx: Trx,
    readonly members: ReadonlyMap<number, Member>,
  ) {}

  /** Open one at a time for a member: each keeps its own copy of the balances. */
  static async open(trx: Trx, memberIds: readonly number[]): Promise<Books> {
    const ids = unique(memberIds);
    const [members, rows] = await Promise.all([
      lockMembers(trx, ids),
      trx.query.selectFrom('balances').selectAll().where(trx.oneOf('memberId', ids)).execute(),
    ]);
    const books = new Books(trx, members);
    for (const id of members.keys()) books.#balances.set(id, new Map());
    for (const { memberId, account, balanceFen, payoutTally } of rows) {
      books.#balances.get(memberId)?.set(account, balanceFen);
      if (payoutTally) books.#holdPayoutTally(memberId, account, payoutTally);
      books.#stored.add(`${memberId} ${account}`);
    }
    return books;
  }

  accountsOf(memberId: number): ReadonlyMap<MemberAccount, Fen> {
    return nonNull(this.#balances.get(memberId), `locked member ${memberId}`);
  }

  balance(memberId: number, account: MemberAccount): Fen {
    return this.accountsOf(memberId).get(account) ?? 0;
  }

  payoutTalliesOf(memberId: number): ReadonlyMap<MemberAccount, string> {
    return this.#payoutTallies.get(memberId) ?? new Map();
  }

  /** For an account that a stake has just left: the tally is written with its balance. */
  setPayoutTally(memberId: number, account: MemberAccount, payoutTally: string): void {
    this.#holdPayoutTally(memberId, account, payoutTally);
    nonNull(this.#changed.get(`${memberId} ${account}`), 'staked account').payoutTally = payoutTally;
  }

  /** Refuses an overdraft, and skips a zero amount. A key that was posted before fails the transaction. */
  move({ key, memberId, kind, from, to, amountFen, wagerId, reference }: Entry, atMs: number): void {
    if (!Number.isSafeInteger(amountFen) || amountFen < 0 || from === to) throw new Error(`Bad entry ${key}`);
    if (amountFen === 0) return;
    if (isMemberAccount(from) && this.balance(memberId, from) < amountFen)
      throw insufficientFunds(this.balance(memberId, from));
    this.#postings.push({
      key,
      memberId,
      kind,
      fromAccount: from,
      toAccount: to,
      amountFen,
      fromBalanceFen: this.#add(memberId, from, -amountFen),
      toBalanceFen: this.#add(memberId, to, amountFen),
      wagerId: wagerId ?? null,
      reference: reference ?? null,
      atMs,
    });
  }

  async write(): Promise<void> {
    const opened: Insertable<Tables['balances']>[] = [];
    const updated: typeof opened = [];
    for (const [key, row] of this.#changed) {
      (this.#stored.has(key) ? updated : opened).push(row);
      this.#stored.add(key);
      this.trx.emit('balanceChanged', [row.memberId, row.account, row.balanceFen]);
    }
    await this.trx.insertRows('postings', this.#postings);
    await this.trx.insertRows('balances', opened);
    await this.trx.updateRows('balances', ['memberId', 'account'], updated);
    this.#postings = [];
    this.#changed.clear();
  }

  #holdPayoutTally(memberId: number, account: MemberAccount, payoutTally: string): void {
    this.#payoutTallies.set(memberId, (this.#payoutTallies.get(memberId) ?? new Map()).set(account, payoutTally));
  }

  #add(memberId: number, account: Account, changeFen: Fen): Fen | null {
    if (!isMemberAccount(account)) return null;
    const balanceFen = this.balance(memberId, account) + changeFen;
    this.#balances.get(memberId)?.set(account, balanceFen);
    const key = `${memberId} ${account}`;
    this.#changed.set(key, { memberId, account, balanceFen, payoutTally: this.#changed.get(key)?.payoutTally });
    return balanceFen;
  }
}

/** Posts the entries whose keys are new, and returns those. */
export async function post(trx: Trx, entries: readonly Entry[], atMs: number): Promise<Entry[]> {
  const books = await Books.open(
    trx,
    entries.map(({ memberId }) => memberId),
  );
  const keys = entries.map(({ key }) => key);
  const posted = await trx.query.selectFrom('postings').select('key').where(trx.oneOf('key', keys)).execute();
  const known = new Set(posted.map(({ key }) => key));
  const fresh = entries.filter(({ key }) => !known.has(key));
  for (const entry of fresh) books.move(entry, atMs);
  await books.write();
  return fresh;
}
