import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import type { ReplyOf } from '#contract/calls.ts';
import { text as sportText } from '#messages/sport/board';
import { text } from '#messages/sport/match';
import { text as tournamentText } from '#messages/sport/tournament';
import { addDays } from '#rules/core/calendar.ts';
import { range } from '#rules/core/collections.ts';
import { FOOTBALL, isOutright } from '#rules/sport/game-types.ts';
import { gameTypeNames } from '#rules/sport/names.ts';
import { localised } from '#web/lib/localised.ts';
import { beforeNext, usePages } from '#web/lib/pages.ts';
import { useRead } from '#web/lib/queries.ts';
import { showMinute, today } from '#web/lib/time.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Crest } from '#web/ui/crest.tsx';
import { Select, TextField } from '#web/ui/field.tsx';
import { LoadMore } from '#web/ui/load-more.tsx';
import { Panel } from '#web/ui/panel.tsx';
import { EmptyState, QueryState } from '#web/ui/states.tsx';
import { DateFilter } from '../board/filters.tsx';
import { COMPETITIONS } from '../calls.ts';
import { SimulatedLabel } from '../labels.tsx';
import { resultNotes, winnersOf } from '../match/result-notes.ts';
import { useView } from '../view.ts';

const RESULTS = 'GET /game/api/v1/sport/results';
const RECENT_DAYS = 7;

type Played = ReplyOf<typeof RESULTS>['results'][number];

function Sides({ played: { team_h, team_c, result } }: { played: Played }): ReactNode {
  const score = result.status === 'finished' ? result.score : undefined;
  const [home, away] = (score && (result.penalties ?? result.extraTime ?? score)) ?? [0, 0];
  const lead = home - away;
  return (
    <span className="grid grid-cols-[1fr_auto_auto_auto_1fr] items-center gap-2">
      <span className={clsx('text-right', lead > 0 && 'font-bold')}>{team_h}</span>
      <Crest name={team_h} />
      <span className="min-w-14 rounded-md bg-sunken px-2 py-0.5 text-center font-extrabold">
        {score?.join(' - ') ?? 'vs'}
      </span>
      <Crest name={team_c} />
      <span className={clsx(lead < 0 && 'font-bold')}>{team_c}</span>
    </span>
  );
}

function ResultRow({ played }: { played: Played }): ReactNode {
  const { linkTo } = useView();
  return (
    <li className="border-t">
      <Link
        to={linkTo({ match: played.gameId })}
        className="grid items-center gap-x-3 gap-y-1 px-3 py-2.5 -outline-offset-2 hover:bg-sunken/60 @2xl:grid-cols-[10rem_1fr_10rem]"
      >
        <span className="flex flex-wrap items-center gap-x-1.5 text-muted text-xs">
          <span className="@2xl:w-full">{showMinute(played.kickoffMs)}</span>
          {played.league}
          {played.simulated && <SimulatedLabel />}
        </span>
        {isOutright(played.gameType) ? (
          <span className="text-center">
            {played.team_h} <b>{winnersOf(played, played.result)}</b>
          </span>
        ) : (
          <Sides played={played} />
        )}
        <span className="text-center text-muted text-xs empty:hidden @2xl:text-right">
          {resultNotes(played, played.result).join(' · ')}
          {played.result.status === 'scheduled' && <Badge>{tournamentText.awaitingResult}</Badge>}
          {played.corrected && (
            <Badge tone="warning" className="ml-1.5">
              {text.corrected}
            </Badge>
          )}
        </span>
      </Link>
    </li>
  );
}

export default function ResultsPage(): ReactNode {
  const { view, go } = useView();
  const { date, competitionId } = view;
  const [typedDate, setTypedDate] = useState<string>();
  const gameType = view.gameType === 'ALL' ? FOOTBALL : view.gameType;
  const query = usePages(RESULTS, { gameType, date, leagueId: competitionId }, beforeNext);
  const competitions = useRead(COMPETITIONS, {}).data?.competitions.filter(
    (each) => each.gameType === gameType || (isOutright(gameType) && !each.simulated),
  );
  const filters = (
    <>
      <Select
        hideLabel
        label={text.competition}
        value={competitionId ?? ''}
        onChange={({ target }) => go({ competitionId: Number(target.value) || undefined })}
      >
        <option value="">{sportText.allLeagues}</option>
        {competitions?.map((each) => (
          <option key={each.leagueId} value={each.leagueId}>
            {each.league}
          </option>
        ))}
      </Select>
      <TextField
        hideLabel
        type="date"
        label={text.pickDate}
        max={today()}
        value={typedDate ?? date ?? ''}
        onBlur={() => setTypedDate(undefined)}
        onChange={({ target }) => {
          setTypedDate(target.value);
          go({ date: target.value || undefined });
        }}
      />
    </>
  );

  return (
    <Panel flush title={tournamentText.results({ sport: localised(gameTypeNames[gameType]) })} actions={filters}>
      <DateFilter days={range(RECENT_DAYS).map((back) => addDays(today(), -back))} />
      <QueryState
        query={query}
        isEmpty={([first]) => !first?.results.length}
        empty={<EmptyState title={text.noResults} hint={text.noResultsHint} />}
      >
        {(pages) => (
          <>
            <ul>
              {pages
                .flatMap(({ results }) => results)
                .map((played) => (
                  <ResultRow key={played.gameId} played={played} />
                ))}
            </ul>
            <LoadMore query={query} />
          </>
        )}
      </QueryState>
    </Panel>
  );
}
