import { ClipboardList, Flag, ListOrdered, Search, Star, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { text } from '#messages/sport/board';
import { BoardView, gameTypes, isOutright, showsOutrights } from '#rules/sport/game-types.ts';
import { gameTypeNames } from '#rules/sport/names.ts';
import { localised } from '#web/lib/localised.ts';
import { IconButton } from '#web/ui/button.tsx';
import { TextField } from '#web/ui/field.tsx';
import { SportIcon } from '#web/ui/sport-icon.tsx';
import type { ScreenView } from './board/board-view.ts';
import { boardTypeOf, competitionsOf, countOf, useMenu } from './board/menu.ts';
import { clearSearch, useSearch, useView } from './view.ts';

const MAX_SEARCH_LENGTH = 30;

const pageIcons = { favourites: Star, results: Flag, tables: ListOrdered, bets: ClipboardList };

function SearchField(): ReactNode {
  const { typed } = useSearch();
  const { view, go } = useView();
  return (
    <TextField
      hideLabel
      role="searchbox"
      label={text.search}
      placeholder={text.searchHint}
      autoComplete="off"
      maxLength={MAX_SEARCH_LENGTH}
      before={<Search />}
      after={typed && <IconButton icon={X} label={text.clearSearch} onClick={clearSearch} />}
      value={typed}
      onChange={({ target }) => {
        useSearch.setState({ typed: target.value });
        if (view.match) go({});
      }}
      className="flex-1"
    />
  );
}

function PageLinks(): ReactNode {
  const { view, linkTo } = useView();
  return (
    <nav aria-label={text.sportPages} className="flex lg:justify-between">
      {(['favourites', 'results', 'tables', 'bets'] as const).map((page) => {
        const Icon = pageIcons[page];
        return (
          <Link
            key={page}
            to={linkTo({ page })}
            onClick={clearSearch}
            aria-current={view.page === page ? 'page' : undefined}
            className="flex flex-col items-center justify-center gap-0.5 whitespace-nowrap rounded-lg px-1.5 text-[11px] text-muted hover:text-ink aria-[current]:text-brand lg:py-1"
          >
            <Icon className="size-4.5" />
            {text.pages[page]}
          </Link>
        );
      })}
    </nav>
  );
}

/** On a phone the sports scroll sideways, and the current one may be out of sight. */
function centreInRow(item: HTMLElement | null): void {
  const row = item?.parentElement;
  if (row) row.scrollLeft = item.offsetLeft - (row.clientWidth - item.clientWidth) / 2;
}

function SportItem({ gameType }: { gameType: ScreenView['gameType'] }): ReactNode {
  const { view, linkTo } = useView();
  const menu = useMenu();
  const onResults = view.page === 'results' && gameType !== 'ALL';
  const current = onResults ? view.gameType === gameType : view.page === 'board' && boardTypeOf(view) === gameType;
  const showType = isOutright(gameType)
    ? BoardView.outrightsToday
    : showsOutrights(view.showType)
      ? BoardView.today
      : view.showType;
  const toBoard: Partial<ScreenView> = isOutright(gameType)
    ? { showType }
    : { gameType, ...(showType !== view.showType && { showType }) };

  return (
    <li className="shrink-0" ref={current ? centreInRow : undefined}>
      <Link
        to={linkTo(onResults ? { gameType } : { page: 'board', ...toBoard })}
        onClick={clearSearch}
        aria-current={current || undefined}
        className="group/sport flex items-center whitespace-nowrap rounded-lg font-medium -outline-offset-2 hover:bg-sunken aria-[current]:bg-brand aria-[current]:text-on-brand max-lg:min-w-13 max-lg:flex-col max-lg:px-1.5 max-lg:py-1 max-lg:text-xs lg:h-9.5 lg:gap-2.5 lg:px-2.5"
      >
        <SportIcon gameType={gameType} className="size-5.5 text-brand group-aria-[current]/sport:text-on-brand" />
        {gameType === 'ALL' ? text.allSports : localised(gameTypeNames[gameType])}{' '}
        <span className="ml-auto text-muted text-xs group-aria-[current]/sport:text-on-brand max-lg:hidden">
          {countOf(menu, gameType, showType) || ''}
        </span>
      </Link>
    </li>
  );
}

function LeagueLinks(): ReactNode {
  const { view, linkTo } = useView();
  const competitions = competitionsOf(useMenu(), boardTypeOf(view), view.showType);
  if (competitions.length === 0) return null;
  return (
    <nav aria-label={text.leagues} className="card p-1.5 max-lg:hidden">
      <p className="px-2.5 py-1 font-semibold text-muted text-xs">{text.leagues}</p>
      {competitions.map(({ leagueId, league, counts }) => (
        <Link
          key={leagueId}
          to={linkTo({ page: 'board', competitionId: leagueId })}
          onClick={clearSearch}
          aria-current={view.competitionId === leagueId || undefined}
          className="flex h-8 items-center justify-between gap-2 rounded-lg px-2.5 text-[13px] hover:bg-sunken aria-[current]:bg-brand-soft aria-[current]:text-brand"
        >
          <span className="truncate">{league}</span> <span className="text-muted text-xs">{counts[view.showType]}</span>
        </Link>
      ))}
    </nav>
  );
}

/** A column beside the board, and two rows above it on a phone. */
export function Rail(): ReactNode {
  return (
    <>
      <div className="flex gap-1.5 lg:flex-col">
        <SearchField />
        <PageLinks />
      </div>
      <nav aria-label={text.sports} className="card min-w-0">
        <ul className="scroll-row flex p-1 lg:flex-col lg:p-1.5">
          {(['ALL', ...gameTypes] as const).map((gameType) => (
            <SportItem key={gameType} gameType={gameType} />
          ))}
        </ul>
      </nav>
      <LeagueLinks />
    </>
  );
}
