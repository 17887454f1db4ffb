import { type ReactNode, useEffect, useState } from 'react';
import { Code } from '#contract/core/codes.ts';
import type { Game, GameState, MatchDetail } from '#contract/sport/games.ts';
import { text } from '#messages/sport/match';
import { isFootball, isOutright } from '#rules/sport/game-types.ts';
import { refresh, useRead } from '#web/lib/queries.ts';
import { useTopic } from '#web/lib/topics.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { EmptyState, QueryState } from '#web/ui/states.tsx';
import { Tabs } from '#web/ui/tabs.tsx';
import { OddsTypeSelect } from '../board/odds-type-select.tsx';
import { MATCH } from '../calls.ts';
import { useView } from '../view.ts';
import { CombinationBuilder } from './combination.tsx';
import { MatchHero } from './hero.tsx';
import { groupOf, MarketGroups, marketGroups } from './market-groups.tsx';
import { PreviewDetails, PreviewSummary } from './preview.tsx';
import { PriceChart } from './price-chart.tsx';
import { Proof } from './proof.tsx';

type Tab = keyof typeof text.tabs;

const PREVIEW = 'GET /game/api/v1/sport/preview';

function tabsOf(game: Game, { fairness }: MatchDetail): Tab[] {
  const groups = marketGroups.filter((group) => game.markets.some(({ type }) => groupOf(type) === group));
  const isFootballToCome = isFootball(game.gameType) && !game.scoreboard;
  const hasSides = !isOutright(game.gameType);
  const tabs: (Tab | false | null)[] = [
    'all',
    ...(groups.length > 1 ? groups : []),
    isFootballToCome && groups.length > 1 && 'combination',
    hasSides && (!game.simulated || isFootballToCome) && 'preview',
    hasSides && 'chart',
    fairness && 'proof',
  ];
  return tabs.filter((tab) => typeof tab === 'string');
}

function Sections({ game, detail }: { game: Game; detail: MatchDetail }): ReactNode {
  const [chosen, setChosen] = useState<Tab>();
  const tabs = tabsOf(game, detail);
  const tab = tabs.find((each) => each === chosen) ?? (detail.fairness?.serverSeed ? 'proof' : 'all');
  const hasPreview = tabs.includes('preview');
  const preview = useRead(PREVIEW, { gameId: game.gameId }, { enabled: hasPreview });
  // A new version may be new sides or a new forecast.
  useEffect(() => () => void (hasPreview && refresh(PREVIEW)), [hasPreview, game.version]);

  function content(): ReactNode {
    if (tab === 'chart') return <PriceChart detail={detail} />;
    if (tab === 'proof') return detail.fairness && <Proof detail={detail} fairness={detail.fairness} />;
    if (tab === 'combination') return <CombinationBuilder game={game} />;
    if (tab !== 'preview') return <MarketGroups game={game} group={tab} voided={detail.voidedMarkets} />;
    return <QueryState query={preview}>{(data) => <PreviewDetails game={game} preview={data} />}</QueryState>;
  }

  return (
    <>
      {hasPreview && preview.data && <PreviewSummary game={game} preview={preview.data} />}
      <div className="card grid grid-cols-[minmax(0,1fr)_auto] overflow-clip">
        <Tabs
          label={text.sections}
          options={tabs.map((value) => ({ value, label: text.tabs[value] }))}
          value={tab}
          onChange={setChosen}
        />
        {/* A phone needs the whole row for the tabs, so there this follows the markets. */}
        {game.markets.length > 0 && !['chart', 'proof', 'preview'].includes(tab) && (
          <div className="flex items-center justify-end px-3 @max-xl:order-last @max-xl:border-t @max-xl:py-2 @xl:border-b">
            <OddsTypeSelect />
          </div>
        )}
        <div className="col-span-full min-w-0">{content()}</div>
      </div>
    </>
  );
}

export default function MatchPage({ gameId }: { gameId: number }): ReactNode {
  const query = useRead(MATCH, { gameId }, { staleTime: 0 });
  const { linkTo } = useView();
  const [pushed, setPushed] = useState<GameState>();
  useTopic<'match'>(`match:${gameId}`, {
    onResync() {
      setPushed(undefined);
      void query.refetch();
    },
    onChanges(states) {
      // A push brings the prices at once. The events, the history and the seed follow with the read.
      const latest = states.at(-1);
      setPushed(latest);
      void query.refetch({ cancelRefetch: !latest?.isLive });
    },
  });

  if (query.error?.code === Code.notFound) {
    return <EmptyState title={query.error.message} action={<ButtonLink to={linkTo({})}>{text.back}</ButtonLink>} />;
  }
  return (
    <QueryState query={query}>
      {(detail) => {
        const game = pushed && pushed.version >= detail.game.version ? { ...detail.game, ...pushed } : detail.game;
        return (
          <div className="grid grid-cols-1 gap-2 lg:gap-3">
            <MatchHero game={game} detail={detail} />
            <Sections game={game} detail={detail} />
          </div>
        );
      }}
    </QueryState>
  );
}
