import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';
import { ErrorBoundary } from '#web/ui/error-boundary.tsx';

type Part = { default: ComponentType };

/** Mounts the file of one name from every feature that has it, each loading and failing alone. */
function slotOf(files: Record<string, () => Promise<Part>>): () => ReactNode {
  const parts = Object.entries(files).map(([path, load]) => {
    const Loaded = lazy(load);
    return (
      <ErrorBoundary key={path} fallback={null}>
        <Suspense>
          <Loaded />
        </Suspense>
      </ErrorBoundary>
    );
  });
  return () => parts;
}

export const Overlays = slotOf(import.meta.glob<Part>('../features/*/overlay.tsx'));

/** For members, beside the balance. */
export const HeaderItems = slotOf(import.meta.glob<Part>('../features/*/header-item.tsx'));

/** For members, in the strip above the header. */
export const StatusItems = slotOf(import.meta.glob<Part>('../features/*/status-item.tsx'));
