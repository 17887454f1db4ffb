import { clsx } from 'clsx';
import type { ReactNode } from 'react';

interface PanelProps {
  readonly title?: ReactNode;
  readonly actions?: ReactNode;
  /** No padding, for tables and lists that run edge to edge. */
  readonly flush?: boolean;
  readonly className?: string;
  readonly children: ReactNode;
}

/** A card with an optional heading. For a bare one, use the `card` class. */
export function Panel({ title, actions, flush, className, children }: PanelProps): ReactNode {
  return (
    <section className={clsx('card min-w-0', flush && 'overflow-clip', className)}>
      {(title || actions) && (
        <div className="flex min-h-13 flex-wrap items-center justify-between gap-x-3 gap-y-2 border-b px-4 py-2 sm:px-5">
          {title && <h2 className="font-bold text-[15px]">{title}</h2>}
          {actions && <div className="flex min-w-0 flex-wrap items-center gap-2">{actions}</div>}
        </div>
      )}
      <div className={clsx(!flush && 'p-4 sm:p-5')}>{children}</div>
    </section>
  );
}

interface PageHeadingProps {
  readonly title: ReactNode;
  readonly description?: ReactNode;
  readonly actions?: ReactNode;
}

/** The page's one `h1`. */
export function PageHeading({ title, description, actions }: PageHeadingProps): ReactNode {
  return (
    <div className="mb-4 flex flex-wrap items-end justify-between gap-3">
      <div className="min-w-0">
        <h1 className="font-extrabold text-xl tracking-tight sm:text-2xl">{title}</h1>
        {description && <p className="mt-1 text-muted">{description}</p>}
      </div>
      {actions && <div className="flex min-w-0 flex-wrap items-center gap-2">{actions}</div>}
    </div>
  );
}

/** A labelled figure. */
export function Stat({
  label,
  className,
  children,
}: {
  label: ReactNode;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <dl className={clsx('min-w-0', className)}>
      <dt className="text-muted text-xs">{label}</dt>
      <dd className="mt-0.5 font-bold text-lg sm:text-xl">{children}</dd>
    </dl>
  );
}
