import { Code } from '#contract/core/codes.ts';
import { messages } from '#messages/casino/server';
import { fairRandom } from '#rules/core/fairness.ts';
import { displayFen } from '#rules/core/money.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { games } from '#rules/games/all-games.ts';
import type { Offer } from '#rules/games/game.ts';
import { expectedLossOf } from '#rules/games/outlook.ts';
import { moveForAbsent, replay } from '#rules/games/solo.ts';
import type { Reader } from '#server/db/reader.ts';
import { Books } from '#server/ledger/books.ts';
import type { Draft, Group, StakeHandler } from '#server/ledger/staking.ts';
import { lockWagers, settleWagers, type Wager } from '#server/ledger/wagers.ts';
import { isUnderMaintenance } from '#server/modules/wallet/maintenance.ts';
import type { Job } from '#server/platform/jobs/jobs.ts';
import { attempt, notSetAside } from '#server/platform/jobs/set-aside.ts';
import type { Platform } from '#server/platform/platform.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { sendLetters } from '#server/shared/letters.ts';
import { isOn, refuseIfOff } from '#server/shared/parts.ts';
import { describeWager } from './describe-wager.ts';
import { detailOf, type RaiseDetail, type RoundDetail } from './details.ts';
import { gameOf, soloGameOf } from './games.ts';
import { playerOf, readPlayers, savePlayers, siteDay } from './players.ts';
import { payRound } from './solo-round.ts';
import { readOwnWager, readWagers } from './wager-reads.ts';

const EXPIRE_EVERY_MS = 60_000;
const EXPIRE_PAGE = 200;
const EXPIRE_WORK = 'finish hand';

export interface Move {
  readonly roundId: number;
  /** How many moves the member has seen made, so that a second click cannot take the next turn. */
  readonly step: number;
  readonly move: string;
}

const text = messages.hands;

const notOffered = (): Refusal => new Refusal(Code.warning, text.notOffered, { reason: 'notOffered' });

function offerOf(first: Wager, { step, move }: Move): Offer | undefined {
  const detail = detailOf(first);
  return 'offers' in detail && detail.moves.length === step
    ? detail.offers.find((offer) => offer.move === move)
    : undefined;
}

/** Plays an offered move under the member's lock, and returns the round's first wager as it then stands. */
async function advance(
  platform: Platform,
  { trx, books, nowMs }: Group,
  first: Wager,
  move: string,
  raise?: Wager,
): Promise<Wager> {
  const { memberId } = first;
  const game = soloGameOf(first.game);
  const player = playerOf(await readPlayers(trx, [memberId]), memberId);
  const before = detailOf<RoundDetail>(first);
  const moves = [...before.moves, move];
  const random = fairRandom({ ...player, nonce: before.nonce });
  const { shown, offers, ending } = nonNull(replay(game, random, before.bet, moves), 'offered move');
  const detail: RoundDetail = {
    ...before,
    moves,
    shown,
    offers,
    raiseIds: raise ? [...before.raiseIds, raise.id] : before.raiseIds,
    stakedFen: before.stakedFen + (raise?.riskFen ?? 0),
  };
  if (!ending) {
    const changed = { id: first.id, detail: JSON.stringify(detail) };
    await trx.updateRows('wagers', ['id'], [changed]);
    return { ...first, ...changed };
  }

  const wagers = [first, ...(await readWagers(trx, detail.raiseIds))];
  const payment = payRound({ game, player, wagers, detail }, ending, siteDay(platform, nowMs));
  await savePlayers(trx, [payment.player]);
  await trx.query.deleteFrom('openHands').where('memberId', '=', memberId).where('game', '=', game.id).execute();
  return nonNull((await settleWagers(trx, payment.settlements, nowMs, books))[0]);
}

/** Takes the moves that cost something, each as a wager of its own, through the gates like any stake. */
export const raiseHandler = (
  platform: Platform,
): StakeHandler<Move, Draft & { first: Wager; detail: RaiseDetail }> => ({
  async lock(trx, stakes) {
    await lockWagers(
      trx,
      stakes.map(({ request }) => request.roundId),
    );
  },

  async read(trx, stakes) {
    const firsts = await readWagers(
      trx,
      stakes.map(({ request }) => request.roundId),
    );
    return (request, { id: memberId }) => {
      const first = firsts.find((wager) => wager.id === request.roundId && wager.memberId === memberId);
      const offer = first && offerOf(first, request);
      if (!first || !offer?.costFen) throw notOffered();
      const { venue, game, account } = first;
      const expectedLossMilliFen = expectedLossOf(soloGameOf(game), offer.move, offer.costFen);
      const detail = { roundId: first.id, move: offer.move };
      return { venue, game, account, riskFen: offer.costFen, expectedLossMilliFen, detail, first };
    };
  },

  async write(group, placed) {
    for (const { wager, draft } of placed) await advance(platform, group, draft.first, draft.detail.move, wager);
  },
});

