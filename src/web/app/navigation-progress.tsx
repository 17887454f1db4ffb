import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { create } from 'zustand';

const usePagesLoading = create(() => 0);

export async function trackLoading<T>(loading: Promise<T>): Promise<T> {
  // The caller is rendering, when no store may change.
  queueMicrotask(() => usePagesLoading.setState((count) => count + 1));
  try {
    return await loading;
  } finally {
    usePagesLoading.setState((count) => count - 1);
  }
}

/** Creeps from 8% while a page's code loads, then fills in 200 ms and fades. */
export function NavigationProgress(): ReactNode {
  const loading = usePagesLoading((count) => count > 0);
  return (
    <div
      key={useLocation().pathname}
      className={`pointer-events-none fixed inset-x-0 top-0 z-70 h-[3px] origin-left bg-[#f2c35b] ${
        loading
          ? 'animate-[navigation-trickle_6s_cubic-bezier(0,0.7,0.2,1)_both]'
          : 'animate-[navigation-finish_400ms] opacity-0'
      }`}
    />
  );
}
