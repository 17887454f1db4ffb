import { clsx } from 'clsx';
import { ChevronRight } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { Game } from '#contract/sport/games.ts';
import { text } from '#messages/sport/board';
import { matchTitle } from '#web/lib/sport-links.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Crest } from '#web/ui/crest.tsx';
import { GameClock } from '../game-clock.tsx';
import { FavouriteButton, MarginLabel, UnratedLabel } from '../labels.tsx';
import { SideButtons } from '../market-buttons.tsx';
import { columnClass, columnsOf } from './columns.ts';
import { useLiveGame } from './feed.ts';

function TeamLine({ game, side }: { game: Game; side: 0 | 1 }): ReactNode {
  const { scoreboard: board } = game;
  const name = side === 0 ? game.team_h : game.team_c;
  const homeLine = Number(game.markets.find(({ type }) => type === 'handicap')?.line);
  const gives = side === 0 ? homeLine < 0 : homeLine > 0;
  const inSet = side === 0 ? board?.sc_game_H : board?.sc_game_A;
  return (
    <span className="flex h-6.5 items-center gap-1.5">
      <Crest name={name} />
      <span className={clsx('truncate font-semibold @max-md:text-[13px]', gives && 'text-rise')}>{name}</span>
      {board?.serving === (side === 0 ? 'home' : 'away') && (
        <span title={text.serving} className="size-1.5 shrink-0 rounded-full bg-gold" />
      )}
      {board && (
        <span className="ml-auto flex shrink-0 items-baseline gap-1 text-right">
          {board.points && <span className="hidden w-6 text-muted text-xs @md:block">{board.points[side]}</span>}
          {inSet !== undefined && <span className="w-5.5 text-muted text-xs">{inSet}</span>}
          <span className="min-w-3 font-extrabold text-[15px] text-brand">
            {side === 0 ? board.sc_FT_H : board.sc_FT_C}
          </span>
        </span>
      )}
    </span>
  );
}

/** Every row has one height whatever it holds, so a change of price, line or score moves nothing. */
export const GameRow = memo(function GameRow({ listed, link }: { listed: Game; link: string }): ReactNode {
  const game = useLiveGame(listed);
  const { markets, scoreboard, gameType } = game;
  const [first] = markets;
  const earlier = scoreboard?.periods.slice(0, -1).slice(-4) ?? [];
  return (
    <article aria-label={matchTitle(game)} className="flex h-full gap-1 border-t py-2 pr-2 pl-1.5 @md:pr-3 @md:pl-3">
      <div className="mr-1 flex min-w-0 flex-1 flex-col @md:mr-3">
        <p className="flex items-center gap-1 overflow-hidden whitespace-nowrap text-xs">
          <FavouriteButton gameId={game.gameId} />
          <GameClock game={game} />
          {game.isLive && game.gameStatus === 'suspended' && (
            <Badge tone="warning" className="py-0">
              {text.statuses.suspended}
            </Badge>
          )}
          <span className="ml-auto hidden text-muted @xl:block">
            {earlier.map((period) => period.join('-')).join(' ')}
          </span>
        </p>
        <Link to={link} className="group/link block rounded pl-0.5">
          <TeamLine game={game} side={0} />
          <TeamLine game={game} side={1} />
          <span className="flex h-5 items-center gap-1.5 overflow-hidden whitespace-nowrap text-muted text-xs">
            {markets.some(({ source }) => source !== 'model') && (
              <Badge tone="warning" className="py-0">
                {text.hostPrices}
              </Badge>
            )}
            {game.unrated && first && <UnratedLabel />}
            {first && <MarginLabel margin={first.margin} />}
            <span className="ml-auto flex items-center group-hover/link:text-brand">
              <span className="hidden @md:inline">{text.moreMarkets({ count: game.marketCount })}</span>
              <span className="@md:hidden">+{game.marketCount}</span>
              <ChevronRight className="size-3.5" />
            </span>
          </span>
        </Link>
      </div>
      {columnsOf(gameType).map((type, index) => (
        <div key={type} className={`flex-col gap-0.5 ${columnClass(gameType, index)}`}>
          <SideButtons compact game={game} market={markets.find((market) => market.type === type)} />
        </div>
      ))}
    </article>
  );
});
