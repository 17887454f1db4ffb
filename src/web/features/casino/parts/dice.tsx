import type { CSSProperties, ReactNode } from 'react';
import { type Dice, faces } from '#rules/games/dice.ts';
import { useSoundWhile } from '../room/sound.ts';

/** The cells of a 3 by 3 grid that each face fills. */
const pipCells = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Chinese dice: the one and the four are red. */
function Die({ face, className }: { face: number; className?: string }): ReactNode {
  return (
    <svg
      viewBox="0 0 40 40"
      aria-hidden="true"
      className={className}
      fill={face === 1 || face === 4 ? '#cf1b2f' : '#1a2a66'}
    >
      <rect width="40" height="40" rx="7" fill="#cfd4e4" />
      <rect x="1" y=".5" width="38" height="37.5" rx="7" fill="#fff" />
      {pipCells[face - 1]?.map((cell) => (
        <circle key={cell} cx={10.5 + 9.5 * (cell % 3)} cy={10 + 9.5 * Math.floor(cell / 3)} r={face === 1 ? 8 : 4} />
      ))}
    </svg>
  );
}

export function DiceRow({ dice, className = 'size-6' }: { dice: Dice; className?: string }): ReactNode {
  return (
    <span role="img" aria-label={dice.join(' ')} className="inline-flex flex-wrap justify-center gap-0.5">
      {[...dice.entries()].map(([place, face]) => (
        <Die key={place} face={face} className={className} />
      ))}
    </span>
  );
}

/** A cube's faces with this one in front: front, back, then two more opposite pairs. */
function facesRound(front: number): number[] {
  const others = faces.filter((face) => face <= 3 && face !== front && face !== 7 - front);
  return [front, ...others].flatMap((face) => [face, 7 - face]);
}

export const ROLL_MS = 3000;

/** Three dice under a glass dome. */
export function DiceDome({
  dice = [1, 2, 3],
  isRolling,
  isIdle,
}: {
  dice: Dice | undefined;
  isRolling: boolean;
  isIdle: boolean;
}): ReactNode {
  useSoundWhile(isRolling, 'rattle');
  return (
    <div aria-hidden="true" className="dome" data-idle={isIdle}>
      {[...dice.entries()].map(([place, front]) => (
        <span key={place} className="cube" data-rolling={isRolling} style={{ '--place': place } as CSSProperties}>
          {facesRound(front).map((face) => (
            <Die key={face} face={face} />
          ))}
        </span>
      ))}
    </div>
  );
}
