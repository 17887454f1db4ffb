import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

export const toneClasses = {
  neutral: 'bg-sunken text-muted',
  brand: 'bg-brand-soft text-brand',
  gold: 'bg-gold-soft text-gold',
  rise: 'bg-rise-soft text-rise',
  fall: 'bg-fall-soft text-fall',
  success: 'bg-success-soft text-success',
  warning: 'bg-warning-soft text-warning',
  danger: 'bg-danger-soft text-danger',
};
export type Tone = keyof typeof toneClasses;

export function Badge({ tone = 'neutral', className, ...span }: ComponentProps<'span'> & { tone?: Tone }): ReactNode {
  return (
    <span
      className={clsx(
        'inline-flex shrink-0 items-center gap-1 whitespace-nowrap rounded-md px-1.5 py-0.5 font-medium text-xs [&>svg]:size-3',
        toneClasses[tone],
        className,
      )}
      {...span}
    />
  );
}
