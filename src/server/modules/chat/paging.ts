export const HOST_PAGE = 20;
export const NEWEST = Number.MAX_SAFE_INTEGER;

/** Takes the rows of a query limited to `HOST_PAGE + 1`. */
export function splitPage<Row>(
  rows: readonly Row[],
  keyOf: (row: Row) => number,
): { page: Row[]; nextBeforeId: number | null } {
  const page = rows.slice(0, HOST_PAGE);
  const last = page.at(-1);
  return { page, nextBeforeId: last && rows.length > HOST_PAGE ? keyOf(last) : null };
}
