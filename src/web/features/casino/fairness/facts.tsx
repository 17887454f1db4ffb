import { Fragment, type ReactNode } from 'react';

/** Labelled values, such as seeds, that a reader may want to copy. */
export function Facts({ facts }: { facts: readonly (readonly [label: string, value: ReactNode])[] }): ReactNode {
  return (
    <dl className="grid gap-x-4 gap-y-1 sm:grid-cols-[auto_minmax(0,1fr)] sm:gap-y-2">
      {facts.map(([label, value]) => (
        <Fragment key={label}>
          <dt className="text-[13px] text-muted sm:pt-1">{label}</dt>
          <dd className="select-all break-all rounded-md bg-sunken px-2 py-1 font-mono text-xs leading-5">{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
