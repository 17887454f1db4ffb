import { messages } from '#messages/rewards/server';
import { groupBy, unique } from '#rules/core/collections.ts';
import { needsJoining } from '#rules/rewards/promotions/kinds.ts';
import { type Activity, NO_PROGRESS, type Progress, progressAfter } from '#rules/rewards/promotions/progress.ts';
import { phaseAt } from '#rules/rewards/promotions/schedule.ts';
import type { NewcomerTask } from '#rules/rewards/promotions/terms.ts';
import { isSportVenue } from '#rules/wallet/venues.ts';
import type { Trx } from '#server/db/transaction.ts';
import type { Consumer } from '#server/platform/events/consumers.ts';
import type { Platform } from '#server/platform/platform.ts';
import { membersOnBreak } from '#server/shared/breaks.ts';
import { sendLetters } from '#server/shared/letters.ts';
import { isOn } from '#server/shared/parts.ts';
import { closeEditionGaps } from './editions.ts';
import { addEntry, type Entry, newEntry, progressOf } from './entries.ts';
import { type Promotion, promotionsSince } from './promotion.ts';
import { payRace } from './race.ts';

interface MemberActivity {
  readonly memberId: number;
  readonly activity: Activity;
  readonly atMs: number;
  /** When a bet was placed. */
  readonly beganAtMs?: number;
}

const text = messages.consumer;

const earliest = (events: readonly { atMs: number }[]): number =>
  events.reduce((firstMs, { atMs }) => Math.min(firstMs, atMs), Infinity);

/** What one member's activities make of their entry, or undefined if none counts. */
function advance(promotion: Promotion, stored: Entry | undefined, own: readonly MemberActivity[]): Entry | undefined {
  if (!stored && needsJoining(promotion.kind)) return undefined;
  let entry: Entry | undefined;
  let progress: Progress = stored ? progressOf(stored) : NO_PROGRESS;
  const fromMs = Math.max(promotion.startsAtMs, needsJoining(promotion.kind) ? (stored?.joinedAtMs ?? 0) : 0);
  for (const { memberId, activity, atMs, beganAtMs = atMs } of own) {
    if (beganAtMs < fromMs || phaseAt(promotion, atMs) !== 'running') continue;
    const next = progressAfter(promotion.terms, progress, activity);
    if (next === progress) continue;
    progress = next;
    entry = { ...(stored ?? newEntry(memberId, promotion.id, atMs)), reachedAtMs: atMs };
  }
  const { turnoverFen, ...details } = progress;
  return entry && { ...entry, turnoverFen, details: JSON.stringify(details) };
}

async function count(trx: Trx, activities: readonly MemberActivity[]): Promise<void> {
  if (activities.length === 0) return;
  const promotions = (await promotionsSince(trx, earliest(activities))).filter(({ race }) => race !== 'paid');
  const byMember = groupBy(activities, ({ memberId }) => memberId);
  const stored = await trx.query
    .selectFrom('promotionEntries')
    .selectAll()
    .where(trx.oneOf('memberId', [...byMember.keys()]))
    // Adding 0 keeps the planner on the members' index: a promotion may have many times more entries.
    .where((eb) => eb(eb('promotionId', '+', 0), 'in', [0, ...promotions.map(({ id }) => id)]))
    .execute();
  const entries = groupBy(stored, ({ memberId }) => memberId);
  const changed = [...byMember].flatMap(([memberId, own]) =>
    promotions.flatMap((promotion) => {
      const entry = entries.get(memberId)?.find(({ promotionId }) => promotionId === promotion.id);
      return advance(promotion, entry, own) ?? [];
    }),
  );
  await trx.upsertRows('promotionEntries', ['memberId', 'promotionId'], changed);
}

async function welcome(
  trx: Trx,
  newcomers: readonly { memberId: number; atMs: number }[],
  nowMs: number,
): Promise<void> {
  const tasks = (await promotionsSince(trx, earliest(newcomers))).filter(({ kind }) => kind === 'newTask');
  const entries = newcomers.flatMap(({ memberId, atMs }) =>
    tasks.filter((each) => phaseAt(each, atMs) === 'running').map(({ id }) => newEntry(memberId, id, atMs)),
  );
  for (const entry of entries) await addEntry(trx, entry);
  await sendLetters(
    trx,
    newcomers.map(({ memberId }) => ({
      memberId,
      category: 'activity',
      title: text.welcome,
      body: text.welcomeBody,
      path: '/activity/discount',
    })),
    nowMs,
  );
}

export function promotionsConsumer(platform: Platform): Consumer {
  const { clock } = platform;

  // Bets and top-ups need no such check: a break refuses them.
  async function countUnlessOnBreak(trx: Trx, activities: readonly MemberActivity[]): Promise<void> {
    const resting = await membersOnBreak(trx, unique(activities.map(({ memberId }) => memberId)), earliest(activities));
    await count(
      trx,
      activities.filter(({ memberId }) => !resting.has(memberId)),
    );
  }

  const countTask = (task: NewcomerTask) => (trx: Trx, events: readonly { memberId: number }[]) =>
    countUnlessOnBreak(
      trx,
      events.map(({ memberId }) => ({ memberId, activity: { type: 'task', task }, atMs: clock.now() })),
    );

  return {
    name: 'promotions',
    on: {
      wagerSettled: (trx, settled) =>
        count(
          trx,
          settled
            .filter(({ turnoverChangeFen }) => turnoverChangeFen !== 0)
            .map(({ memberId, venue, turnoverChangeFen, placedAtMs, atMs }) => ({
              memberId,
              activity: { type: 'turnover', changeFen: turnoverChangeFen, isSport: isSportVenue(venue) },
              atMs,
              beganAtMs: placedAtMs,
            })),
        ),
      toppedUp: (trx, topUps) =>
        count(
          trx,
          topUps.map(({ memberId, amountFen, atMs }) => ({ memberId, activity: { type: 'topUp', amountFen }, atMs })),
        ),
      leagueJoined: (trx, joinings) =>
        countUnlessOnBreak(
          trx,
          joinings
            .filter(({ memberId, inviterId }) => memberId !== inviterId)
            .map(({ memberId, inviterId, atMs }) => ({
              memberId: inviterId,
              activity: { type: 'friend', friendId: memberId },
              atMs,
            })),
        ),
      clockCorrected: (trx) => closeEditionGaps(trx, clock.now()),
      faceChanged: countTask('avatar'),
      limitsChanged: countTask('limit'),
      async memberRegistered(trx, newcomers) {
        if (isOn(platform.settings, 'promotions')) await welcome(trx, newcomers, clock.now());
      },
      async raceEnded(trx, ids) {
        for (const id of ids) await payRace(trx, platform, id);
      },
    },
  };
}
