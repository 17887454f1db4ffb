import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { text } from '#messages/sport/board';
import { addDays, type Day } from '#rules/core/calendar.ts';
import { range } from '#rules/core/collections.ts';
import { BoardView, OUTRIGHT, showsOutrights } from '#rules/sport/game-types.ts';
import { noonOf, showWeekdayDate, today } from '#web/lib/time.ts';
import { useView } from '../view.ts';
import type { ScreenView } from './board-view.ts';
import { boardTypeOf, competitionsOf, countOf, useMenu } from './menu.ts';

const SHORTCUT_COUNT = 6;
const EARLY_DAYS = 7;

interface Option {
  readonly label: string;
  readonly change: Partial<ScreenView>;
  readonly current: boolean;
}

function FilterRow({ label, options }: { label: string; options: readonly Option[] }): ReactNode {
  const { linkTo } = useView();
  return (
    <nav aria-label={label} className="scroll-row flex h-11 min-w-0 flex-1 items-center gap-1.5 px-2 @md:px-3">
      {options.map((option) => (
        <Link
          key={linkTo(option.change)}
          to={linkTo(option.change)}
          aria-current={option.current || undefined}
          className="flex h-7 shrink-0 items-center rounded-full border px-3 font-medium text-muted text-xs hover:text-ink aria-[current]:border-brand aria-[current]:bg-brand-soft aria-[current]:text-brand"
        >
          {option.label}
        </Link>
      ))}
    </nav>
  );
}

export function DateFilter({ days }: { days: readonly Day[] }): ReactNode {
  const { view } = useView();
  const options = [undefined, ...days].map((date) => ({
    label: date ? showWeekdayDate(noonOf(date)) : text.allDates,
    change: { date },
    current: date === view.date,
  }));
  return <FilterRow label={text.dates} options={options} />;
}

export const EarlyDates = (): ReactNode => (
  <DateFilter days={range(EARLY_DAYS).map((ahead) => addDays(today(), ahead + 1))} />
);

/** All, and the view's first six leagues. The champion view has its own two times in their place. */
export function Shortcuts(): ReactNode {
  const { view } = useView();
  const menu = useMenu();
  if (showsOutrights(view.showType)) {
    const options = ([BoardView.outrightsToday, BoardView.outrightsEarly] as const).map((showType) => ({
      label: `${text.showTypes[showType === BoardView.outrightsToday ? BoardView.today : BoardView.early]} ${countOf(menu, OUTRIGHT, showType)}`,
      change: { showType },
      current: showType === view.showType,
    }));
    return <FilterRow label={text.championViews} options={options} />;
  }
  const competitions = competitionsOf(menu, boardTypeOf(view), view.showType).filter(
    ({ leagueId }, index) => index < SHORTCUT_COUNT || leagueId === view.competitionId,
  );
  const options = [{ league: text.allLeagues, leagueId: undefined }, ...competitions].map(({ league, leagueId }) => ({
    label: league,
    change: { competitionId: leagueId },
    current: leagueId === view.competitionId,
  }));
  return <FilterRow label={text.leagueShortcuts} options={options} />;
}
