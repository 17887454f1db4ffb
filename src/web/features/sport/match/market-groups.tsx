import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Game, Market, MatchDetail, Selection } from '#contract/sport/games.ts';
import { text } from '#messages/sport/match';
import { groupBy, unique } from '#rules/core/collections.ts';
import { isFootball, isOutright } from '#rules/sport/game-types.ts';
import { isOnPeriod, type MarketType, marketKinds } from '#rules/sport/markets.ts';
import { marketName } from '#rules/sport/names.ts';
import { localised } from '#web/lib/localised.ts';
import { Notice } from '#web/ui/notice.tsx';
import { EmptyState } from '#web/ui/states.tsx';
import { awaitsResult } from '../game-clock.tsx';
import { MarginLabel, SourceLabel } from '../labels.tsx';
import { RunnerButtons, SideButtons } from '../market-buttons.tsx';
import { OddsButton } from '../odds-button.tsx';

export const marketGroups = ['main', 'period', 'special'] as const;
type Group = (typeof marketGroups)[number];

const mainTypes: readonly MarketType[] = ['winner', 'qualify', 'handicap', 'total', 'threeWayHandicap'];

export function groupOf(type: MarketType): Group {
  if (mainTypes.includes(type)) return 'main';
  return isOnPeriod(type) && type !== 'halfFull' ? 'period' : 'special';
}

/** On a phone each name sits above its price, so that a long one has the whole button. */
const NAME_ABOVE = '@max-xl:*:flex-col @max-xl:*:pb-1 @max-xl:[&_span]:text-center';
const IN_THREES = `grid-cols-3 ${NAME_ABOVE}`;

/** How a market's buttons are laid out, where one row would not hold their names. */
const layouts: Partial<Record<MarketType, string>> = {
  winner: `auto-cols-fr grid-flow-col ${NAME_ABOVE}`,
  halfWinner: IN_THREES,
  halfFull: IN_THREES,
  doubleChance: IN_THREES,
  threeWayHandicap: IN_THREES,
  totalGoals: 'grid-cols-2 @xl:grid-cols-4',
  winningMargin: '@xl:grid-cols-3 @xl:*:nth-4:col-span-full',
};

/** Home wins, draws and away wins each get a column. */
function scoreColumn({ side }: Selection): number {
  const [home, away] = side.split('-').map(Number);
  return side === 'other' ? 1 : 1 - Math.sign(Number(home) - Number(away));
}

/** 1-0, 2-0, 2-1, and the away wins alike. */
function scoreOrder({ side }: Selection): number {
  const goals = side.split('-').map(Number);
  return side === 'other' ? Number.MAX_SAFE_INTEGER : 10 * Math.max(...goals) + Math.min(...goals);
}

function Selections({ game, market }: { game: Game; market: Market }): ReactNode {
  const { type, selections } = market;
  const button = (selection: Selection) => (
    <OddsButton key={selection.side} game={game} market={market} selection={selection} />
  );
  if (type === 'correctScore') {
    return (
      <div className="grid grid-cols-3 items-start gap-1">
        {[0, 1, 2].map((column) => (
          <div key={column} className="grid gap-1">
            {selections
              .filter((selection) => scoreColumn(selection) === column)
              .sort((a, b) => scoreOrder(a) - scoreOrder(b))
              .map(button)}
          </div>
        ))}
      </div>
    );
  }
  if (type === 'outright') return <RunnerButtons game={game} market={market} />;
  return (
    <div className={`grid gap-1 *:min-h-10 ${layouts[type] ?? 'auto-cols-fr grid-flow-col'}`}>
      <SideButtons game={game} market={market} />
    </div>
  );
}

interface MarketSectionProps {
  readonly name: string;
  readonly label?: ReactNode;
  readonly isOpen?: boolean;
  readonly children: ReactNode;
}

export function MarketSection({ name, label, isOpen = true, children }: MarketSectionProps): ReactNode {
  return (
    <details open={isOpen} aria-label={name} className="group/block border-b last:border-b-0">
      <summary className="flex h-10 list-none items-center gap-2 px-3 font-bold -outline-offset-2 before:h-3.5 before:w-[3px] before:rounded before:bg-brand">
        {name}
        {label}
        <ChevronDown className="ml-auto size-4 -rotate-90 text-muted group-open/block:rotate-0" />
      </summary>
      <div className="grid gap-1 px-3 pb-3">{children}</div>
    </details>
  );
}

function MarketBlock({ game, type, lines }: { game: Game; type: MarketType; lines: readonly Market[] }): ReactNode {
  const name = localised(marketName(game.gameType, type));
  const margins = unique(lines.map(({ margin }) => margin)).sort((a, b) => Number(a) - Number(b));
  const { scoreboard } = game;
  return (
    <MarketSection name={name} label={<MarginLabel margin={unique([margins[0], margins.at(-1)]).join('-')} />}>
      {scoreboard && isFootball(game.gameType) && marketKinds[type] === 'handicap' && (
        <p className="text-muted text-xs">{text.fromNow({ score: `${scoreboard.sc_FT_H}-${scoreboard.sc_FT_C}` })}</p>
      )}
      {type in text.marketHints && (
        <p className="text-muted text-xs">{text.marketHints[type as keyof typeof text.marketHints]}</p>
      )}
      {lines.map((market) => (
        <div key={market.line} className="grid gap-1 [&>span]:justify-self-start">
          {market.source !== 'hostResults' && <SourceLabel source={market.source} />}
          <Selections game={game} market={market} />
        </div>
      ))}
    </MarketSection>
  );
}

interface MarketGroupsProps {
  readonly game: Game;
  readonly group: Group | 'all';
  readonly voided: MatchDetail['voidedMarkets'];
}

export function MarketGroups({ game, group, voided }: MarketGroupsProps): ReactNode {
  const shown = marketGroups.flatMap((each) =>
    group === 'all' || group === each
      ? game.markets
          .filter(({ type }) => groupOf(type) === each)
          .sort((a, b) => mainTypes.indexOf(a.type) - mainTypes.indexOf(b.type))
      : [],
  );
  const closedHint = isOutright(game.gameType) ? text.outrightClosed : text.realNoFeed;
  const isClosed = !game.simulated && game.gameStatus === 'closed';
  return (
    <>
      {voided.map(({ type, line, reason }) => (
        <Notice key={`${type}${line}`} tone="warning" className="m-3">
          {text.voided({ market: `${localised(marketName(game.gameType, type))} ${line ?? ''}`.trim(), reason })}
        </Notice>
      ))}
      {game.unrated && (
        <Notice tone="warning" className="m-3">
          {text.unrated}
        </Notice>
      )}
      {shown.some(({ source }) => source === 'hostResults') && (
        <Notice tone="warning" className="m-3">
          {text.movedByResults}
        </Notice>
      )}
      {game.undecided && <EmptyState title={text.undecided} hint={text.undecidedHint} />}
      {shown.length === 0 && !game.undecided && (
        <EmptyState title={awaitsResult(game) ? text.kickedOff : text.noMarkets} hint={isClosed && closedHint} />
      )}
      {[...groupBy(shown, (market) => market.type)].map(([type, lines]) => (
        <MarketBlock key={type} game={game} type={type} lines={lines} />
      ))}
    </>
  );
}
