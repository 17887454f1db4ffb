import { type ReactNode, useState } from 'react';
import type { ReplyOf } from '#contract/calls.ts';
import type { Game } from '#contract/sport/games.ts';
import { text } from '#messages/site/home';
import { groupBy, range } from '#rules/core/collections.ts';
import { BoardView, FOOTBALL } from '#rules/sport/game-types.ts';
import { useGameCounts } from '#web/lib/game-counts.ts';
import { queryClient, useRead } from '#web/lib/queries.ts';
import { SPORT_SCREEN } from '#web/lib/site-map.ts';
import { useTopic } from '#web/lib/topics.ts';
import { Segmented } from '#web/ui/segmented.tsx';
import { EmptyState, QueryState, Skeleton } from '#web/ui/states.tsx';
import { MatchCard } from './match-card.tsx';
import { Section } from './section.tsx';

const BOARD = 'GET /game/api/v1/sport/board';
const SHOWN = 4;
const views = [BoardView.inPlay, BoardView.today, BoardView.early] as const;
type View = (typeof views)[number];

const isAllButDecided = ({ markets }: Game): boolean =>
  markets.find(({ type }) => type === 'winner')?.selections.length === 1;

/** Real matches first, then each competition's first game in turn, football leading. Foregone conclusions go last. */
function hottest(games: readonly Game[]): Game[] {
  const byCompetition = groupBy(games, ({ leagueId }) => leagueId);
  const rank = (game: Game) =>
    (isAllButDecided(game) ? 4 * games.length : 0) +
    (game.simulated ? 2 * games.length : 0) +
    2 * (byCompetition.get(game.leagueId)?.indexOf(game) ?? 0) +
    (game.gameType === FOOTBALL ? 0 : 1);
  return games.toSorted((a, b) => rank(a) - rank(b)).slice(0, SHOWN);
}

const rowClass = 'scroll-row -m-3 grid snap-x scroll-px-3 auto-cols-[17.5rem] grid-flow-col gap-3 p-3 xl:grid-cols-4';

const placeholders = (
  <div className={rowClass.replace('scroll-row', 'overflow-hidden')}>
    {range(SHOWN).map((place) => (
      <Skeleton key={place} className="h-52 rounded-card" />
    ))}
  </div>
);

function MatchRow({ showType }: { showType: View }): ReactNode {
  const input = { gameType: 'ALL', showType } as const;
  const board = useRead(BOARD, input, { structuralSharing: false });
  useTopic<'board'>(`board:ALL:${showType}`, {
    onResync: () => void board.refetch(),
    onChanges(changes) {
      const states = new Map(changes.flatMap((change) => ('gameId' in change ? [[change.gameId, change]] : [])));
      const updated = (game: Game) => {
        const state = states.get(game.gameId);
        return state && state.version > game.version ? { ...game, ...state } : game;
      };
      queryClient.setQueryData<ReplyOf<typeof BOARD>>(
        [BOARD, input],
        (old) => old && { ...old, games: old.games.map(updated) },
      );
      if (changes.some((change) => 'relist' in change)) void board.refetch();
    },
  });

  const empty = (
    <div className="card">
      <EmptyState title={text.noMatches} />
    </div>
  );
  return (
    <QueryState query={board} loading={placeholders} isEmpty={({ games }) => games.length === 0} empty={empty}>
      {({ games }) => (
        <div className={rowClass}>
          {hottest(showType === BoardView.inPlay ? games.toReversed() : games).map((game) => (
            <MatchCard key={game.gameId} game={game} />
          ))}
        </div>
      )}
    </QueryState>
  );
}

export function HotMatches(): ReactNode {
  const count = useGameCounts();
  const [view, setView] = useState<View>();
  if (count && !view) {
    // All that is in play is simulated, so today's real matches come before it.
    const hasReal = count(BoardView.today, (_, simulated) => !simulated) > 0;
    setView(views.find((each) => !hasReal && count(each) > 0) ?? BoardView.today);
  }
  const options = views.map((value) => ({ value, label: `${text.showTypes[value]} ${count?.(value) ?? ''}` }));
  return (
    <Section
      title={text.hotMatches}
      more={{ label: text.allMatches, path: `${SPORT_SCREEN}?showType=${view ?? BoardView.today}` }}
      controls={
        <Segmented
          block
          label={text.hotMatches}
          options={options}
          value={view ?? BoardView.inPlay}
          onChange={setView}
          className="ring-1 ring-line"
        />
      }
    >
      {view ? <MatchRow key={view} showType={view} /> : placeholders}
    </Section>
  );
}
