import { type CreateTableBuilder, sql } from 'kysely';
import type { TableName, Tables } from './tables.ts';
import type { Trx } from './transaction.ts';

type Kind = 'integer' | 'real' | 'text' | 'bytes';

/** `id` is a generated primary key. A `?` allows null; `-> table` references that table's id. */
type ColumnType = 'id' | Kind | `${Kind}?` | `${Kind | `${Kind}?`} -> ${TableName}`;

type Columns<Table extends TableName> = readonly (keyof Tables[Table] & string)[];

interface TableOptions<Table extends TableName> {
  readonly primaryKey?: Columns<Table>;
  readonly unique?: readonly Columns<Table>[];
  readonly indexes?: readonly Columns<Table>[];
  /** SQL conditions, with column names in double quotes. */
  readonly checks?: readonly string[];
}

/** Creates a table in the column types that both engines read back alike. */
export async function createTable<Table extends TableName>(
  trx: Trx,
  name: Table,
  columns: Readonly<Record<keyof Tables[Table], ColumnType>>,
  { primaryKey, unique = [], indexes = [], checks = [] }: TableOptions<Table> = {},
): Promise<void> {
  const sqlTypes = { integer: 'bigint', real: 'double precision', text: 'text', bytes: trx.engine.bytesType } as const;
  let table: CreateTableBuilder<string, string> = trx.query.schema.createTable(name);

  for (const [column, type] of Object.entries<ColumnType>(columns)) {
    const [kind = '', target] = type.split(' -> ');
    table =
      kind === 'id'
        ? trx.engine.withId(table)
        : table.addColumn(column, sqlTypes[kind.replace('?', '') as Kind], (plain) => {
            const checked = kind.endsWith('?') ? plain : plain.notNull();
            return target ? checked.references(`${target}.id`) : checked;
          });
  }
  if (primaryKey) table = table.addPrimaryKeyConstraint(`${name}_key`, [...primaryKey]);
  for (const [number, check] of checks.entries())
    table = table.addCheckConstraint(`${name}_check${number}`, sql.raw(check));
  await table.execute();

  const index = (on: Columns<Table>) =>
    trx.query.schema
      .createIndex(`${name}_${on.join('_')}`)
      .on(name)
      .columns<string>([...on]);
  for (const on of unique) await index(on).unique().execute();
  for (const on of indexes) await index(on).execute();
}
