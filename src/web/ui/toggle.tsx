import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

interface ToggleProps extends ComponentProps<'input'> {
  readonly label: ReactNode;
}

export function Checkbox({ label, error, className, ...input }: ToggleProps & { error?: string }): ReactNode {
  return (
    <div className={className}>
      <label className="inline-flex cursor-pointer items-start gap-2">
        <input
          type="checkbox"
          aria-invalid={Boolean(error)}
          className="mt-0.5 size-[18px] shrink-0 accent-brand"
          {...input}
        />
        <span>{label}</span>
      </label>
      {error && (
        <p role="alert" className="mt-1 text-danger text-xs">
          {error}
        </p>
      )}
    </div>
  );
}

/** A checkbox underneath, so it takes `checked` and `onChange`, or `register(…)`. */
export function Switch({ label, hint, className, ...input }: ToggleProps & { hint?: ReactNode }): ReactNode {
  return (
    <label className={clsx('flex cursor-pointer items-center justify-between gap-3', className)}>
      <span>
        {label}
        {hint && <span className="block text-muted text-xs">{hint}</span>}
      </span>
      <input
        type="checkbox"
        // biome-ignore lint/a11y/useAriaPropsForRole: a native checkbox reports its own state
        role="switch"
        className={clsx(
          'h-6 w-10 shrink-0 cursor-pointer appearance-none rounded-full bg-edge p-0.5 transition-colors checked:bg-brand disabled:opacity-50',
          'before:block before:size-5 before:rounded-full before:bg-surface before:shadow before:transition-transform checked:before:translate-x-4',
        )}
        {...input}
      />
    </label>
  );
}
