import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import { type ChangeEvent, type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import { text } from '#messages/league/sheet';
import { range } from '#rules/core/collections.ts';
import { narrowDigits } from '#rules/core/money.ts';
import type { Score } from '#rules/sport/result.ts';
import { showScore } from '../looks.ts';
import type { EntryProps } from './tipping.ts';

const MAX_GOALS = 99;
const COMMON_SCORES: readonly Score[] = [
  [1, 0],
  [2, 0],
  [2, 1],
  [0, 0],
  [1, 1],
  [1, 2],
  [0, 2],
  [0, 1],
];

function GoalsBox({ match, tipping, side }: EntryProps & { side: 0 | 1 }): ReactNode {
  const box = useRef<HTMLInputElement>(null);
  const here = { gameId: match.gameId, side };
  const isCurrent = tipping.cursor?.gameId === here.gameId && tipping.cursor.side === side;
  const goals = tipping.goalsOn(match)[side];
  useEffect(() => {
    const element = box.current;
    // Arrow keys on the tabs or rounds keep their focus, although the cursor starts here.
    if (!isCurrent || !element || document.activeElement?.closest('[role=tablist]:focus-within :focus-visible')) return;
    element.focus({ preventScroll: true });
    element.closest('li')?.scrollIntoView({ block: 'nearest' });
  }, [isCurrent]);

  function onChange({ target, nativeEvent }: ChangeEvent<HTMLInputElement>): void {
    const typed = narrowDigits((nativeEvent as InputEvent).data ?? target.value);
    if (!/^\d\d?$/.test(typed)) return;
    tipping.setGoals(match, side, Number(typed));
    tipping.advance(here);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (event.key === 'Enter') tipping.advance(here);
    else if (event.key === 'Escape') tipping.setCursor(null);
    else if (event.key === 'Backspace' || event.key === 'Delete') tipping.withdraw(match);
    else if (step) tipping.setGoals(match, side, Math.min(MAX_GOALS, Math.max(0, (goals ?? 0) + step)));
    else return;
    event.preventDefault();
  }

  return (
    <input
      ref={box}
      aria-label={text.goals({ team: side === 0 ? match.team_h : match.team_c })}
      // The page has a keypad of its own, which leaves far more of the round in view.
      inputMode="none"
      autoComplete="off"
      placeholder="–"
      value={goals ?? ''}
      onChange={onChange}
      onKeyDown={onKeyDown}
      onFocus={() => tipping.setCursor(here)}
      onClick={() => tipping.setCursor(here)}
      className={clsx(
        'size-11 cursor-pointer rounded-xl border-2 text-center font-extrabold text-xl caret-transparent outline-none placeholder:text-muted',
        isCurrent
          ? 'border-brand bg-brand-soft text-brand'
          : goals === null
            ? 'border-edge/60 border-dashed bg-surface'
            : 'border-transparent bg-sunken',
      )}
    />
  );
}

export function ScoreBoxes(props: EntryProps): ReactNode {
  return (
    <div className="flex items-center gap-1 font-bold text-muted [&>input]:text-ink">
      <GoalsBox {...props} side={0} />:<GoalsBox {...props} side={1} />
    </div>
  );
}

const keyClass = 'grid min-w-0 flex-1 place-items-center rounded-lg font-bold active:bg-brand active:text-on-brand';

/** A common score is one tap and any other two. The keyboard does all of this in the boxes, so Tab passes the keys by. */
export function Keypad({ match, tipping }: EntryProps): ReactNode {
  const side = tipping.cursor?.side ?? 0;
  const here = { gameId: match.gameId, side };
  const key = (label: ReactNode, className: string, onClick: () => void, name?: string): ReactNode => (
    <button
      key={name ?? String(label)}
      type="button"
      tabIndex={-1}
      aria-label={name}
      onClick={onClick}
      className={clsx(keyClass, className)}
    >
      {label}
    </button>
  );
  return (
    <fieldset
      aria-label={text.keypad}
      onMouseDown={(event) => event.preventDefault()}
      className="night fixed inset-x-0 bottom-dock z-30 mx-auto grid min-w-0 max-w-xl select-none gap-1.5 rounded-t-2xl border-t bg-surface p-2 shadow-float"
    >
      <div className="flex h-10 gap-1">
        {COMMON_SCORES.map((score) =>
          key(
            showScore(score),
            'bg-gold-soft text-[13px] text-gold',
            () => {
              tipping.save(match, { score });
              tipping.advance({ ...here, side: 1 });
            },
            text.quickScore({ score: showScore(score) }),
          ),
        )}
        {key(<ChevronDown className="size-5" />, 'max-w-8 text-muted', () => tipping.setCursor(null), text.hideKeypad)}
      </div>
      <div className="flex h-12 gap-1">
        {range(10).map((digit) =>
          key(digit, 'bg-sunken text-xl', () => {
            tipping.setGoals(match, side, digit);
            tipping.advance(here);
          }),
        )}
        {key(
          '+1',
          'text-muted',
          () => tipping.setGoals(match, side, Math.min(MAX_GOALS, (tipping.goalsOn(match)[side] ?? 0) + 1)),
          text.oneMore,
        )}
      </div>
    </fieldset>
  );
}
