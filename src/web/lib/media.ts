import { useSyncExternalStore } from 'react';

function hookFor(query: string): () => boolean {
  const list = matchMedia(query);
  const subscribe = (onChange: () => void) => {
    list.addEventListener('change', onChange);
    return () => list.removeEventListener('change', onChange);
  };
  return () => useSyncExternalStore(subscribe, () => list.matches);
}

/** Tailwind's `lg` and up. */
export const useIsDesktop = hookFor('(width >= 64rem)');

export const useReducedMotion = hookFor('(prefers-reduced-motion: reduce)');
