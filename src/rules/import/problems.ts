import { messages } from '#messages/sport/import-problems';
import type { Text } from '#rules/core/language.ts';

const text = messages.places;

export interface Place {
  readonly sheet?: string | undefined;
  /** A sheet's row, or the position of a match in a feed, from 1. */
  readonly row: number;
  readonly isFeed?: boolean;
}

export interface Problem {
  /** An error stops the whole import. A warning says what was left out or assumed. */
  readonly isError: boolean;
  readonly text: Text;
}

/** Thrown by the reader of one cell or row, and recorded by whoever knows the place. */
export class Unreadable {
  constructor(
    readonly cause: Text,
    readonly column?: string | undefined,
  ) {}
}

/** Gives whatever `read` cannot read this column. */
export function inColumn<T>(column: string | undefined, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Unreadable ? new Unreadable(error.cause, error.column ?? column) : error;
  }
}

function placed(cause: Text, { sheet, row, isFeed }: Place, column: string | undefined): Text {
  if (isFeed) return column ? text.field({ row, column, cause }) : text.match({ row, cause });
  const inSheet = column ? text.cell({ row, column, cause }) : text.row({ row, cause });
  return sheet ? text.sheet({ sheet, rest: inSheet }) : inSheet;
}

/** Of each kind, so that a file with a fault in every row gives a short report. */
const MAX_LISTED = 50;

export class Problems {
  listed: Problem[] = [];
  errorCount = 0;
  warningCount = 0;
  /** A row that may have been a match was left out with only a warning. */
  hasGaps = false;

  /** Nobody is there to mend a subscription's bad row, so it is left out and the rest go in. */
  constructor(readonly skipsBadRows = false) {}

  error(cause: Text, place?: Place, column?: string): void {
    if (place && this.skipsBadRows) this.leaveOut(text.skipped({ cause }), place, column);
    else if (++this.errorCount <= MAX_LISTED) this.#list(true, cause, place, column);
  }

  warn(cause: Text, place?: Place, column?: string): void {
    if (++this.warningCount <= MAX_LISTED) this.#list(false, cause, place, column);
  }

  leaveOut(cause: Text, place?: Place, column?: string): void {
    this.hasGaps = true;
    this.warn(cause, place, column);
  }

  /** Runs a reader. What it cannot read is recorded, and gives undefined. */
  attempt<T>(
    place: Place | undefined,
    read: () => T,
    severity: 'error' | 'warn' | 'leaveOut' = 'error',
  ): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this[severity](error.cause, place, error.column);
      return undefined;
    }
  }

  #list(isError: boolean, cause: Text, place: Place | undefined, column: string | undefined): void {
    this.listed.push({ isError, text: place ? placed(cause, place, column) : cause });
  }
}

const MAX_QUOTED_LENGTH = 40;

/** A file's own text, cut short and with control characters escaped, so that it is safe in a terminal. */
export const quote = (value: string): string =>
  JSON.stringify(value.length > MAX_QUOTED_LENGTH ? `${value.slice(0, MAX_QUOTED_LENGTH)}…` : value);

/** For a cause that quotes the cell. */
export const unreadable = (cause: (values: { value: string }) => Text, cell: string): Unreadable =>
  new Unreadable(cause({ value: quote(cell) }));
