import { type ReactNode, useState } from 'react';
import { text } from '#messages/casino/mahjong';
import { text as roomText } from '#messages/casino/room';
import { fenOf } from '#rules/core/money.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { game } from '#rules/games/mahjong/game.ts';
import {
  type Cascade,
  cascadeMultiples,
  cascadesFrom,
  multipleAt,
  pays,
  strips,
  UNITS_PER_STAKE,
} from '#rules/games/mahjong/machine.ts';
import { SLOT_ROWS, symbolAt } from '#rules/games/reels.ts';
import { useReducedMotion } from '#web/lib/media.ts';
import { showMoney } from '#web/ui/money.tsx';
import { sleep, usePause } from '../../parts/pacing.ts';
import { playSound } from '../../room/sound.ts';
import { SlotCabinet } from '../../solo/slot-cabinet.tsx';
import { SlotPayTable } from '../../solo/slot-pay-table.tsx';
import { useSolo } from '../../solo/use-solo.ts';

const FALL_MS = 550;
const NEXT_REEL_MS = 110;
const CLEAR_MS = 780;

const files = { W: 'ingot', F: 'fa', Z: 'zhong', B: 'bai', w: 'wan8', P: 'tong5', T: 'tiao5', p: 'tong2', t: 'tiao2' };
const picture = (symbol: string) => ({
  src: `/games/mahjong/${files[symbol as keyof typeof files]}.svg`,
  alt: text.symbols[symbol as keyof typeof files],
});

interface Wall {
  readonly roundId: number;
  readonly cascade: Cascade;
  readonly nth: number;
  readonly isClearing: boolean;
  readonly returnedFen: number;
}

export const PayTable = (): ReactNode => (
  <SlotPayTable pays={pays} strips={strips} unitsPerStake={UNITS_PER_STAKE} picture={picture} />
);

const atRest: Wall = {
  roundId: 0,
  cascade: nonNull(cascadesFrom([0, 6, 2, 2, 5]).at(-1)),
  nth: 0,
  isClearing: false,
  returnedFen: 0,
};

export default function Mahjong(): ReactNode {
  const pause = usePause();
  const isStill = useReducedMotion();
  const [{ roundId, cascade, nth, isClearing, returnedFen }, setWall] = useState(atRest);
  const solo = useSolo(game, async (round) => {
    let soFarFen = 0;
    for (const [index, each] of cascadesFrom(round.shown).entries()) {
      const wall = { roundId: round.roundId, cascade: each, nth: index };
      setWall({ ...wall, isClearing: false, returnedFen: soFarFen });
      await pause(FALL_MS + (index === 0 ? strips.length * NEXT_REEL_MS : 0));
      playSound('stop');
      if (each.units === 0) return;
      soFarFen += (each.units * fenOf(round.stake)) / UNITS_PER_STAKE;
      setWall({ ...wall, isClearing: true, returnedFen: soFarFen });
      // Each winning screen stays long enough to read, with or without motion.
      await sleep(CLEAR_MS);
      playSound('card');
    }
  });

  return (
    <SlotCabinet
      solo={solo}
      lamps={cascadeMultiples.map((multiple) => (
        <p
          key={multiple}
          className="lamp px-2.5 font-black"
          aria-current={multiple === multipleAt(solo.isShowing ? nth : 0)}
        >
          ×{multiple}
        </p>
      ))}
      note={solo.isShowing && returnedFen > 0 ? roomText.soFar({ amount: showMoney(returnedFen) }) : text.note}
    >
      <div key={roundId} className="bg-radial-[ellipse] from-[#13714b] to-[#05301f]">
        {cascade.places.flatMap((places, reel) =>
          places.map((place, row) => {
            const symbol = symbolAt(nonNull(strips[reel]), place);
            const { src, alt } = picture(symbol);
            const isCleared = isClearing && cascade.cleared[reel]?.includes(symbol);
            const style = {
              left: `${reel * 20}%`,
              top: `${(row * 100) / SLOT_ROWS}%`,
              animationDelay: nth === 0 && !isClearing ? `${reel * NEXT_REEL_MS}ms` : undefined,
              animationName: isStill ? 'none' : undefined,
            };
            return (
              <img
                key={`${strips[reel]} ${place}`}
                src={src}
                alt={alt}
                data-cleared={isCleared}
                className="tile"
                style={style}
              />
            );
          }),
        )}
      </div>
    </SlotCabinet>
  );
}
