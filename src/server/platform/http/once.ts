import { setTimeout as sleep } from 'node:timers/promises';
import type { Call } from '#contract/core/call.ts';
import { Code } from '#contract/core/codes.ts';
import type { Resolution } from '#contract/identity/requests.ts';
import { messages } from '#messages/core/http';
import { MINUTE_MS, SECOND_MS } from '#rules/core/duration.ts';
import type { Reader } from '#server/db/reader.ts';
import type { Tables } from '#server/db/schema.ts';
import type { Trx } from '#server/db/transaction.ts';
import type { Platform } from '../platform.ts';
import { Refusal } from '../refusal.ts';
import { fingerprintOf } from '../secrets.ts';
import type { Viewer } from '../viewer.ts';
import { type Context, RawReply } from './context.ts';

/** The `memberId` under which the keys of public calls are stored. */
const ANYONE = 0;
/** A write that has not ended after this long was cut off by a crash. */
const LONGEST_WRITE_MS = 2 * MINUTE_MS;
const RETRY_WAIT_MS = 20 * SECOND_MS;
const POLL_MS = 50;
/** Stored in place of a reply that a retry does not get. */
const NO_REPLY = '';

type StoredRequest = Tables['requests'];
type RequestId = Pick<StoredRequest, 'memberId' | 'key'>;
type KeyedContext = Pick<Context, 'name' | 'input' | 'key' | 'member'>;

const text = messages.once;

export const keyReused = (): Refusal => new Refusal(Code.dataExists, text.keyReused, { reason: 'keyReused' });
export const keyClosed = (): Refusal => new Refusal(Code.dataExists, text.keyClosed, { reason: 'keyClosed' });

const ownerOf = (call: Call, member: Viewer | undefined): number =>
  call.access === 'public' ? ANYONE : (member?.id ?? ANYONE);

// A quick hash of a body with a password in it would be a cheap way to guess that password.
const fingerprintWithoutPasswords = ({ name, input }: KeyedContext): string =>
  fingerprintOf([name, Object.entries(input as object).filter(([field]) => !/password|pwd/i.test(field))]);

const readRequest = ({ query }: Reader, { memberId, key }: RequestId): Promise<StoredRequest | undefined> =>
  query.selectFrom('requests').selectAll().where('memberId', '=', memberId).where('key', '=', key).executeTakeFirst();

async function lockRequest(trx: Trx, id: RequestId): Promise<StoredRequest | undefined> {
  const [, stored] = await Promise.all([trx.lock(`request:${id.key}`, [id.memberId]), readRequest(trx, id)]);
  return stored;
}

const stateOf = ({ state, atMs }: StoredRequest, nowMs: number): StoredRequest['state'] =>
  state === 'running' && nowMs - atMs > LONGEST_WRITE_MS ? 'unknown' : state;

/** What a retry gets: the first reply, or a refusal that says why not. */
function replay(stored: StoredRequest, fingerprint: string, nowMs: number): unknown {
  const state = stateOf(stored, nowMs);
  if (state === 'closed') throw keyClosed();
  if (stored.fingerprint !== fingerprint) throw keyReused();
  if (state === 'running') throw new Refusal(Code.systemBusy, text.running, { reason: 'running' });
  if (state === 'unknown') throw new Refusal(Code.warning, text.unknown, { reason: 'unknown' });
  if (stored.reply === NO_REPLY) throw new Refusal(Code.dataExists, text.shownOnce, { reason: 'done' });
  return JSON.parse(stored.reply);
}

/**
 * Runs a write in one transaction. For an `atomic` call it stores the key and the reply in that transaction, and a
 * retry gets the first reply. The reply is kept for two days, so it must hold no secret.
 */
export function once<Reply>(
  { db, clock }: Platform,
  context: KeyedContext,
  write: (trx: Trx) => Promise<Reply>,
): Promise<Reply> {
  if (context.key === undefined) return db.transaction(write);
  const id = { memberId: context.member?.id ?? ANYONE, key: context.key };
  const fingerprint = fingerprintWithoutPasswords(context);

  return db.transaction(async (trx) => {
    const earlier = await lockRequest(trx, id);
    if (earlier) return replay(earlier, fingerprint, clock.now()) as Reply;
    const reply = await write(trx);
    await trx.insertRows('requests', [
      { ...id, fingerprint, state: 'done', reply: JSON.stringify(reply ?? null), atMs: clock.now() },
    ]);
    return reply;
  });
}

