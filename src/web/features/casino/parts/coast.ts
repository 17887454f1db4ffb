import type { CSSProperties } from 'react';

/** The style for the `coasting` class: it runs from this transform to rest. */
export const coast = (from: string, ms: number, ease?: string): CSSProperties =>
  ({ '--from': from, '--coast-ms': `${ms}ms`, '--coast-ease': ease }) as CSSProperties;
