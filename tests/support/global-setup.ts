import { startPostgres } from './postgres-server.ts';

/** Starts a PostgreSQL server for the run, unless TEST_DATABASE_URL names one in which tests may create databases. */
export default async function setup() {
  if (process.env.TEST_DATABASE_URL) return;
  const postgres = await startPostgres();
  process.env.TEST_DATABASE_URL = postgres.url;
  return postgres.stop;
}
