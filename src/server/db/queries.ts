import { type DatabaseConnection, DefaultQueryExecutor, type Dialect, type Driver, DummyDriver, Kysely } from 'kysely';
import type { Queries } from './engine.ts';
import type { Run } from './pipeline.ts';
import type { Tables } from './schema.ts';

/**
 * Kysely as a query builder alone. `execute` calls `run` at once, so statements keep the order of their calls;
 * through a driver each would first wait for a connection, and for the answer before it.
 */
export function queryBuilderFor(sqlDialect: Omit<Dialect, 'createDriver'>): (run: Run) => Queries {
  const driver: Driver = new DummyDriver();
  driver.beginTransaction = () => Promise.reject(new Error('Use Database.transaction'));
  const dialect = { ...sqlDialect, createDriver: () => driver };
  // A compiler is costly to make, and keeps nothing between queries.
  const compiler = dialect.createQueryCompiler();
  const adapter = dialect.createAdapter();
  return (run) => {
    const connection = { executeQuery: (compiled) => run(compiled.sql, compiled.parameters) } as DatabaseConnection;
    const executor = new DefaultQueryExecutor(compiler, adapter, { provideConnection: (use) => use(connection) });
    return new Kysely<Tables>({ config: { dialect }, dialect, driver, executor });
  };
}
