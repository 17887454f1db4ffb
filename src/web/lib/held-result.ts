import { useEffect, useState } from 'react';
import { create } from 'zustand';

const useHolds = create(() => 0);

/** For a game: says that a result is still being played out. Leaving the game lets go. */
export function useHoldResult(isHeld: boolean): void {
  useEffect(() => {
    if (!isHeld) return;
    useHolds.setState((holds) => holds + 1);
    return () => useHolds.setState((holds) => holds - 1);
  }, [isHeld]);
}

/** A figure that would give a result away. It keeps still until the game has shown that result. */
export function useHeldFigure(live: string | undefined): string | undefined {
  const isHeld = useHolds() > 0;
  const [shown, setShown] = useState(live);
  if (shown !== live && (!isHeld || shown === undefined)) setShown(live);
  return shown;
}
