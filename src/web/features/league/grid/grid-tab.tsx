import { clsx } from 'clsx';
import { Download } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Grid, GridMatch, GridRow, LeagueStatus } from '#contract/league/standings.ts';
import type { Ticket } from '#contract/sport/tickets.ts';
import { text as common } from '#messages/league/league';
import { text as page } from '#messages/league/page';
import { text } from '#messages/league/table';
import { indexBy } from '#rules/core/collections.ts';
import { SECOND_MS } from '#rules/core/duration.ts';
import { unitOf } from '#rules/league/unit.ts';
import { urlOf } from '#web/lib/api.ts';
import { usePages } from '#web/lib/pages.ts';
import { refresh } from '#web/lib/queries.ts';
import { matchTitle } from '#web/lib/sport-links.ts';
import { showTime, showWeekday } from '#web/lib/time.ts';
import { buttonClass } from '#web/ui/button.tsx';
import { Crest } from '#web/ui/crest.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { LoadMore } from '#web/ui/load-more.tsx';
import { Money } from '#web/ui/money.tsx';
import { Panel } from '#web/ui/panel.tsx';
import { EmptyState, QueryState } from '#web/ui/states.tsx';
import { TicketCard } from '#web/ui/ticket-card.tsx';
import { GRID } from '../calls.ts';
import { isMe, Rank } from '../faces.tsx';
import { showScore } from '../looks.ts';
import { Movement, showTableScore } from '../parts.tsx';
import { RoundStrip, useChosenRound } from '../round-strip.tsx';
import { SHARE_COLOURS, ShareBar } from '../share-bar.tsx';
import { Cell } from './cells.tsx';

/** A saved pick sends no push, which in a large league would have everyone reading all the time. */
const POLL_MS = 30 * SECOND_MS;

const sharesOf = ({ split }: GridMatch): number[] => (split ? [split.home, split.draw, split.away, split.other] : []);

function MatchHeading({ match }: { match: GridMatch }): ReactNode {
  const { state, result, kickoffMs } = match;
  const isAhead = state === 'open' || state === 'undecided';
  return (
    <th scope="col" title={matchTitle(match)} className="px-0 py-2 font-normal">
      <span className="sr-only">{matchTitle(match)}</span>
      <span className="mx-auto grid w-11 grid-cols-1 sm:w-20 justify-items-center gap-0.5 text-[10px] leading-tight">
        <span className="flex gap-0.5">
          <Crest name={match.team_h} className="size-5" />
          {match.team_c && <Crest name={match.team_c} className="size-5" />}
        </span>
        <span aria-hidden className="w-full text-muted *:block *:truncate">
          <span>{match.team_h}</span>
          <span>{match.team_c}</span>
        </span>
        <b
          className={clsx('grid h-6 place-content-center', result ? 'text-[15px] text-ink' : 'font-medium text-muted')}
        >
          {result
            ? showScore(result)
            : isAhead
              ? `${showWeekday(kickoffMs)} ${match.timeKnown ? showTime(kickoffMs) : ''}`
              : page.states[state]}
        </b>
        <ShareBar shares={sharesOf(match)} className="h-1 w-10" />
      </span>
    </th>
  );
}

function MemberHeading({ row, league }: { row: GridRow; league: LeagueStatus }): ReactNode {
  const marks = [row.member.isHost && common.host, row.removed && common.removed].filter(Boolean);
  return (
    <span className="flex w-28 items-center gap-1.5 text-left sm:w-44">
      <Rank rank={row.rank} qualified={row.qualified} />
      <span className="grid min-w-0 grid-cols-1 leading-tight">
        <bdi className={clsx('truncate font-semibold text-[13px]', row.removed && 'line-through')}>
          {row.member.name}
        </bdi>
        <span className="flex flex-wrap items-center gap-x-1 font-normal text-[11px] text-muted">
          {showTableScore(league, row.score)}
          <Movement places={row.movement} />
          {marks.length > 0 && <span className="text-gold">{marks.join(' · ')}</span>}
        </span>
      </span>
    </span>
  );
}

