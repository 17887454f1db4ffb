import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { displayFen, type Fen, fenOf } from '#rules/money.ts';

interface MoneyProps {
  /** Fen, or the decimal string of a reply. */
  readonly value: Fen | string;
  /** A gain or loss: with its sign, red when up and green when down. */
  readonly signed?: boolean;
  readonly className?: string;
}

/** `¥1,234.50`, with a trailing `.00` dropped. */
export function showMoney(value: Fen | string, signed = false): string {
  const fen = typeof value === 'string' ? fenOf(value) : value;
  return `${fen < 0 ? '-' : signed && fen > 0 ? '+' : ''}¥${displayFen(Math.abs(fen))}`;
}

export function Money({ value, signed, className }: MoneyProps): ReactNode {
  const amount = Number(value);
  return (
    <span
      className={clsx('whitespace-nowrap', signed && { 'text-rise': amount > 0, 'text-fall': amount < 0 }, className)}
    >
      {showMoney(value, signed)}
    </span>
  );
}
