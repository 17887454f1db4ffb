import { clsx } from 'clsx';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router';

const variants = {
  primary: 'bg-brand text-on-brand shadow-sm hover:brightness-110',
  secondary: 'border bg-surface text-ink hover:border-edge hover:bg-sunken',
  soft: 'bg-brand-soft text-brand hover:ring-1 hover:ring-brand',
  ghost: 'text-muted hover:bg-sunken hover:text-ink',
  danger: 'bg-danger text-surface hover:brightness-110',
};

const sizes = { sm: 'h-8 px-3 text-[13px]', md: 'h-10 px-4 text-sm', lg: 'h-12 px-6 text-base' };

interface Look {
  readonly variant?: keyof typeof variants;
  readonly size?: keyof typeof sizes;
  /** Fills its container's width. */
  readonly block?: boolean;
  readonly className?: string;
}

export const buttonClass = ({ variant = 'primary', size = 'md', block, className }: Look = {}): string =>
  clsx(
    'inline-flex select-none items-center justify-center gap-1.5 whitespace-nowrap rounded-lg font-semibold',
    'active:translate-y-px disabled:pointer-events-none disabled:opacity-50 [&>svg]:size-[1.15em] [&>svg]:shrink-0',
    variants[variant],
    sizes[size],
    block ? 'w-full' : 'shrink-0',
    className,
  );

interface ButtonProps extends Look, Omit<ComponentProps<'button'>, 'className'> {
  /** Shows a spinner and takes no clicks. */
  readonly busy?: boolean;
}

export function Button({
  variant,
  size,
  block,
  className,
  busy,
  disabled,
  children,
  ...button
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={buttonClass({ variant, size, block, className })}
      disabled={disabled || busy}
      aria-busy={busy}
      {...button}
    >
      {busy && <LoaderCircle className="animate-spin" />}
      {children}
    </button>
  );
}

export function ButtonLink({
  variant,
  size,
  block,
  className,
  ...link
}: Look & ComponentProps<typeof Link>): ReactNode {
  return <Link className={buttonClass({ variant, size, block, className })} {...link} />;
}

export const iconButtonClass =
  'relative inline-grid size-9 shrink-0 place-items-center rounded-lg text-muted hover:bg-sunken hover:text-ink disabled:opacity-50';

interface IconButtonProps extends ComponentProps<'button'> {
  readonly icon: LucideIcon;
  readonly label: string;
}

export function IconButton({ icon: Icon, label, className, ...button }: IconButtonProps): ReactNode {
  return (
    <button type="button" aria-label={label} title={label} className={clsx(iconButtonClass, className)} {...button}>
      <Icon className="size-[18px]" />
    </button>
  );
}
