import type { Readable, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Fault } from '#server/platform/fault.ts';
import { calculate } from './calculate.ts';

const MAX_LINE_LENGTH = 65_536;

/** The whole lines of each chunk, so that output is written in batches and memory does not grow with the input. */
async function* lineBatches(input: AsyncIterable<Uint8Array>): AsyncGenerator<string[]> {
  const decoder = new TextDecoder();
  let unfinished = '';
  for await (const chunk of input) {
    const lines = (unfinished + decoder.decode(chunk, { stream: true })).split('\n');
    unfinished = lines.pop() ?? '';
    const tooLong = [...lines, unfinished].findIndex(({ length }) => length > MAX_LINE_LENGTH);
    yield tooLong < 0 ? lines : lines.slice(0, tooLong);
    if (tooLong >= 0) {
      throw new Fault(`A line is longer than ${MAX_LINE_LENGTH} characters. Give one ticket a line.`);
    }
  }
  yield [unfinished + decoder.decode()];
}

/** Answers every line that is not blank, in order. Returns how many could not be read. */
export async function calculateStream(
  input: Readable,
  output: Writable,
  warn: (message: string) => void,
): Promise<number> {
  let lineNumber = 0;
  let failures = 0;

  function answer(line: string): string {
    lineNumber++;
    if (line.trim() === '') return '';
    const outcome = calculate(line);
    if ('error' in outcome) {
      failures++;
      warn(`line ${lineNumber}: ${outcome.error}`);
    }
    return `${JSON.stringify(outcome)}\n`;
  }

  async function* answers(): AsyncGenerator<string> {
    for await (const lines of lineBatches(input)) yield lines.map(answer).join('');
  }

  // A reader such as `head` may leave early.
  await pipeline(answers, output).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
  return failures;
}
