import { clsx } from 'clsx';
import { ArrowLeft, MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Game, MatchDetail } from '#contract/sport/games.ts';
import { text as sportText } from '#messages/sport/board';
import { text } from '#messages/sport/match';
import { isOutright, traitsOf } from '#rules/sport/game-types.ts';
import type { MatchResult } from '#rules/sport/result.ts';
import { openChat, usePageRoom } from '#web/lib/chat.ts';
import { matchTitle } from '#web/lib/sport-links.ts';
import { noonOf, showDate, showMinute } from '#web/lib/time.ts';
import { IconButton, iconButtonClass } from '#web/ui/button.tsx';
import { Crest } from '#web/ui/crest.tsx';
import { SportIcon } from '#web/ui/sport-icon.tsx';
import { GameClock } from '../game-clock.tsx';
import { FavouriteButton, SimulatedLabel } from '../labels.tsx';
import { useView } from '../view.ts';
import { PeriodTable } from './period-table.tsx';
import { resultNotes } from './result-notes.ts';
import { EventList, Tracker } from './tracker.tsx';

const Side = ({ name }: { name: string }): ReactNode => (
  <p className="grid content-start justify-items-center gap-1.5 text-center font-bold">
    <Crest name={name} className="size-14 drop-shadow-lg" />
    {name}
  </p>
);

function Sides({ game, detail: { result, firstLeg, hasHost } }: { game: Game; detail: MatchDetail }): ReactNode {
  const { scoreboard: board } = game;
  const score = board ? ([board.sc_FT_H, board.sc_FT_C] as const) : result.score;
  const periods = board?.periods ?? result.periods ?? [];
  const notes = [
    board?.bestOf &&
      (traitsOf(game.gameType).setWord === 'set' ? text.bestOfSets : text.bestOf)({
        count: board.bestOf,
        wins: Math.ceil(board.bestOf / 2),
      }),
    game.group !== null && text.group({ group: game.group }),
    game.neutral && (hasHost ? text.hostsAtHome : text.neutral),
    firstLeg && text.firstLeg({ score: firstLeg.join('-') }),
    game.isLive && board?.points?.join(' : '),
    ...(periods.length > 0 ? [] : resultNotes(game, result)),
  ];
  return (
    <>
      <div className="grid grid-cols-[1fr_auto_1fr] gap-2">
        <Side name={game.team_h} />
        <div className="grid content-start justify-items-center text-[13px]">
          <p className="font-black text-4xl leading-snug">{score?.join(' - ') ?? 'VS'}</p>
          <GameClock game={game} />
        </div>
        <Side name={game.team_c} />
      </div>
      {notes.some(Boolean) && (
        <p className="-mt-2 text-center text-muted text-xs">{notes.filter(Boolean).join(' · ')}</p>
      )}
      {score && periods.length > 0 && <PeriodTable game={game} periods={periods} score={score} />}
    </>
  );
}

function Ranking({ game, result: { ranks } }: { game: Game; result: MatchResult }): ReactNode {
  return (
    <div className="grid justify-items-center gap-2 text-center">
      <SportIcon gameType={game.gameType} className="size-14 text-gold" />
      <p className="font-extrabold text-xl">{game.team_h}</p>
      {game.places > 1 && <p className="text-muted">{sportText.places({ count: game.places })}</p>}
      {ranks ? (
        <ol aria-label={text.ranking} className="flex flex-wrap justify-center gap-1.5">
          {ranks.map((tied, index) => (
            <li key={String(tied)} className="rounded-lg bg-black/25 px-3 py-1 first:font-bold first:text-gold">
              {tied.length > 1 && text.tied} {ranks.slice(0, index).flat().length + 1}.{' '}
              {tied.map((runner) => game.runners[runner]).join(' / ')}
            </li>
          ))}
        </ol>
      ) : (
        <GameClock game={game} />
      )}
    </div>
  );
}

export function MatchHero({ game, detail }: { game: Game; detail: MatchDetail }): ReactNode {
  const { result, events } = detail;
  const { linkTo } = useView();
  const { gameType } = game;
  const room = `match:${game.gameId}` as const;
  usePageRoom(room);
  const tracked = game.simulated && !isOutright(gameType);
  return (
    <section className="night stage overflow-clip rounded-card">
      <h2 className="sr-only">{matchTitle(game)}</h2>
      <div className="flex items-center gap-2 bg-black/20 py-1 pr-3 pl-1 text-[13px]">
        <Link to={linkTo({})} aria-label={text.back} className={iconButtonClass}>
          <ArrowLeft className="size-4.5" />
        </Link>
        <span className="truncate font-bold">
          {[game.league, !game.simulated && game.round].filter(Boolean).join(' · ')}
        </span>
        {game.simulated && <SimulatedLabel />}
        <span className="flex-1" />
        <span className="shrink-0 text-xs max-sm:hidden">
          {game.dateOnly ? showDate(noonOf(game.dateOnly)) : showMinute(game.kickoffMs)}
        </span>
        <IconButton icon={MessageCircle} label={text.chat} className="-mr-1" onClick={() => openChat(room)} />
        <FavouriteButton gameId={game.gameId} />
      </div>
      <div className={clsx('grid grid-cols-1 items-center gap-4 p-3 @2xl:p-4', tracked && '@2xl:grid-cols-2')}>
        <div className="grid grid-cols-1 gap-3">
          {isOutright(gameType) ? <Ranking game={game} result={result} /> : <Sides game={game} detail={detail} />}
        </div>
        {tracked && <Tracker game={game} gameType={gameType} events={events} />}
      </div>
      {tracked && <EventList game={game} events={events} />}
    </section>
  );
}
