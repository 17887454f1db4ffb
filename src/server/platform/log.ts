import { type Logger, pino } from 'pino';

export type Log = Logger;

/** JSON lines on standard error. An error keeps only these fields: drivers attach row values to the others. */
export const createLog = (level: string): Log =>
  pino(
    {
      level,
      serializers: { err: ({ name, message, code, stack }: NodeJS.ErrnoException) => ({ name, message, code, stack }) },
    },
    process.stderr,
  );
