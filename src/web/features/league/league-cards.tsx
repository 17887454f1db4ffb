import { clsx } from 'clsx';
import { ChevronRight, CircleCheck, Hourglass, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { LeagueStatus } from '#contract/league/standings.ts';
import { text } from '#messages/league/league';
import { text as titles } from '#messages/league/titles';
import { DAY_MS } from '#rules/core/duration.ts';
import { unitOf } from '#rules/league/unit.ts';
import { serverNow } from '#web/lib/pre-info.ts';
import { glowOf } from '#web/ui/art.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { leaguePath } from './calls.ts';
import { LeagueFacts, Movement, Score, showWhen } from './parts.tsx';
import { storedTips } from './sheet/stored-tips.ts';

// Tips that an earlier visit could not send go out as soon as any league is on screen.
if (storedTips().length > 0) void import('./sheet/outbox.ts').catch(() => {});

function nextStep(league: LeagueStatus) {
  const { due, unanswered, nextKickoffMs, phase } = league;
  if (due)
    return {
      Icon: Hourglass,
      title: text.due({ round: due.name, count: due.unpicked }),
      note: text.closes({ time: showWhen(due.closesAtMs) }),
      action: {
        label: text.go[unitOf(league)],
        to: `${leaguePath(league, 'matches')}&round=${encodeURIComponent(due.round)}`,
      },
    };
  if (unanswered > 0)
    return {
      Icon: Hourglass,
      title: text.questionsDue({ count: unanswered }),
      action: { label: text.answer, to: leaguePath(league, 'bonus') },
    };
  if (phase === 'ended') return { Icon: Trophy, title: text.finalTable };
  return nextKickoffMs === null
    ? { Icon: Hourglass, title: text.nothingOpen }
    : { Icon: CircleCheck, title: text.allPicked, note: text.nextKickoff({ time: showWhen(nextKickoffMs) }) };
}

/** A league at a glance: the member's place, and what they have to do next. */
function LeagueCard({ league }: { league: LeagueStatus }): ReactNode {
  const { Icon, title, note, action } = nextStep(league);
  return (
    <li style={glowOf('trophy')} className="night stage relative flex flex-col overflow-clip rounded-card shadow-card">
      <div className="flex flex-1 items-center gap-3 p-4">
        <div className="grid min-w-0 flex-1 gap-1.5">
          <Link
            to={leaguePath(league)}
            className="truncate font-extrabold text-lg leading-tight after:absolute after:inset-0"
          >
            {league.name}
          </Link>
          <LeagueFacts brief league={league} />
        </div>
        {league.rank !== null && (
          <p className="shrink-0 text-right leading-tight">
            <span className="sr-only">{text.myRank}</span>
            <span className="flex items-baseline justify-end gap-1">
              <Movement places={league.movement} />
              <b className="font-black text-3xl text-gold">{league.rank}</b>
              <span className="text-muted">/ {league.ranked}</span>
            </span>
            <Score league={league} score={league.score} />
          </p>
        )}
      </div>
      <div className="flex min-h-14 items-center gap-2.5 bg-black/30 px-4 py-2">
        <Icon className={clsx('size-5 shrink-0', action ? 'text-warning' : 'text-success')} />
        <p className="min-w-0 flex-1 font-semibold leading-snug">
          {title}
          {note && <span className="block font-normal text-muted text-xs">{note}</span>}
        </p>
        {action ? (
          <ButtonLink to={action.to} className="relative">
            {action.label}
          </ButtonLink>
        ) : (
          <ChevronRight className="size-4 text-muted" />
        )}
      </div>
    </li>
  );
}

export function LeagueCards({ leagues }: { leagues: readonly LeagueStatus[] }): ReactNode {
  return (
    <ul className={clsx('grid grid-cols-1 gap-3', leagues.length > 1 && 'md:grid-cols-2')}>
      {leagues.map((league) => (
        <LeagueCard key={league.leagueId} league={league} />
      ))}
    </ul>
  );
}

const MAX_SHOWN = 4;
/** An ended league stays for a while, so that its members see how it ended. */
const ENDED_SHOWN_MS = 14 * DAY_MS;

/** The cards as the home page shows them. */
export default function HomeLeagues({ all }: { all: readonly LeagueStatus[] }): ReactNode {
  const leagues = all.filter(({ endMs }) => serverNow() < endMs + ENDED_SHOWN_MS);
  if (leagues.length === 0) return null;
  return (
    <section aria-label={titles.myLeagues}>
      <div className="mb-2 flex items-baseline justify-between">
        <h2 className="font-extrabold text-lg">{titles.myLeagues}</h2>
        <Link to="/leagues" className="link text-[13px]">
          {text.allLeagues}
        </Link>
      </div>
      <LeagueCards leagues={leagues.slice(0, MAX_SHOWN)} />
    </section>
  );
}
