import { useEffect, useState } from 'react';
import { useReducedMotion } from '#web/lib/media.ts';
import { playSound, type Sound } from '../room/sound.ts';

export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Waits for an animation, of which there is none under reduced motion. */
export function usePause(): (ms: number) => Promise<void> {
  const isStill = useReducedMotion();
  return (ms) => (isStill ? Promise.resolve() : sleep(ms));
}

/** Counts from 0 to `count` while `isRunning`, and is `count` otherwise: how much of a deal has been shown. */
export function useCountUp(isRunning: boolean, count: number, everyMs: number, sound: Sound): number {
  const [step, setStep] = useState(0);
  useEffect(() => {
    if (!isRunning) return setStep(0);
    if (step >= count) return;
    const timer = setTimeout(() => {
      playSound(sound);
      setStep(step + 1);
    }, everyMs);
    return () => clearTimeout(timer);
  }, [isRunning, step, count, everyMs, sound]);
  return isRunning ? step : count;
}
