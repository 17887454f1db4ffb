import { useWindowVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useCallback, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { Game } from '#contract/sport/games.ts';
import { text } from '#messages/sport/board';
import { groupBy } from '#rules/core/collections.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { gameTypes } from '#rules/sport/game-types.ts';
import { usePreferences } from '../preferences.ts';
import { useView } from '../view.ts';
import { CompetitionHeading } from './competition-heading.tsx';
import { notePointer } from './feed.ts';
import { GameRow } from './game-row.tsx';

const HEADING_PX = 36;
const ROW_PX = 114;

/** A game, or with `count` the heading above it. */
interface Row {
  readonly game: Game;
  readonly count?: number;
}

/** Competitions keep an order that no kick-off changes. */
const byCompetition = (a: Game, b: Game): number =>
  gameTypes.indexOf(a.gameType) - gameTypes.indexOf(b.gameType) || a.leagueId - b.leagueId;

function rowsOf(games: readonly Game[], order: 'league' | 'time', folded: ReadonlySet<number>): Row[] {
  const sorted = games.toSorted(
    (a, b) =>
      +a.simulated - +b.simulated ||
      (order === 'league' && byCompetition(a, b)) ||
      a.kickoffMs - b.kickoffMs ||
      a.gameId - b.gameId,
  );
  let opener: Game | undefined;
  const runs = groupBy(sorted, (game) => {
    if (game.leagueId !== opener?.leagueId) opener = game;
    return opener;
  });
  return [...runs].flatMap(([game, run]) => [
    { game, count: run.length },
    ...(folded.has(game.leagueId) ? [] : run.map((each) => ({ game: each }))),
  ]);
}

/** Draws only the rows near the window, so a thousand games cost what a dozen do. */
export function GameList({ games }: { games: readonly Game[] }): ReactNode {
  const order = usePreferences((preferences) => preferences.order);
  const [folded, setFolded] = useState<ReadonlySet<number>>(new Set());
  const rows = useMemo(() => rowsOf(games, order, folded), [games, order, folded]);
  const { linkTo } = useView();

  const list = useRef<HTMLElement>(null);
  const [topPx, setTopPx] = useState(0);
  useLayoutEffect(() => setTopPx(Math.round(nonNull(list.current).getBoundingClientRect().top + scrollY)));

  const virtualizer = useWindowVirtualizer({
    count: rows.length,
    estimateSize: (index) => (rows[index]?.count ? HEADING_PX : ROW_PX),
    getItemKey: useCallback(
      (index: number) => `${rows[index]?.count ? 'above' : ''}${rows[index]?.game.gameId}`,
      [rows],
    ),
    overscan: 4,
    scrollMargin: topPx,
    useFlushSync: false,
  });

  function toggle(competitionId: number): void {
    const next = new Set(folded);
    if (!next.delete(competitionId)) next.add(competitionId);
    setFolded(next);
  }

  return (
    <section
      ref={list}
      aria-label={text.board}
      onPointerMove={notePointer}
      onPointerDown={notePointer}
      className="relative"
      style={{ height: virtualizer.getTotalSize() }}
    >
      {virtualizer.getVirtualItems().map(({ key, index, start, size }) => {
        const { game, count } = nonNull(rows[index]);
        return (
          <div key={key} className="absolute inset-x-0 contain-strict" style={{ top: start - topPx, height: size }}>
            {count ? (
              <CompetitionHeading
                first={game}
                count={count}
                folded={folded.has(game.leagueId)}
                onToggle={() => toggle(game.leagueId)}
              />
            ) : (
              <GameRow listed={game} link={linkTo({ match: game.gameId })} />
            )}
          </div>
        );
      })}
    </section>
  );
}
