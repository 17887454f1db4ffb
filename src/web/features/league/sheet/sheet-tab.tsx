import type { UseQueryResult } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { BellRing, ChevronRight, CircleCheck } from 'lucide-react';
import { type ReactNode, Suspense, useState } from 'react';
import type { Sheet, SheetMatch } from '#contract/league/picks.ts';
import type { LeagueStatus } from '#contract/league/standings.ts';
import { text as page } from '#messages/league/page';
import { text } from '#messages/league/sheet';
import { groupBy } from '#rules/core/collections.ts';
import { MINUTE_MS } from '#rules/core/duration.ts';
import { fenOf } from '#rules/core/money.ts';
import { tipCarries } from '#rules/league/modes/index.ts';
import { unitOf } from '#rules/league/unit.ts';
import type { ApiError } from '#web/lib/api.ts';
import { member } from '#web/lib/pre-info.ts';
import { refresh, useRead } from '#web/lib/queries.ts';
import { showDay, showWeekdayDate } from '#web/lib/time.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { Countdown } from '#web/ui/countdown.tsx';
import { lazyPart } from '#web/ui/lazy-part.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Panel } from '#web/ui/panel.tsx';
import { EmptyState, QueryState } from '#web/ui/states.tsx';
import { Switch } from '#web/ui/toggle.tsx';
import { LIST, leaguePath, SHEET } from '../calls.ts';
import { RoundStrip, useChosenRound } from '../round-strip.tsx';
import { entries, MatchRow } from './match-row.tsx';
import { saveTip, useOutbox } from './outbox.ts';
import { type Tipping, useTipping } from './tipping.ts';

const MissingDialog = lazyPart(() => import('./missing-dialog.tsx'), { floating: true });

const EVERYWHERE_KEY = `tipEverywhere:${member?.userId}`;

export const useSheet = (leagueId: number | undefined, round: string | undefined): UseQueryResult<Sheet, ApiError> =>
  useRead(SHEET, { leagueId: leagueId ?? 0, round }, { enabled: leagueId !== undefined, refetchInterval: MINUTE_MS });

interface EverywhereProps {
  readonly tipping: Tipping;
  readonly open: readonly SheetMatch[];
  readonly isOn: boolean;
  readonly onChange: (isOn: boolean) => void;
}

/** Offered to a member with another league that could take these tips. Switching it on copies this round's so far. */
function EverywhereSwitch({ tipping, open, isOn, onChange }: EverywhereProps): ReactNode {
  const { leagueId, mode } = tipping.league;
  const others = (useRead(LIST, {}).data?.leagues ?? []).filter(
    (other) =>
      other.leagueId !== leagueId &&
      other.phase !== 'ended' &&
      tipCarries(mode, other.mode) &&
      (other.competitions.length === 0 ||
        other.competitions.some(({ id }) => open.some((match) => match.leagueId === id))),
  );
  if (others.length === 0 || open.length === 0) return null;
  function change(everywhere: boolean): void {
    localStorage.setItem(EVERYWHERE_KEY, String(everywhere));
    onChange(everywhere);
    for (const match of everywhere ? open : []) {
      const tip = tipping.tipOn(match);
      if (tip) saveTip({ leagueId, gameId: match.gameId, everywhere, score: tip.score, through: tip.through });
    }
  }
  return (
    <Switch
      label={text.everywhere}
      hint={others.map(({ name }) => name).join(' · ')}
      checked={isOn}
      onChange={({ target }) => change(target.checked)}
      className="card px-3 py-2"
    />
  );
}

function Progress({
  league,
  open,
  done,
}: {
  league: LeagueStatus;
  open: readonly SheetMatch[];
  done: number;
}): ReactNode {
  const [nudging, setNudging] = useState(false);
  const [next] = open;
  if (!next) return null;
  return (
    <div className="flex items-center gap-3">
      <div className="grid min-w-0 flex-1 gap-1">
        <p className="flex flex-wrap justify-between gap-x-2 text-xs">
          <b>{text.progress({ done, total: open.length })}</b>
          <span className="text-muted">
            {text.firstCloses}{' '}
            <Countdown untilMs={next.kickoffMs} onEnd={() => refresh(SHEET)} className="font-bold text-ink" />
          </span>
        </p>
        <span className="h-1.5 overflow-hidden rounded-full bg-line">
          <span
            style={{ width: `${(done / open.length) * 100}%` }}
            className="block h-full rounded-full bg-success transition-[width]"
          />
        </span>
      </div>
      {league.isOwner && league.memberCount > 1 && (
        <Button size="sm" variant="secondary" className="max-sm:px-2" onClick={() => setNudging(true)}>
          <BellRing />
          <span className="max-sm:sr-only">{text.missing}</span>
        </Button>
      )}
      <Suspense>{nudging && <MissingDialog league={league} onClose={() => setNudging(false)} />}</Suspense>
    </div>
  );
}

