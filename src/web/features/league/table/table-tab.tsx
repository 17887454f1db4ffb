import { Crown, Share2 } from 'lucide-react';
import { type ReactNode, Suspense, useState } from 'react';
import type { LeagueRound, MyLeague } from '#contract/league/fields.ts';
import { text as page } from '#messages/league/page';
import { text } from '#messages/league/table';
import { useRead } from '#web/lib/queries.ts';
import { showMonthDay } from '#web/lib/time.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Button, IconButton } from '#web/ui/button.tsx';
import { Select } from '#web/ui/field.tsx';
import { lazyPart } from '#web/ui/lazy-part.tsx';
import { LineChart } from '#web/ui/line-chart.tsx';
import { Panel } from '#web/ui/panel.tsx';
import { QueryState } from '#web/ui/states.tsx';
import { CHART, ROUNDS } from '../calls.ts';
import { MemberName } from '../faces.tsx';
import { Score, showTableScore } from '../parts.tsx';
import { StoryCard } from '../share/story.tsx';
import { Expectation } from './expectation.tsx';
import { Podium } from './podium.tsx';
import { Standings } from './standings.tsx';

const ShareDialog = lazyPart(() => import('../share/share-dialog.tsx'), { floating: true });

function Chart({ league }: { league: MyLeague }): ReactNode {
  return (
    <QueryState query={useRead(CHART, { leagueId: league.leagueId })}>
      {({ series }) => (
        <LineChart
          label={text.chart}
          series={series}
          formatX={showMonthDay}
          formatY={(score) => showTableScore(league, Math.round(score))}
        />
      )}
    </QueryState>
  );
}

function Winners({ league, round, onShare }: { league: MyLeague; round: LeagueRound; onShare: () => void }): ReactNode {
  const { shortName, finished, winners, winnerCount, score } = round;
  return (
    <li className="flex items-center gap-2 py-2.5 pr-2 pl-4 sm:pl-5">
      <div className="grid min-w-0 flex-1 grid-cols-1 gap-1">
        <p className="flex items-center gap-1.5 text-muted text-xs">
          {finished && <Crown className="size-3.5 shrink-0 text-gold" />}
          {shortName}
          {!finished && <Badge>{text.leading}</Badge>}
        </p>
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
          {winners.map((face) => (
            <MemberName key={face.id} face={face} size={22} />
          ))}
          {winnerCount > winners.length && text.andOthers({ count: winnerCount })}
        </div>
      </div>
      <b>{score !== null && <Score league={league} score={score} />}</b>
      <IconButton icon={Share2} label={text.shareRound({ round: shortName })} onClick={onShare} />
    </li>
  );
}

export default function TableTab({ league }: { league: MyLeague }): ReactNode {
  const [chosen, setChosen] = useState('');
  const [sharing, setSharing] = useState<{ round?: string }>();
  const query = useRead(ROUNDS, { leagueId: league.leagueId });
  const rounds = query.data?.rounds.filter(({ winnerCount }) => winnerCount > 0).toReversed() ?? [];
  const told = chosen || rounds[0]?.round;
  const actions = (
    <>
      <Select
        hideLabel
        label={page.round}
        value={chosen}
        onChange={({ target }) => setChosen(target.value)}
        className="max-w-40"
      >
        <option value="">{text.wholeSeason}</option>
        {rounds.map(({ round, shortName }) => (
          <option key={round} value={round}>
            {shortName}
          </option>
        ))}
      </Select>
      <Button variant="soft" onClick={() => setSharing({ round: chosen || undefined })}>
        <Share2 />
        {text.share}
      </Button>
    </>
  );

  return (
    <>
      {league.phase === 'ended' && <Podium league={league} />}
      <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-[minmax(0,1fr)_24rem]">
        <Panel flush title={page.tabs.table} actions={actions}>
          <Standings league={league} round={chosen || undefined} />
          {!chosen && league.minMatches > 1 && (
            <p className="border-t px-4 py-2.5 text-muted text-xs sm:px-5">
              {text.qualifying({ count: league.minMatches })}
            </p>
          )}
        </Panel>
        <div className="grid grid-cols-1 gap-3">
          {told && <StoryCard league={league} round={told} onShare={() => setSharing({ round: told })} />}
          {rounds.length > 0 && (
            <Panel title={text.chart}>
              <Chart league={league} />
            </Panel>
          )}
          <Expectation leagueId={league.leagueId} />
          <Panel flush title={text.winners}>
            <QueryState
              query={query}
              isEmpty={() => rounds.length === 0}
              empty={<p className="p-5 text-muted">{text.noRounds}</p>}
            >
              {() => (
                <ul aria-label={text.winners} className="divide-y">
                  {rounds.map((round) => (
                    <Winners
                      key={round.round}
                      league={league}
                      round={round}
                      onShare={() => setSharing({ round: round.round })}
                    />
                  ))}
                </ul>
              )}
            </QueryState>
          </Panel>
        </div>
      </div>
      <Suspense>
        {sharing && <ShareDialog league={league} round={sharing.round} onClose={() => setSharing(undefined)} />}
      </Suspense>
    </>
  );
}
