import type { QueryResult } from 'kysely';
import pg from 'pg';
import type { Row } from '../engine.ts';
import type { Channel, Run, Statement } from '../pipeline.ts';

export const CONNECT_LIMIT_MS = 10_000;
const MAX_PREPARED_STATEMENTS = 1000;

const types = new pg.TypeOverrides();
// Amounts and times stay far below 2^53, and pg would return them as strings.
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.NUMERIC, Number);

export function createPool(
  connectionString: string,
  max: number,
  settings: readonly string[],
  onError: (error: Error) => void,
): pg.Pool {
  return new pg.Pool({
    connectionString,
    max,
    types,
    pipeline: true,
    keepAlive: true,
    keepAliveInitialDelayMillis: CONNECT_LIMIT_MS,
    connectionTimeoutMillis: CONNECT_LIMIT_MS,
    // Set here, since `?options=` in the URL would replace the `options` setting.
    onConnect(client) {
      // The failed query reports the error; without a listener a lost connection would end the process.
      client.on('error', () => {});
      return client.query(settings.map((setting) => `set ${setting}`).join(';'));
    },
  }).on('error', onError);
}

const preparedNames = new Map<string, string>();

function queryOf(text: string, values: readonly unknown[]): [pg.QueryConfig, unknown[]] {
  let name = preparedNames.get(text);
  // Without parameters it is a one-off, or a `fetch` whose columns vary.
  if (!name && values.length > 0 && preparedNames.size < MAX_PREPARED_STATEMENTS) {
    name = `s${preparedNames.size}`;
    preparedNames.set(text, name);
  }
  return [{ text, name }, values as unknown[]];
}

const resultOf = ({ rows, rowCount }: pg.QueryResult<Row>): QueryResult<Row> => ({
  rows,
  numAffectedRows: BigInt(rowCount ?? 0),
});

/** Runs each statement on its own, on any free connection. */
export const runOnPool =
  (pool: pg.Pool): Run =>
  async (text, values = []) =>
    resultOf(await pool.query(...queryOf(text, values)));

// pg fails any other value by itself, and the server, knowing nothing of that, would commit the rest of the batch.
const isSendable = (value: unknown): boolean =>
  typeof value !== 'object' ||
  value === null ||
  ArrayBuffer.isView(value) ||
  (Array.isArray(value) && value.every(isSendable));

/** After a failure the server refuses the statements behind it, and turns a `commit` into a rollback. */
async function sendTogether(client: pg.PoolClient, statements: readonly Statement[]): Promise<void> {
  const unsendable = statements.find(({ values }) => !isSendable(values));
  if (unsendable) throw new TypeError(`An object is not a value for: ${unsendable.text}`);
  const { stream } = client.connection;
  stream.cork();
  const answers = statements.map(({ text, values }) => client.query(...queryOf(text, values)));
  stream.uncork();
  for (const [index, answer] of (await Promise.allSettled(answers)).entries()) {
    if (answer.status === 'rejected') throw answer.reason;
    statements[index]?.onResult(resultOf(answer.value));
  }
}

export async function takeChannel(pool: pg.Pool): Promise<Channel> {
  const client = await pool.connect();
  return {
    send: (statements) => sendTogether(client, statements),
    async release(isCommitted) {
      if (isCommitted) return client.release();
      await client.query('rollback').then(
        () => client.release(),
        () => client.release(true),
      );
    },
  };
}