interface RoundProps {
  readonly league: LeagueStatus;
  readonly sheet: Sheet;
  readonly onChoose: (round: string) => void;
}

function WhatNext({ league, sheet: { rounds, round }, onChoose }: RoundProps): ReactNode {
  const next = rounds.find((each) => each.round !== round && each.unpicked > 0);
  return (
    <div className="flex flex-wrap items-center gap-2 rounded-card bg-success-soft p-3">
      <p className="flex flex-1 items-center gap-2 whitespace-nowrap font-bold text-success">
        <CircleCheck className="size-5" />
        {text.roundDone}
      </p>
      {league.unanswered > 0 && (
        <ButtonLink variant="secondary" to={leaguePath(league, 'bonus')}>
          {text.toBonus}
        </ButtonLink>
      )}
      {next && (
        <Button className="max-w-full" onClick={() => onChoose(next.round)}>
          <span className="truncate">{text.nextRound({ round: next.shortName })}</span>
          <ChevronRight />
        </Button>
      )}
    </div>
  );
}

function Round(props: RoundProps): ReactNode {
  const { league, sheet } = props;
  const [everywhere, setEverywhere] = useState(localStorage.getItem(EVERYWHERE_KEY) === 'true');
  const open = sheet.matches.filter(({ state }) => state === 'open');
  const tipping = useTipping(league, open, everywhere);
  const waiting = useOutbox(({ unsent, isOffline }) => (isOffline ? Object.keys(unsent).length : 0));
  const done = open.filter((match) => tipping.tipOn(match) || fenOf(match.staked) > 0).length;
  const { Pad } = entries[league.mode];
  const current = Pad && open.find(({ gameId }) => gameId === tipping.cursor?.gameId);
  const notes = [
    unitOf(league) === 'money' ? text.betsNote : text.tipsNote,
    league.jokers > 0 && text.jokerNote({ count: league.jokers }),
    league.oddsPoints && text.oddsNote,
  ];
  return (
    <div className={clsx('grid grid-cols-1 gap-3', current && 'pb-32')}>
      <Progress league={league} open={open} done={done} />
      <Notice tone="warning">{waiting > 0 && text.offline({ count: waiting })}</Notice>
      {[...groupBy(sheet.matches, ({ kickoffMs }) => showDay(kickoffMs))].map(([day, matches]) => (
        <section key={day}>
          <h2 className="mb-1.5 font-bold text-[13px] text-muted">
            {matches[0] && showWeekdayDate(matches[0].kickoffMs)}
          </h2>
          <ul className="grid grid-cols-1 gap-2 md:grid-cols-2">
            {matches.map((match) => (
              <MatchRow
                key={match.gameId}
                match={match}
                tipping={tipping}
                showsCompetition={league.competitions.length !== 1}
              />
            ))}
          </ul>
        </section>
      ))}
      {open.length > 0 && done === open.length && <WhatNext {...props} />}
      <EverywhereSwitch tipping={tipping} open={open} isOn={everywhere} onChange={setEverywhere} />
      <p className="text-muted text-xs">{notes.filter(Boolean).join(' ')}</p>
      {current && <Pad match={current} tipping={tipping} />}
    </div>
  );
}

export function SheetTab({ league }: { league: LeagueStatus }): ReactNode {
  const [chosen, choose] = useChosenRound();
  const query = useSheet(league.leagueId, chosen);
  const empty = (
    <Panel>
      <EmptyState title={page.noMatches} hint={league.phase !== 'ended' && page.noMatchesHint} />
    </Panel>
  );
  return (
    <>
      <RoundStrip rounds={query.data?.rounds} value={chosen ?? query.data?.round ?? null} onChange={choose} />
      <QueryState query={query} isEmpty={({ matches }) => matches.length === 0} empty={empty}>
        {(sheet) => <Round key={sheet.round} league={league} sheet={sheet} onChoose={choose} />}
      </QueryState>
    </>
  );
}