function withHand(
  platform: Platform,
  roundId: number,
  play: (group: Group, first: Wager) => Promise<unknown>,
): Promise<unknown> {
  return platform.db.transaction(async (trx) => {
    const first = nonNull((await lockWagers(trx, [roundId]))[0]);
    return play({ trx, books: await Books.open(trx, [first.memberId]), nowMs: platform.clock.now() }, first);
  });
}

function wasMade(first: Wager, { step, move }: Move): boolean {
  const detail = detailOf(first);
  return 'moves' in detail && detail.moves[step] === move;
}

/** A move that was already made at that step is a retry, and gets the round as it stands. */
export async function makeMove(
  platform: Platform,
  memberId: number,
  move: Move,
  raise: () => Promise<unknown>,
): Promise<Wager> {
  const read = () => readOwnWager(platform.db, memberId, move.roundId);
  const seen = await read();
  if (wasMade(seen, move)) return seen;
  const offer = offerOf(seen, move);
  if (!offer) throw notOffered();
  refuseIfOff(platform.settings, gameOf(seen.game).venue);
  if (offer.costFen > 0) await raise();
  else
    await withHand(platform, seen.id, async (group, first) => {
      if (wasMade(first, move)) return;
      if (!offerOf(first, move)) throw notOffered();
      await advance(platform, group, first, move.move);
    });
  return read();
}

export function readOpenHands({ query }: Reader, memberId: number): Promise<Wager[]> {
  return query
    .selectFrom('openHands')
    .innerJoin('wagers', 'wagers.id', 'openHands.wagerId')
    .selectAll('wagers')
    .where('openHands.memberId', '=', memberId)
    .execute();
}

/** A member who could have come back stands or folds. One whom the host has shut out gets best play, and is told. */
async function finish(platform: Platform, group: Group, first: Wager): Promise<void> {
  const game = soloGameOf(first.game);
  if (game.kind !== 'hand' || first.state !== 'open') return;
  const isShutOut = !isOn(platform.settings, game.venue) || isUnderMaintenance(platform, game.venue);
  let wager = first;
  while (wager.state === 'open') {
    const turn = detailOf<RoundDetail>(wager);
    wager = await advance(platform, group, wager, isShutOut ? moveForAbsent(game, turn) : nonNull(turn.offers[0]).move);
  }
  if (!isShutOut) return;
  const { stakedFen, returnFen } = detailOf<RoundDetail>(wager);
  const body = text.finishedBody({ game: game.name, staked: displayFen(stakedFen), back: displayFen(returnFen) });
  const letter = { title: text.finishedTitle, body, path: describeWager(wager).path };
  await sendLetters(group.trx, [{ ...letter, memberId: first.memberId, category: 'notice' }], group.nowMs);
}

/** Finishes the hands that have waited a day, or whose venue is off, so that no stake is held for ever. */
export const expireHandsJob = (platform: Platform): Job => ({
  name: 'finish abandoned hands',
  everyMs: EXPIRE_EVERY_MS,
  wakeOn: 'settingsChanged',
  async run(signal) {
    const { db, clock, settings } = platform;
    const off = games.flatMap(({ id, venue }) => (isOn(settings, venue) ? [] : id));
    const due = await db.query
      .selectFrom('openHands')
      .select('wagerId')
      .where((eb) => eb.or([eb('dueAtMs', '<=', clock.confirmedNow()), db.oneOf('game', off)]))
      .where(notSetAside(EXPIRE_WORK, 'openHands.wagerId', clock.now()))
      .limit(EXPIRE_PAGE)
      .execute();
    for (const { wagerId } of due) {
      if (signal.aborted) return;
      await attempt(platform, EXPIRE_WORK, wagerId, () =>
        withHand(platform, wagerId, (group, first) => finish(platform, group, first)),
      );
    }
  },
});
