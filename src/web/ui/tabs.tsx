import { clsx } from 'clsx';
import { type KeyboardEvent, type ReactNode, useId } from 'react';

interface ChoiceProps<Value extends string | number> {
  /** Names the group for screen readers. */
  readonly label: string;
  readonly options: readonly { readonly value: Value; readonly label: ReactNode }[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  /** Shares the container's width between the options. */
  readonly block?: boolean;
  readonly className?: string;
}

/** A catalogue's labels as the options of `Tabs` or `Segmented`. */
export const choicesOf = <Value extends string>(labels: Record<Value, string>): { value: Value; label: string }[] =>
  Object.entries<string>(labels).map(([value, label]) => ({ value: value as Value, label }));

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const tabs = [...event.currentTarget.querySelectorAll('button')];
  const at = tabs.indexOf(event.target as HTMLButtonElement);
  const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  tabs.at(to)?.focus();
  tabs.at(to)?.click();
}

/** Underlined tabs that switch the content below them. */
export function Tabs<Value extends string | number>({
  label,
  options,
  value,
  onChange,
  block,
  className,
}: ChoiceProps<Value>): ReactNode {
  return (
    <div
      role="tablist"
      aria-label={label}
      onKeyDown={moveFocus}
      className={clsx('scroll-row flex shadow-[inset_0_-1px_var(--color-line)]', className)}
    >
      {options.map((option) => (
        <button
          key={option.value}
          type="button"
          role="tab"
          aria-selected={option.value === value}
          tabIndex={option.value === value ? 0 : -1}
          onClick={() => onChange(option.value)}
          className={clsx(
            'relative flex h-11 shrink-0 items-center justify-center gap-1.5 whitespace-nowrap px-4 font-semibold text-muted -outline-offset-2 hover:text-ink',
            'after:absolute after:inset-x-4 after:bottom-0 after:h-[3px] after:rounded-t aria-selected:text-brand aria-selected:after:bg-brand',
            block && 'flex-1',
          )}
        >
          {option.label}
        </button>
      ))}
    </div>
  );
}

/** A row of pills that picks one value: radio buttons underneath. */
export function Segmented<Value extends string | number>({
  label,
  options,
  value,
  onChange,
  block,
  className,
}: ChoiceProps<Value>): ReactNode {
  const name = useId();
  return (
    <div
      role="radiogroup"
      aria-label={label}
      className={clsx(
        'scroll-row max-w-full gap-0.5 rounded-lg bg-sunken p-0.5',
        block ? 'flex' : 'inline-flex',
        className,
      )}
    >
      {options.map((option) => (
        <label
          key={option.value}
          className={clsx(
            'relative flex h-8 shrink-0 items-center justify-center gap-1.5 whitespace-nowrap rounded-md px-3 font-medium text-[13px]',
            option.value === value ? 'bg-brand text-on-brand shadow-sm' : 'text-muted hover:text-ink',
            block && 'flex-1',
          )}
        >
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
            className="absolute inset-0 size-full cursor-pointer appearance-none rounded-md outline-ink -outline-offset-1"
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}
