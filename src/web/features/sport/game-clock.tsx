import type { ReactNode } from 'react';
import type { Game } from '#contract/sport/games.ts';
import { text } from '#messages/sport/board';
import { HOUR_MS, SECOND_MS } from '#rules/core/duration.ts';
import { type GameType, isFootball, isOutright, Phase, traitsOf } from '#rules/sport/game-types.ts';
import { serverNow } from '#web/lib/pre-info.ts';
import { noonOf, showDuration, showMonthDay, showShortDateTime, showTime } from '#web/lib/time.ts';
import { Countdown } from '#web/ui/countdown.tsx';

type Scoreboard = NonNullable<Game['scoreboard']>;

const REGULAR_INNINGS = 9;

/** What a sport calls its nth set, frame or map. */
export const setName = (gameType: GameType, count: string): string => text[traitsOf(gameType).setWord]({ count });

/** `下半场 67'`, `第3节 04:12`, `加时 10局上 2出局` or `第2盘`. */
function phaseOf(gameType: GameType, { se_now, re_time, t_count, inningNum, outs = 0 }: Scoreboard): string {
  const phase = text.phases[se_now as keyof typeof text.phases] as string | undefined;
  if (phase && (se_now === Phase.halfTime || se_now === Phase.fullTime)) return phase;
  if (isFootball(gameType)) return `${phase} ${re_time}'`;
  if (t_count !== undefined)
    return `${phase ?? text.quarter({ count: se_now.slice(1) })} ${showDuration(t_count * SECOND_MS)}`;
  if (inningNum === undefined) return setName(gameType, se_now.slice(1));
  const late = inningNum > REGULAR_INNINGS ? text.extraInnings : inningNum === REGULAR_INNINGS ? text.lastInning : '';
  return `${late} ${text.inning({ count: inningNum, half: se_now === 'top' ? 'top' : 'bottom' })} ${text.outs({ count: outs })}`.trim();
}

/** A real match that has kicked off. */
export const awaitsResult = ({ gameStatus, simulated, undecided, gameType }: Game): boolean =>
  gameStatus === 'closed' && !simulated && !undecided && !isOutright(gameType);

/** Where a game stands: its kick-off, its clock, or why it has neither. */
export function GameClock({ game }: { game: Game }): ReactNode {
  const { gameStatus, scoreboard, kickoffMs } = game;
  if (game.isLive && scoreboard) {
    return <span className="font-semibold text-rise">{phaseOf(game.gameType, scoreboard)}</span>;
  }
  const when = game.dateOnly
    ? text.timeUnknown({ date: showMonthDay(noonOf(game.dateOnly)) })
    : showShortDateTime(kickoffMs);
  if (game.undecided) return <span className="text-muted">{`${when} · ${text.undecided}`}</span>;
  if (gameStatus !== 'open') {
    const status = awaitsResult(game) ? text.awaitingResult : text.statuses[gameStatus];
    return <span className="font-semibold text-muted">{status}</span>;
  }
  if (game.dateOnly || kickoffMs - serverNow() > HOUR_MS) return <span className="text-muted">{when}</span>;
  return (
    <span className="text-muted">
      <span className="max-sm:hidden">{showTime(kickoffMs)} · </span>
      <Countdown untilMs={kickoffMs} className="font-semibold text-brand" /> {text.startsIn}
    </span>
  );
}
