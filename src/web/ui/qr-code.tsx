import type { ReactNode } from 'react';
import { encode } from 'uqr';

export function QrCode({ value, label, className }: Record<'value' | 'label' | 'className', string>): ReactNode {
  const { data, size } = encode(value, { ecc: 'M', border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={`rounded-xl bg-white ${className}`}
    >
      <path d={squares.join('')} fill="#090e1d" />
    </svg>
  );
}
