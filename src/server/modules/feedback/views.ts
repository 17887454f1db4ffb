import type { AttachedBet, Thread, ThreadOutline } from '#contract/feedback.ts';
import type { Language } from '#rules/language.ts';
import { formatFen } from '#rules/money.ts';
import { present } from '#rules/present.ts';
import { promotionPath } from '#rules/promotions/kinds.ts';
import { imageUrl } from '#rules/uploads.ts';
import type { Wager } from '../../ledger/wagers.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { facesOf } from '../account/faces.ts';
import { describeWagers } from '../records/describe.ts';
import type { ThreadRow } from './threads.ts';

export async function viewBets(reader: Reader, wagers: readonly Wager[], language: Language): Promise<AttachedBet[]> {
  const describe = await describeWagers(reader, wagers, language);
  return wagers.map((wager) => ({
    ...describe(wager),
    id: wager.id,
    status: wager.state,
    risk: formatFen(wager.riskFen),
    return: formatFen(wager.returnFen),
    placedAtMs: wager.placedAtMs,
  }));
}

export async function viewOutlines(reader: Reader, rows: readonly ThreadRow[]): Promise<ThreadOutline[]> {
  const faces = await facesOf(
    reader,
    rows.map(({ memberId }) => memberId),
  );
  return rows.map((row) => ({ ...row, member: present(faces.get(row.memberId)), isUnread: row.isUnread === 1 }));
}

export async function viewThread(reader: Reader, row: ThreadRow, language: Language): Promise<Thread> {
  const { query } = reader;
  const [outline] = await viewOutlines(reader, [row]);
  const wagers = await query.selectFrom('wagers').selectAll().where('id', '=', row.wagerId).execute();
  const [bet = null] = await viewBets(reader, wagers, language);
  const promotion = await query
    .selectFrom('promotions')
    .select(['id', 'kind', 'title'])
    .where('id', '=', row.promotionId)
    .executeTakeFirst();
  const posts = await query
    .selectFrom('feedbackPosts')
    .selectAll()
    .where('feedbackId', '=', row.id)
    .orderBy('id')
    .execute();
  return {
    ...present(outline),
    bet,
    promotion: promotion ? { title: JSON.parse(promotion.title)[language], path: promotionPath(promotion) } : null,
    posts: posts.map((post) => ({
      ...post,
      isFromHost: post.isFromHost === 1,
      images: JSON.parse(post.images).map(imageUrl),
    })),
  };
}
