import { spawn } from 'node:child_process';
import { createReadStream } from 'node:fs';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { buffer } from 'node:stream/consumers';
import { setFlagsFromString } from 'node:v8';
import { messages } from '#messages/sport/import-problems';
import { chunks } from '#rules/core/collections.ts';
import { MINUTE_MS } from '#rules/core/duration.ts';
import { parseStored } from '#rules/core/text.ts';
import type { Fixture, ImportOptions, Reading } from '#rules/import/fixture.ts';
import { Problems } from '#rules/import/problems.ts';
import { sharedStrings } from '#rules/import/remembering.ts';
import { packagePath } from '#server/platform/package-root.ts';
import { isWorkbook, readFixtures } from './read-file.ts';

/** A season, which takes less time to read than a process takes to start. */
const SMALL_FILE_BYTES = 256 * 1024;
const HEAP_MEGABYTES = 176;
const TIME_LIMIT_MS = 2 * MINUTE_MS;
const FIXTURES_A_LINE = 500;
const LONG_FILE_MATCHES = 10_000;
const REPEATED_FIELDS = ['competition', 'round', 'home', 'away'];
/** JSON may end with one, and never holds one. */
const LINE_END = '\t';

export interface ReadRequest {
  readonly path: string;
  readonly options: ImportOptions;
  readonly skipsBadRows: boolean;
}

type Summary = Pick<Reading, 'columns'> & Pick<Problems, 'listed' | 'errorCount' | 'warningCount' | 'hasGaps'>;

/** V8 would let the heap reach four times what a long file needs before it collects. */
export const collectSooner = (): void => setFlagsFromString('--heap-growing-percent=50');

/** What the reading process prints: lists of fixtures, and then a summary. */
export async function* linesOfReading({ path, options, skipsBadRows }: ReadRequest): AsyncGenerator<string> {
  const problems = new Problems(skipsBadRows);
  const { fixtures, columns } = await readFixtures(await readFile(path), options, problems);
  for (const page of chunks(fixtures, FIXTURES_A_LINE)) yield `${JSON.stringify(page)}${LINE_END}\n`;
  const { listed, errorCount, warningCount, hasGaps } = problems;
  yield `${JSON.stringify({ columns, listed, errorCount, warningCount, hasGaps } satisfies Summary)}${LINE_END}\n`;
}

/** A process and not a thread, since a thread that runs out of memory inside `JSON.parse` takes the server with it. */
async function readInProcess(path: string, options: ImportOptions, problems: Problems): Promise<Reading> {
  const request: ReadRequest = { path, options, skipsBadRows: problems.skipsBadRows };
  const command = [packagePath('bin', 'chouma.js'), 'read-fixtures', JSON.stringify(request)];
  const child = spawn(
    process.execPath,
    [`--max-old-space-size=${HEAP_MEGABYTES}`, '--max-semi-space-size=4', ...command],
    {
      stdio: ['ignore', 'pipe', 'ignore'],
      timeout: TIME_LIMIT_MS,
    },
  );
  const exited = new Promise((resolve, reject) => child.on('close', resolve).on('error', reject));

  const fixtures: Fixture[] = [];
  const shared = sharedStrings();
  let summary: Summary | undefined;
  for await (const line of createInterface({ input: child.stdout })) {
    // A process that dies may leave half a line.
    if (!line.endsWith(LINE_END)) break;
    if (line.startsWith('{')) summary = parseStored(line);
    else
      for (const fixture of JSON.parse(line)) {
        for (const field of REPEATED_FIELDS) fixture[field] = shared(fixture[field]);
        fixtures.push(fixture);
      }
    if (fixtures.length > LONG_FILE_MATCHES) collectSooner();
  }
  await exited;
  if (!summary) {
    problems.error(messages.file.tooComplex);
    return { fixtures: [], columns: [] };
  }
  const { columns, ...found } = summary;
  Object.assign(problems, found);
  return { fixtures, columns };
}

/** Lends the path of a file that only this user can reach, and removes it afterwards. */
export async function withTemporaryFile<T>(use: (path: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'chouma-import-'));
  return use(join(folder, 'fixtures')).finally(() => rm(folder, { recursive: true }));
}

const isLight = (bytes: Buffer): boolean => bytes.length <= SMALL_FILE_BYTES && !isWorkbook(bytes);

/** Reads a file without holding up the server, and within a bound on memory. `problems` must be empty. */
export async function readSaved(path: string, options: ImportOptions, problems: Problems): Promise<Reading> {
  const start = await buffer(createReadStream(path, { end: SMALL_FILE_BYTES }));
  return isLight(start) ? readFixtures(start, options, problems) : readInProcess(path, options, problems);
}

/** The same for a download. */
export async function readApart(bytes: Buffer, options: ImportOptions, problems: Problems): Promise<Reading> {
  if (isLight(bytes)) return readFixtures(bytes, options, problems);
  return withTemporaryFile(async (path) => {
    await writeFile(path, bytes);
    return readInProcess(path, options, problems);
  });
}
