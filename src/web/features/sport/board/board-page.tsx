import { clsx } from 'clsx';
import { ListFilter, RefreshCw, Settings2 } from 'lucide-react';
import { type ReactNode, Suspense, useMemo, useState } from 'react';
import { text } from '#messages/sport/board';
import { BoardView, isOutright, showsOutrights } from '#rules/sport/game-types.ts';
import { language } from '#web/lib/pre-info.ts';
import { ButtonLink, IconButton } from '#web/ui/button.tsx';
import { lazyPart } from '#web/ui/lazy-part.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { PlainTabs } from '#web/ui/plain-tabs.tsx';
import { EmptyState, QueryState } from '#web/ui/states.tsx';
import { useView } from '../view.ts';
import { ChampionList } from './champion-list.tsx';
import { useBoard } from './feed.ts';
import { EarlyDates, Shortcuts } from './filters.tsx';
import { GameList } from './game-list.tsx';
import { boardTypeOf, countOf, useMenu } from './menu.ts';
import { OddsTypeSelect } from './odds-type-select.tsx';

const CompetitionFilterDialog = lazyPart(() => import('./competition-filter-dialog.tsx'), { floating: true });
const SettingsDialog = lazyPart(() => import('./settings-dialog.tsx'), { floating: true });

function ShowTypeTabs(): ReactNode {
  const { view, go } = useView();
  const menu = useMenu();
  const options = ([BoardView.inPlay, BoardView.today, BoardView.early, BoardView.outrightsToday] as const).map(
    (value) => ({
      value,
      label: (
        <>
          {value === BoardView.inPlay && <span className="size-1.5 rounded-full bg-rise" />}
          {text.showTypes[value]}{' '}
          <span className="min-w-5 text-left font-normal text-xs @max-lg:hidden">
            {countOf(menu, 'ALL', value) +
              (value === BoardView.outrightsToday ? countOf(menu, 'ALL', BoardView.outrightsEarly) : 0)}
          </span>
        </>
      ),
    }),
  );
  const value = view.showType === BoardView.outrightsEarly ? BoardView.outrightsToday : view.showType;
  return (
    <PlainTabs
      label={text.views}
      options={options}
      value={value}
      onChange={(showType) => go({ showType })}
      className="min-w-0 flex-1 @max-md:[&>button]:px-3"
    />
  );
}

export function BoardPage(): ReactNode {
  const { view, linkTo } = useView();
  const { showType, date, competitionId, only } = view;
  const gameType = boardTypeOf(view);
  const board = useBoard({
    gameType,
    showType,
    date: showType === BoardView.early ? date : undefined,
    leagueId: competitionId,
  });
  const [dialog, setDialog] = useState<'competitions' | 'settings'>();
  const close = () => setDialog(undefined);
  const listed = board.data?.games;
  const games = useMemo(
    () => listed?.filter((game) => only.length === 0 || only.includes(game.leagueId)) ?? [],
    [listed, only],
  );
  const List = showsOutrights(showType) ? ChampionList : GameList;
  const seeAll = gameType !== 'ALL' && !isOutright(gameType) && (
    <ButtonLink variant="soft" to={linkTo({ gameType: 'ALL' })}>
      {text.seeAllSports}
    </ButtonLink>
  );

  return (
    <div className="card overflow-clip">
      <div className="flex">
        <ShowTypeTabs />
        <div className="flex items-center gap-0.5 border-b pr-1 @md:pr-2">
          <span className={language === 'en' ? 'flex max-sm:hidden' : 'flex max-[359px]:hidden'}>
            <OddsTypeSelect />
          </span>
          <IconButton icon={Settings2} label={text.settings} onClick={() => setDialog('settings')} />
        </div>
      </div>
      {showType === BoardView.early && (
        <div className="flex border-b">
          <EarlyDates />
        </div>
      )}
      <div className="flex items-center pr-1 @md:pr-2">
        <Shortcuts />
        <IconButton
          icon={ListFilter}
          label={text.filterLeagues}
          disabled={!listed?.length}
          className={clsx(only.length > 0 && 'bg-brand-soft *:text-brand')}
          onClick={() => setDialog('competitions')}
        />
        <IconButton
          icon={RefreshCw}
          label={text.refresh}
          className={clsx(board.isFetching && '*:animate-spin')}
          onClick={() => board.refetch()}
        />
      </div>
      <QueryState
        query={board}
        isEmpty={() => games.length === 0}
        empty={<EmptyState title={text.noMatches} hint={text.noMatchesHint} action={seeAll} />}
      >
        {({ truncated }) => (
          <>
            <List games={games} />
            {truncated && <Notice className="m-3">{text.truncated}</Notice>}
          </>
        )}
      </QueryState>
      <Suspense>
        {dialog === 'competitions' && listed && <CompetitionFilterDialog games={listed} onClose={close} />}
        {dialog === 'settings' && <SettingsDialog onClose={close} />}
      </Suspense>
    </div>
  );
}
