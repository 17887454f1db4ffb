import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Expression, type SqlBool, sql } from 'kysely';
import { addDays, type Day, instantOf } from '#rules/calendar.ts';

const EXPORT_PAGE_SIZE = 200;
const LAST_DAY = '9000-01-01';

/** A stretch of a list that runs from the newest row to the oldest. */
export interface Span {
  readonly fromMs: number;
  readonly untilMs: number;
  /** A page's `next`: the time and id of its last row. */
  readonly before?: string | undefined;
}

export interface Page<Row> {
  readonly list: Row[];
  readonly next: string | null;
}

export type ReadPage<Row> = (span: Span, pageSize: number) => Promise<Page<Row>>;

interface Dates {
  readonly beginDate?: Day | undefined;
  readonly endDate?: Day | undefined;
  readonly before?: string | undefined;
}

/** Both days are included, by the site's calendar. */
export const spanOf = ({ beginDate, endDate = LAST_DAY, before }: Dates, zone: string): Span => ({
  fromMs: beginDate ? instantOf(beginDate, zone) : 0,
  untilMs: instantOf(addDays(endDate < LAST_DAY ? endDate : LAST_DAY, 1), zone),
  before,
});

/** One range of the table's (member, time, id) index, so a late page costs what the first does. */
export function within(memberId: number, timeColumn: string, { fromMs, untilMs, before }: Span): Expression<SqlBool> {
  const [keyMs = untilMs, keyId = 0] = before?.split('_').map(Number) ?? [];
  const [atMs, id] = keyMs < untilMs ? [keyMs, keyId] : [untilMs, 0];
  const time = sql.ref(timeColumn);
  return sql`"memberId" = ${memberId} and ${time} >= ${fromMs} and (${time}, id) < (${atMs}, ${id})`;
}

/** Takes one row more than a page, which tells whether another follows. */
export function pageOf<Row extends { id: number }>(
  rows: readonly Row[],
  pageSize: number,
  timeOf: (row: Row) => number,
): Page<Row> {
  const list = rows.slice(0, pageSize);
  const last = list.at(-1);
  return { list, next: last && rows.length > pageSize ? `${timeOf(last)}_${last.id}` : null };
}

/** Every row of a span, a page at a time, letting other calls in between. */
export async function* allRows<Row>(read: ReadPage<Row>, span: Span): AsyncGenerator<Row> {
  for (let before = span.before; ; await nextTurn()) {
    const { list, next } = await read({ ...span, before }, EXPORT_PAGE_SIZE);
    yield* list;
    if (next === null) return;
    before = next;
  }
}
