import { clsx } from 'clsx';
import { type ReactNode, useEffect, useState } from 'react';
import type { Game } from '#contract/sport/games.ts';
import { text } from '#messages/sport/preview';
import { groupBy } from '#rules/core/collections.ts';
import { canBeCombined, MAX_COMBINED_PICKS, type MarketType } from '#rules/sport/markets.ts';
import { choiceName, marketName } from '#rules/sport/names.ts';
import { localised } from '#web/lib/localised.ts';
import { language } from '#web/lib/pre-info.ts';
import { refresh, useRead } from '#web/lib/queries.ts';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Skeleton } from '#web/ui/states.tsx';
import { MarginLabel } from '../labels.tsx';
import { OddsButton } from '../odds-button.tsx';
import { MarketSection } from './market-groups.tsx';

const COMBINATION = 'POST /game/api/v1/sport/combination';

const openAtFirst: readonly MarketType[] = ['winner', 'total', 'bothScore'];

function JointPrice({ game, selectionIds }: { game: Game; selectionIds: string[] }): ReactNode {
  const { data, error } = useRead(COMBINATION, { selectionIds });
  // The joint price moves with the match's own.
  useEffect(() => void refresh(COMBINATION), [game.version]);
  if (error) return <Notice tone="danger">{error.message}</Notice>;
  if (!data) return <Skeleton className="h-10" />;
  return (
    <>
      <div className="flex">
        <OddsButton game={game} market={data.market} selection={data.selection} />
      </div>
      <p className="flex flex-wrap gap-x-2 text-muted text-xs">
        {text.combination.add} <MarginLabel margin={data.market.margin} />
      </p>
    </>
  );
}

/** Builds one pick out of several on the same match. */
export function CombinationBuilder({ game }: { game: Game }): ReactNode {
  const [picked, setPicked] = useState<readonly string[]>([]);
  const markets = game.markets.filter(({ type, line }) =>
    canBeCombined({ type, line: line === null ? null : Number(line) }),
  );
  const selectionIds = markets
    .flatMap(({ selections }) => selections.map(({ id }) => id))
    .filter((id) => picked.includes(id));
  const isFull = selectionIds.length >= MAX_COMBINED_PICKS;
  const toggle = (id: string) =>
    setPicked(selectionIds.includes(id) ? selectionIds.filter((other) => other !== id) : [...selectionIds, id]);

  return (
    <>
      <section
        aria-label={text.combination.yours}
        aria-live="polite"
        className="grid min-h-31 grid-cols-1 content-start gap-1.5 border-b bg-surface p-3 [@media(height>=40rem)]:sticky top-header z-10"
      >
        <div className="flex min-h-8 items-center justify-between gap-2">
          <h3 className="font-bold">{text.combination.picked({ count: selectionIds.length })}</h3>
          {selectionIds.length > 0 && (
            <Button size="sm" variant="secondary" onClick={() => setPicked([])}>
              {text.combination.clear}
            </Button>
          )}
        </div>
        {selectionIds.length < 2 ? (
          <p className="text-[13px] text-muted">{text.combination.hint({ max: MAX_COMBINED_PICKS })}</p>
        ) : (
          <JointPrice game={game} selectionIds={selectionIds} />
        )}
      </section>
      {[...groupBy(markets, ({ type }) => type)].map(([type, lines]) => (
        <MarketSection key={type} name={localised(marketName(game.gameType, type))} isOpen={openAtFirst.includes(type)}>
          <div className="flex flex-wrap gap-1">
            {lines
              .flatMap(({ selections }) => selections)
              .map((selection) => {
                const isPicked = selectionIds.includes(selection.id);
                return (
                  <button
                    key={selection.id}
                    type="button"
                    aria-pressed={isPicked}
                    disabled={isFull && !isPicked}
                    onClick={() => toggle(selection.id)}
                    className={clsx(
                      'min-h-10 min-w-16 flex-auto rounded-md px-3 text-[13px] disabled:opacity-50',
                      isPicked
                        ? 'bg-brand font-bold text-on-brand'
                        : 'bg-sunken hover:inset-ring hover:inset-ring-brand',
                    )}
                  >
                    {choiceName({ ...game, ...selection, type }, language)}
                  </button>
                );
              })}
          </div>
        </MarketSection>
      ))}
    </>
  );
}
