import { MessageCircle, UserPlus } from 'lucide-react';
import { type ReactNode, Suspense, useRef, useState } from 'react';
import { useSearchParams } from 'react-router';
import type { LeagueStatus } from '#contract/league/standings.ts';
import { text as invite } from '#messages/league/invite';
import { text as common } from '#messages/league/league';
import { text } from '#messages/league/page';
import { SECOND_MS } from '#rules/core/duration.ts';
import { unitOf } from '#rules/league/unit.ts';
import { openChat, usePageRoom } from '#web/lib/chat.ts';
import { refresh } from '#web/lib/queries.ts';
import { useTopic } from '#web/lib/topics.ts';
import { Art, glowOf } from '#web/ui/art.tsx';
import { Button } from '#web/ui/button.tsx';
import { Countdown } from '#web/ui/countdown.tsx';
import { lazyPart } from '#web/ui/lazy-part.tsx';
import { Money } from '#web/ui/money.tsx';
import { Stat } from '#web/ui/panel.tsx';
import { LoadingState } from '#web/ui/states.tsx';
import { Tabs } from '#web/ui/tabs.tsx';
import {
  CHART,
  EXPECTATION,
  GRID,
  type LeagueTab,
  MEMBERSHIP,
  QUESTIONS,
  ROUNDS,
  SHEET,
  STORY,
  TABLE,
} from './calls.ts';
import { OwnLeague, useLeagueId } from './own-league.tsx';
import { LeagueFacts, Movement, Score } from './parts.tsx';
import { SheetTab, useSheet } from './sheet/sheet-tab.tsx';

const InviteDialog = lazyPart(() => import('./invite-dialog.tsx'), { floating: true });

const tabs = {
  matches: SheetTab,
  picks: lazyPart(() => import('./grid/grid-tab.tsx')),
  table: lazyPart(() => import('./table/table-tab.tsx')),
  bonus: lazyPart(() => import('./bonus/bonus-tab.tsx')),
  terms: lazyPart(() => import('./terms/terms-tab.tsx')),
} satisfies Record<LeagueTab, unknown>;

/** A large league is scored in many steps, each with its push, so reads wait a little and go once. */
function useLeaguePushes(leagueId: number): void {
  const waiting = useRef<ReturnType<typeof setTimeout>>(undefined);
  const readSoon = (): void => {
    waiting.current ??= setTimeout(() => {
      waiting.current = undefined;
      void refresh(...MEMBERSHIP, SHEET, GRID, TABLE, ROUNDS, CHART, STORY, QUESTIONS, EXPECTATION);
    }, SECOND_MS / 2);
  };
  useTopic<'league'>(`league:${leagueId}`, { onChanges: readSoon, onResync: readSoon });
}

function Figures({ league }: { league: LeagueStatus }): ReactNode {
  if (league.phase === 'upcoming')
    return (
      <Stat label={text.startsIn}>
        <Countdown untilMs={league.startMs} onEnd={() => refresh(...MEMBERSHIP)} />
      </Stat>
    );
  return (
    <>
      <Stat label={common.myRank}>
        {league.rank ?? '–'}
        <span className="mr-1 font-normal text-muted text-sm"> / {league.ranked}</span>
        <Movement places={league.movement} />
      </Stat>
      <Stat label={common.score[unitOf(league)]}>
        <Score league={league} score={league.score} />
      </Stat>
      {unitOf(league) === 'money' ? (
        <Stat label={text.balance}>
          <Money value={league.balance} />
        </Stat>
      ) : (
        <Stat label={text.played}>{league.played}</Stat>
      )}
    </>
  );
}

function Hero({ league }: { league: LeagueStatus }): ReactNode {
  const [inviting, setInviting] = useState(false);
  const canInvite = league.phase !== 'ended';
  return (
    <section style={glowOf('trophy')} className="night stage overflow-clip rounded-card">
      <div className="flex items-center gap-2 px-4 py-3 sm:gap-3 sm:px-7 sm:py-5">
        <Art name="trophy" className="-my-5 -ml-3 w-32 shrink-0 max-md:hidden" />
        <div className="grid min-w-0 flex-1 gap-1.5">
          <h1 className="font-extrabold text-xl/tight tracking-tight sm:text-3xl/tight">{league.name}</h1>
          <LeagueFacts brief league={league} />
        </div>
        {canInvite && (
          <Button className="max-sm:px-3" onClick={() => setInviting(true)}>
            <UserPlus />
            <span className="max-sm:sr-only">{invite.invite}</span>
          </Button>
        )}
        <Button variant="secondary" className="max-sm:px-3" onClick={() => openChat(`league:${league.leagueId}`)}>
          <MessageCircle />
          <span className="max-sm:sr-only">{text.chat}</span>
        </Button>
      </div>
      {canInvite && league.memberCount === 1 && <p className="px-4 pb-3 text-gold sm:px-7">{text.alone}</p>}
      <div className="flex flex-wrap justify-between gap-x-4 bg-black/25 px-4 py-1 max-sm:*:flex max-sm:*:items-baseline max-sm:*:gap-1.5 max-sm:[&_dd]:text-base sm:justify-start sm:gap-x-16 sm:px-7 sm:py-3">
        <Figures league={league} />
      </div>
      <Suspense>{inviting && <InviteDialog league={league} onClose={() => setInviting(false)} />}</Suspense>
    </section>
  );
}

const Dot = (): ReactNode => <span className="absolute top-2 right-1 size-1.5 rounded-full bg-rise" />;

function League({ league }: { league: LeagueStatus }): ReactNode {
  const [search, setSearch] = useSearchParams();
  // Decided once, so that the page does not change under a member who makes their last pick.
  const [firstTab] = useState<LeagueTab>(league.due ? 'matches' : 'table');
  const hasBonus = league.questionCount > 0 || (league.isOwner && unitOf(league) === 'points');
  const names = (Object.keys(tabs) as LeagueTab[]).filter((name) => name !== 'bonus' || hasBonus);
  const tab = names.find((name) => name === search.get('tab')) ?? firstTab;
  const Tab = tabs[tab];
  useLeaguePushes(league.leagueId);
  usePageRoom(`league:${league.leagueId}`);
  const labelOf = (name: LeagueTab): ReactNode => (
    <>
      {name === 'matches' ? text.pickTabs[unitOf(league)] : text.tabs[name]}
      {((name === 'matches' && league.due) || (name === 'bonus' && league.unanswered + league.unmarked > 0)) && <Dot />}
    </>
  );
  return (
    <div className="mx-auto grid max-w-6xl grid-cols-1 gap-3">
      <Hero league={league} />
      <Tabs
        label={text.sections}
        options={names.map((value) => ({ value, label: labelOf(value) }))}
        value={tab}
        onChange={(chosen) => setSearch({ tab: chosen }, { replace: true })}
        className="-mt-1 max-sm:*:grow max-sm:*:px-2.5"
      />
      <Suspense fallback={<LoadingState />}>
        <Tab league={league} />
      </Suspense>
    </div>
  );
}

export default function LeaguePage(): ReactNode {
  const [search] = useSearchParams();
  const leagueId = useLeagueId();
  // Asked for beside the league itself, which saves the tip list a round trip.
  useSheet(search.get('tab') === 'matches' ? leagueId : undefined, search.get('round') ?? undefined);
  return <OwnLeague>{(league) => <League key={league.leagueId} league={league} />}</OwnLeague>;
}