/** For staking, under the members' locks: whether a stake's key was closed, or used by another write. */
export async function readSpentKeys(
  trx: Trx,
  stakes: readonly { readonly key: string }[],
): Promise<(stake: RequestId) => boolean> {
  const keys = stakes.map(({ key }) => key);
  const spent = await trx.query
    .selectFrom('requests')
    .select(['memberId', 'key'])
    .where(trx.oneOf('key', keys))
    .execute();
  return (stake) => spent.some(({ memberId, key }) => memberId === stake.memberId && key === stake.key);
}

/** Claims the key, or returns the request that holds it. Waits a while for one that is still running. */
async function claimKey(
  { db, clock }: Platform,
  id: RequestId,
  fingerprint: string,
): Promise<StoredRequest | undefined> {
  const giveUpAtMs = performance.now() + RETRY_WAIT_MS;
  const isWorthWaitingFor = (stored: StoredRequest | undefined): boolean =>
    stored?.fingerprint === fingerprint && stateOf(stored, clock.now()) === 'running' && performance.now() < giveUpAtMs;

  for (;;) {
    const earlier = await db.transaction(async (trx) => {
      const stored = await lockRequest(trx, id);
      if (!stored)
        await trx.insertRows('requests', [
          { ...id, fingerprint, state: 'running', reply: NO_REPLY, atMs: clock.now() },
        ]);
      return stored;
    });
    if (!isWorthWaitingFor(earlier)) return earlier;
    do await sleep(POLL_MS);
    while (isWorthWaitingFor(await readRequest(db, id)));
  }
}

/** Makes any handler act at most once for its key, however many transactions it takes. */
export async function runOnce(
  platform: Platform,
  call: Call,
  context: KeyedContext & { key: string },
  run: () => Promise<unknown>,
): Promise<unknown> {
  const { db, clock, log } = platform;
  const id = { memberId: ownerOf(call, context.member), key: context.key };
  const fingerprint = fingerprintWithoutPasswords(context);
  const earlier = await claimKey(platform, id, fingerprint);
  if (earlier) return replay(earlier, fingerprint, clock.now());

  // If this fails the claim stays, which is safe, and the caller should still hear how the write ended.
  const finish = (ending?: Pick<StoredRequest, 'state' | 'reply'>): Promise<unknown> =>
    db
      .transaction(async ({ query }) => {
        if (ending)
          await query
            .updateTable('requests')
            .set(ending)
            .where((eb) => eb.and(id))
            .execute();
        else
          await query
            .deleteFrom('requests')
            .where((eb) => eb.and(id))
            .execute();
      })
      .catch((err) => log.warn({ err }, 'could not store how a write ended'));

  try {
    const reply = await run();
    const isKept = call.kind !== 'secret' && !(reply instanceof RawReply);
    await finish({ state: 'done', reply: isKept ? JSON.stringify(reply ?? null) : NO_REPLY });
    return reply;
  } catch (error) {
    // A refused write did nothing, so its key is free again.
    await finish(error instanceof Refusal ? undefined : { state: 'unknown', reply: NO_REPLY });
    throw error;
  }
}

/** Says what became of a write, and closes its key if it has not acted. `hasStake` looks for the key on a wager. */
export function resolveRequest(
  { db, clock }: Platform,
  call: Call,
  { member, key }: { member: Viewer | undefined; key: string },
  hasStake: (trx: Trx) => Promise<boolean>,
): Promise<Resolution> {
  const id = { memberId: ownerOf(call, member), key };
  return db.transaction(async (trx) => {
    const stored = await lockRequest(trx, id);
    const state = stored ? stateOf(stored, clock.now()) : 'closed';
    if (!stored)
      await trx.insertRows('requests', [{ ...id, fingerprint: '', state, reply: NO_REPLY, atMs: clock.now() }]);
    if (state === 'closed') return (await hasStake(trx)) ? { outcome: 'done', resend: true } : { outcome: 'notDone' };
    if (state !== 'done') return { outcome: state };
    if (call.kind === 'atomic') return { outcome: 'done', resend: true };
    return { outcome: 'done', reply: stored?.reply ? JSON.parse(stored.reply) : undefined };
  });
}
