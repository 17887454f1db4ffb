import { LRUCache } from 'lru-cache';
import type { Key, Row } from './engine.ts';

const MAX_KEYS = 20_000;

/** What one select last found for each value of its key. It may be out of date, so it is only ever a guess. */
class LastSeen {
  readonly #rows = new LRUCache<Key, Record<string, unknown>[]>({ max: MAX_KEYS });

  constructor(private readonly key: string) {}

  /** Nothing, unless every value is known. */
  guess(values: readonly Key[]): Row[] | undefined {
    const guessed: Row[] = [];
    for (const value of values) {
      const rows = this.#rows.get(value);
      if (!rows) return undefined;
      for (const row of rows) guessed.push({ ...row });
    }
    return guessed;
  }

  learn(values: readonly Key[], found: readonly Row[]): void {
    for (const value of values) this.#rows.set(value, []);
    for (const row of found) this.#rows.peek(row[this.key] as Key)?.push({ ...row });
  }

  follow(written: Row, keys: readonly string[] | undefined): void {
    const value = written[this.key] as Key;
    const row = keys && this.#rows.peek(value)?.find((kept) => keys.every((key) => kept[key] === written[key]));
    if (!row) this.#rows.delete(value);
    else for (const column in written) if (column in row) row[column] = written[column] ?? null;
  }
}

/** The rows that this process's guessing transactions have read, as its set-based writers have since left them. */
export class Guesses {
  readonly #tables = new Map<string, Map<string, LastSeen>>();

  /** `text` selects from `table` by `key`, which is among its columns. */
  of(table: string, text: string, key: string): LastSeen {
    const selects = this.#tables.get(table) ?? new Map<string, LastSeen>();
    const seen = selects.get(text) ?? new LastSeen(key);
    this.#tables.set(table, selects.set(text, seen));
    return seen;
  }

  /** Rows are overwritten by their `keys`. Without those, what the rows could change is forgotten. */
  follow(table: string, rows: readonly Row[], keys?: readonly string[]): void {
    for (const seen of this.#tables.get(table)?.values() ?? []) for (const row of rows) seen.follow(row, keys);
  }
}
