import type { ReactNode } from 'react';
import { combinationCount, offeredFolds, parlayName } from '#rules/parlay.ts';
import type { Order } from '#rules/slip-orders.ts';
import { foldsOf } from '#rules/ticket.ts';
import { text } from '#web/locales/slip.ts';
import { text as ticketText } from '#web/locales/ticket.ts';
import { editSlip } from './store.ts';

export function SystemChoice({ order }: { order: Order }): ReactNode {
  const legCount = order.legs.length;
  return (
    <div role="radiogroup" aria-label={text.system} className="grid grid-cols-3 gap-1">
      {offeredFolds(legCount).map((folds) => (
        <label
          key={String(folds)}
          className="relative flex h-9 flex-wrap content-center items-baseline justify-center gap-x-1 rounded-md border font-bold text-[13px] leading-none has-checked:border-brand has-checked:bg-brand-soft has-checked:text-brand"
        >
          <input
            type="radio"
            name="system"
            checked={String(folds) === String(foldsOf(order))}
            onChange={() => editSlip((slip) => ({ ...slip, folds }))}
            className="absolute inset-0 size-full cursor-pointer appearance-none rounded-md"
          />
          {ticketText.parlay(...parlayName(legCount, folds))}{' '}
          <span className="font-normal text-[11px] text-muted">
            {text.combinations(combinationCount(legCount, folds))}
          </span>
        </label>
      ))}
    </div>
  );
}
