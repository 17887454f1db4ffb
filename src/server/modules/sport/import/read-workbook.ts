import { type Unzipped, unzipSync, zipSync } from 'fflate';
import readXlsxFile, { type Sheet } from 'read-excel-file/node';
import { messages } from '#messages/sport/import-problems';
import { DAY_MS, MINUTE_MS, MINUTES_A_DAY } from '#rules/core/duration.ts';
import { type ImportOptions, MAX_MATCHES, type Reading } from '#rules/import/fixture.ts';
import { type Problems, Unreadable } from '#rules/import/problems.ts';
import { MAX_ROWS, SheetReader } from '#rules/import/sheet.ts';

const text = messages.file;

const MAX_UNPACKED_MEGABYTES = 50;
/** Empty ones too, as the library fills a sheet out to its farthest row and column. */
const MAX_CELLS = 4_000_000;
const WORKBOOK = 'xl/workbook.xml';
const EXCEL_EPOCH_MS = Date.parse('1899-12-30');
/** Excel for Mac once counted days from 1904. */
const EPOCH_1904_MS = Date.parse('1904-01-01');
const DATES_FROM_1904 = /date1904=["'](1|true)["']/;
const OTHER_ARCHIVES = {
  'content.xml': 'OpenDocument (.ods)',
  'word/document.xml': 'Word',
  'Index/Document.iwa': 'Numbers',
};

const xmlOf = (part: Uint8Array): string => Buffer.from(part.buffer, part.byteOffset, part.length).toString('latin1');

/** The archive's XML, which is measured by its directory before anything is unpacked. */
function unpack(bytes: Buffer): Unzipped {
  let total = 0;
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      const format = Object.entries(OTHER_ARCHIVES).find(([path]) => path === name)?.[1];
      if (format) throw new Unreadable(text.otherFormat({ format }));
      if (!/\.(xml|rels)$/.test(name)) return false;
      total += originalSize;
      if (total > MAX_UNPACKED_MEGABYTES * 2 ** 20)
        throw new Unreadable(text.unpacksTooLarge({ megabytes: MAX_UNPACKED_MEGABYTES }));
      return true;
    },
  });
}

const columnNumber = (letters: string): number =>
  [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);

/** Refuses a workbook whose cells lie too far out, naming the first that does. */
function checkExtent(parts: Unzipped): void {
  let [allRows, allCells] = [0, 0];
  for (const [name, part] of Object.entries(parts)) {
    if (!name.includes('sheets/')) continue;
    let [rows, columns] = [0, 0];
    // A cell that closes itself is only formatted.
    for (const [, letters = '', row] of xmlOf(part).matchAll(
      /<(?:\w+:)?c [^<>]*?\br=["']([A-Z]+)(\d+)[^<>]*(?<!\/)>/g,
    )) {
      [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, columnNumber(letters))];
      if (allRows + rows > MAX_ROWS || allCells + rows * columns > MAX_CELLS)
        throw new Unreadable(
          text.farCell({ cell: `${letters}${row}`.slice(0, 12), max: MAX_MATCHES, maxCells: MAX_CELLS }),
        );
    }
    [allRows, allCells] = [allRows + rows, allCells + rows * columns];
  }
}

/** A function of its own, so that the unpacked parts can be freed before the library unpacks them again. */
function checkedCopy(bytes: Buffer): { copy: Buffer; epochMs: number } {
  const parts = unpack(bytes);
  checkExtent(parts);
  // The library knows only one spelling of the flag, so it is taken out and applied here.
  const workbook = xmlOf(parts[WORKBOOK] as Uint8Array);
  const copy = zipSync(
    { ...parts, [WORKBOOK]: Buffer.from(workbook.replace(DATES_FROM_1904, ''), 'latin1') },
    { level: 0 },
  );
  return {
    copy: Buffer.from(copy.buffer, copy.byteOffset, copy.length),
    epochMs: DATES_FROM_1904.test(workbook) ? EPOCH_1904_MS : EXCEL_EPOCH_MS,
  };
}

async function sheetsOf(bytes: Buffer): Promise<{ sheets: Sheet[]; epochMs: number }> {
  try {
    const { copy, epochMs } = checkedCopy(bytes);
    return { sheets: await readXlsxFile(copy), epochMs };
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable(text.badWorkbook);
  }
}

/** A time, or a score such as 98:55 that Excel took for one, comes as a date in the first year of its calendar. */
function textOf(cell: unknown, epochMs: number): string {
  if (!(cell instanceof Date)) return String(cell ?? '');
  const minutes = Math.round((cell.getTime() - EXCEL_EPOCH_MS) / MINUTE_MS);
  const clock = (count: number): string => `${Math.floor(count / 60)}:${String(count % 60).padStart(2, '0')}`;
  if (minutes * MINUTE_MS < 366 * DAY_MS) return clock(minutes);
  const day = (new Date(epochMs + minutes * MINUTE_MS).toJSON() ?? '').slice(0, 10);
  return minutes % MINUTES_A_DAY === 0 ? day : `${day} ${clock(minutes % MINUTES_A_DAY)}`;
}

/** Reads every sheet that has a header. */
export async function readWorkbook(bytes: Buffer, options: ImportOptions, problems: Problems): Promise<Reading> {
  const { sheets, epochMs } = await sheetsOf(bytes);
  const readers = sheets.map(({ sheet, data }) => {
    const reader = new SheetReader(options, problems);
    for (const [index, cells] of data.entries())
      reader.addRow(
        cells.map((cell) => textOf(cell, epochMs)),
        { sheet: sheets.length > 1 ? sheet : undefined, row: index + 1 },
      );
    return reader;
  });
  const first = readers.find(({ hasHeader }) => hasHeader);
  if (!first) problems.error(text.noHeader);
  return { fixtures: readers.flatMap((reader) => reader.finish()), columns: (first ?? readers[0])?.columns() ?? [] };
}