function GridTable({ league, pages }: { league: LeagueStatus; pages: readonly Grid[] }): ReactNode {
  const [opened, setOpened] = useState<{ name: string; tickets: Ticket[] }>();
  const { matches = [], me } = pages[0] ?? {};
  const listed = pages.flatMap(({ rows }) => rows);
  const rows = me && !listed.some(({ member }) => isMe(member)) ? [...listed, me] : listed;
  const tickets = indexBy(
    pages.flatMap((each) => each.tickets),
    ({ ticket_id }) => ticket_id,
  );
  const scroller = useRef<HTMLElement>(null);
  const latest = matches.findLastIndex(({ state }) => state === 'started' || state === 'finished');
  // A long round opens on the latest kick-off. After that the member does the scrolling.
  const showLatest = useEffectEvent(() => {
    const headings = scroller.current?.querySelectorAll<HTMLElement>('thead th') ?? [];
    const [column, totals] = [headings[latest + 1], headings[headings.length - 1]];
    if (column && totals)
      scroller.current?.scrollBy({ left: column.getBoundingClientRect().right - totals.getBoundingClientRect().left });
  });
  useEffect(() => showLatest(), []);
  const left = 'sticky left-0 z-10 w-0 border-r bg-inherit px-2';
  const right = 'sticky right-0 z-10 w-0 whitespace-nowrap border-l bg-inherit px-2 text-right';
  return (
    <section
      ref={scroller}
      aria-label={page.tabs.picks}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard's focus
      tabIndex={0}
      className="card relative isolate max-h-[75dvh] overflow-auto -outline-offset-2"
    >
      <table className="w-full border-separate border-spacing-0 text-center [&_td]:border-t [&_tbody_th]:border-t">
        <thead className="sticky top-0 z-20">
          <tr className="bg-raised shadow-[0_1px_var(--color-line)]">
            <th scope="col" className={`${left} text-left font-medium text-muted text-xs`}>
              {text.member}
            </th>
            {matches.map((match) => (
              <MatchHeading key={match.gameId} match={match} />
            ))}
            <th scope="col" className={`${right} font-medium text-muted text-xs`}>
              {text.thisRound}
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.member.id} className={isMe(row.member) ? 'bg-sunken' : 'bg-surface'}>
              <th scope="row" className={left}>
                <MemberHeading row={row} league={league} />
              </th>
              {matches.map((match, index) => {
                const cell = row.cells[index];
                const own = cell?.ticketIds.flatMap((id) => tickets.get(id) ?? []) ?? [];
                const onOpen = (): void => setOpened({ name: row.member.name, tickets: own });
                return (
                  <td key={match.gameId} className="h-12 px-0.5">
                    {cell && <Cell cell={cell} match={match} mode={league.mode} tickets={own} onOpen={onOpen} />}
                  </td>
                );
              })}
              <td className={`${right} font-extrabold`}>
                {unitOf(league) === 'money' ? (
                  <Money signed value={row.roundScore} className="text-xs" />
                ) : (
                  row.roundScore
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {opened && (
        <Dialog title={text.tickets({ name: opened.name })} onClose={() => setOpened(undefined)}>
          <div className="grid grid-cols-1 gap-3">
            {opened.tickets.map((ticket) => (
              <TicketCard key={ticket.ticket_id} ticket={ticket} />
            ))}
          </div>
        </Dialog>
      )}
    </section>
  );
}

function Split({ match }: { match: GridMatch }): ReactNode {
  const names = [match.team_h, common.draw, match.team_c, text.other];
  const shares = sharesOf(match);
  return (
    <li aria-label={matchTitle(match)} className="grid grid-cols-1 content-start gap-1">
      <p className="flex justify-between gap-2">
        <b className="truncate">
          {match.result ? `${match.team_h} ${showScore(match.result)} ${match.team_c}` : matchTitle(match)}
        </b>
        <span className="shrink-0 text-muted text-xs">{text.pickCount({ count: match.pickCount })}</span>
      </p>
      <ShareBar shares={shares} className="h-2" />
      <p className="flex flex-wrap gap-x-3 text-muted text-xs">
        {SHARE_COLOURS.map(
          (colour, index) =>
            Boolean(shares[index]) && (
              <span key={colour} className="flex items-center gap-1">
                <span style={{ backgroundColor: colour }} className="size-2 rounded-full" />
                {names[index]} <b className="text-ink">{shares[index]}</b>
              </span>
            ),
        )}
      </p>
    </li>
  );
}

export default function GridTab({ league }: { league: LeagueStatus }): ReactNode {
  const { leagueId } = league;
  const [round, choose] = useChosenRound();
  const query = usePages(GRID, { leagueId, round }, ({ next }) => (next === null ? null : { offset: next }));
  const first = query.data?.[0];
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refresh(GRID), POLL_MS);
    return () => clearInterval(timer);
  }, []);
  const empty = (
    <Panel>
      <EmptyState title={page.noMatches} hint={page.noMatchesHint} />
    </Panel>
  );
  return (
    <>
      <RoundStrip rounds={first?.rounds} value={round ?? first?.round ?? null} onChange={choose} />
      <QueryState query={query} isEmpty={() => first?.matches.length === 0} empty={empty}>
        {(pages) => (
          <>
            <GridTable key={first?.round} league={league} pages={pages} />
            <LoadMore query={query} />
            <p className="text-muted text-xs">{text.hiddenNote}</p>
            <Panel title={text.split}>
              <ul className="grid grid-cols-1 gap-x-8 gap-y-4 md:grid-cols-2">
                {first?.matches.map((match) => (
                  <Split key={match.gameId} match={match} />
                ))}
              </ul>
            </Panel>
            <a
              download
              href={urlOf('GET /game/api/v1/league/export', { leagueId })}
              className={buttonClass({ variant: 'secondary', className: 'sm:justify-self-start' })}
            >
              <Download />
              {text.download}
            </a>
          </>
        )}
      </QueryState>
    </>
  );
}
