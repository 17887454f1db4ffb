import { type ComponentProps, lazy, type ReactNode, Suspense, useState } from 'react';

const RulesDialog = lazy(() => import('./rules-dialog.tsx'));

export function RulesButton({ gameCode, ...button }: ComponentProps<'button'> & { gameCode: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)} {...button} />
      <Suspense>{isOpen && <RulesDialog gameCode={gameCode} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
