import { clsx } from 'clsx';
import type { Key, ReactNode } from 'react';

export interface Column<Row> {
  readonly header: string;
  readonly cell: (row: Row, index: number) => ReactNode;
  readonly align?: 'right' | 'center';
  /** For its header and cells, such as `max-sm:hidden`. */
  readonly className?: string;
}

interface TableProps<Row> {
  readonly label: string;
  readonly columns: readonly Column<Row>[];
  readonly rows: readonly Row[];
  readonly rowKey: (row: Row, index: number) => Key;
  readonly rowClass?: (row: Row) => string | false | undefined;
}

const cellClass = ({ align, className }: Pick<Column<never>, 'align' | 'className'>): string =>
  clsx(
    'px-3 first:pl-4 last:pr-4 sm:last:pr-5 sm:first:pl-5',
    { right: 'text-right', center: 'text-center', left: 'text-left' }[align ?? 'left'],
    className,
  );

/** Scrolls sideways within itself when it is too wide. */
export function Table<Row>({ label, columns, rows, rowKey, rowClass }: TableProps<Row>): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard's focus
    <section aria-label={label} tabIndex={0} className="relative overflow-x-auto -outline-offset-2">
      <table className="w-full">
        <thead className="whitespace-nowrap bg-sunken text-muted text-xs">
          <tr>
            {columns.map((column) => (
              <th key={column.header} scope="col" className={`h-9 font-medium ${cellClass(column)}`}>
                {column.header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="divide-y">
          {rows.map((row, index) => (
            <tr key={rowKey(row, index)} className={rowClass?.(row) || undefined}>
              {columns.map((column) => (
                <td key={column.header} className={`py-2.5 ${cellClass(column)}`}>
                  {column.cell(row, index)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
