import type { ReactNode } from 'react';
import { text } from '#messages/sport/slip';
import { combinationCount, offeredFolds } from '#rules/betting/parlay.ts';
import { parlayTitle } from '#rules/betting/parlay-title.ts';
import { foldsOf } from '#rules/betting/ticket.ts';
import { localised } from '#web/lib/localised.ts';
import type { PlannedBet } from './planned-bets.ts';
import { editSlip } from './store.ts';

export function SystemChoice({ bet }: { bet: PlannedBet }): ReactNode {
  const legCount = bet.legs.length;
  if (legCount < 3) return null;
  const isChosen = (folds: readonly number[]): boolean => String(folds) === String(foldsOf(bet));
  return (
    <div role="radiogroup" aria-label={text.system} className="flex gap-1 overflow-x-auto">
      {offeredFolds(legCount).map((folds) => (
        <label
          key={String(folds)}
          data-chosen={isChosen(folds)}
          className="relative grid min-w-16 flex-1 shrink-0 justify-items-center whitespace-nowrap rounded-md border py-1 font-bold text-[13px] leading-tight data-[chosen=true]:border-brand data-[chosen=true]:bg-brand-soft data-[chosen=true]:text-brand"
        >
          <input
            type="radio"
            name="system"
            checked={isChosen(folds)}
            onChange={() => editSlip((slip) => ({ ...slip, folds }))}
            className="absolute inset-0 size-full cursor-pointer appearance-none rounded-md -outline-offset-2"
          />
          {localised(parlayTitle(legCount, folds))}{' '}
          <span className="font-normal text-[11px] text-muted">
            {text.combinations({ count: combinationCount(legCount, folds) })}
          </span>
        </label>
      ))}
    </div>
  );
}
