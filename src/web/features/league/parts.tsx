import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { LeagueOutline } from '#contract/league/fields.ts';
import { text } from '#messages/league/league';
import type { LeagueMode, LeaguePhase } from '#rules/league/terms.ts';
import { unitOf } from '#rules/league/unit.ts';
import { noonOf, showDate, showTime, showWeekdayDate } from '#web/lib/time.ts';
import { Badge, type Tone } from '#web/ui/badge.tsx';
import { Money, showMoney } from '#web/ui/money.tsx';

const phaseTones: Record<LeaguePhase, Tone> = { upcoming: 'warning', running: 'success', ended: 'neutral' };

export const showWhen = (atMs: number): string => `${showWeekdayDate(atMs)} ${showTime(atMs)}`;

export const showSeason = ({ beginDate, endDate }: { beginDate: string; endDate: string }): string =>
  text.season({ begin: showDate(noonOf(beginDate)), end: showDate(noonOf(endDate)) });

export function LeagueFacts({ league, brief }: { league: LeagueOutline; brief?: boolean }): ReactNode {
  return (
    <p className="flex flex-wrap items-center gap-x-3 gap-y-1.5 text-[13px] text-muted">
      <span className="flex gap-1.5">
        {!(brief && league.phase === 'running') && (
          <Badge tone={phaseTones[league.phase]}>{text.phases[league.phase]}</Badge>
        )}
        <Badge tone="gold">{text.modes[league.mode]}</Badge>
      </span>
      <span>{text.members({ count: league.memberCount })}</span>
      <span className={clsx(brief && 'max-sm:hidden')}>{showSeason(league)}</span>
    </p>
  );
}

export const showTableScore = (league: { mode: LeagueMode }, score: string | number): string =>
  unitOf(league) === 'money' ? showMoney(score, true) : text.points({ count: Number(score) });

export const Score = ({ league, score }: { league: { mode: LeagueMode }; score: string }): ReactNode =>
  unitOf(league) === 'money' ? (
    <Money signed value={score} />
  ) : (
    <span className="whitespace-nowrap">{showTableScore(league, score)}</span>
  );

/** Red up and green down, as prices are. */
export function Movement({ places }: { places: number }): ReactNode {
  if (places === 0) return null;
  const count = Math.abs(places);
  return (
    <span
      role="img"
      aria-label={text[places > 0 ? 'up' : 'down']({ count })}
      className={clsx('inline-flex items-center font-bold text-[11px]', places > 0 ? 'text-rise' : 'text-fall')}
    >
      <svg aria-hidden viewBox="0 0 8 8" className={clsx('mr-0.5 size-2 fill-current', places < 0 && 'rotate-180')}>
        <path d="M4 1l4 6H0z" />
      </svg>
      {count}
    </span>
  );
}
