import type { Row, RowSet } from './engine.ts';

function hasOnly(row: Row, columns: readonly string[]): boolean {
  let count = 0;
  for (const column in row) {
    if (row[column] === undefined) continue;
    // Rows nearly always list their columns in one order, which spares the search.
    if (column !== columns[count] && !columns.includes(column)) return false;
    count++;
  }
  return count === columns.length;
}

/** Splits rows, in order, into runs that have the same columns. As in Kysely, an undefined value is left out. */
export function rowSetsOf(table: string, rows: readonly object[], keys: readonly string[] = []): RowSet[] {
  const sets: (RowSet & { rows: Row[] })[] = [];
  for (const row of rows as readonly Row[]) {
    const last = sets.at(-1);
    if (last && hasOnly(row, last.columns)) {
      last.rows.push(row);
      continue;
    }
    const missing = keys.find((key) => row[key] === undefined);
    if (missing) throw new Error(`A row for ${table} lacks its key ${missing}`);
    sets.push({ table, columns: Object.keys(row).filter((column) => row[column] !== undefined), rows: [row] });
  }
  return sets;
}
