import { type ReactNode, useEffect, useRef } from 'react';
import type { Game } from '#contract/sport/games.ts';
import { text } from '#messages/sport/match';
import { nonNull } from '#rules/core/non-null.ts';
import { isFootball, type TwoSidedType, traitsOf } from '#rules/sport/game-types.ts';
import { useReducedMotion } from '#web/lib/media.ts';
import { Crest } from '#web/ui/crest.tsx';
import { setName } from '../game-clock.tsx';
import { type MatchEvent, routeOf, type Spot } from './ball-routes.ts';
import { grounds } from './grounds.tsx';

const MOVE_MS = 1400;
const LISTED_EVENTS = 12;
const bases: readonly Spot[] = [
  [212, 102],
  [160, 52],
  [108, 102],
];

const teamOf = (game: Game, { side }: MatchEvent): string | null =>
  side && (side === 'home' ? game.team_h : game.team_c);

function eventName({ gameType }: Game, { kind }: MatchEvent): string {
  if (kind === 'shot' && traitsOf(gameType).scoredIn === 'points') return text.missedShot;
  return kind === 'period' && isFootball(gameType) ? text.whistle : text.kinds[kind];
}

function Ball({ route, colour }: { route: readonly Spot[]; colour: string }): ReactNode {
  const ball = useRef<SVGCircleElement>(null);
  const trail = useRef<SVGPolylineElement>(null);
  const still = useReducedMotion();
  const frames = route.map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)` }));
  useEffect(() => {
    if (still) return;
    const timing = { duration: MOVE_MS, easing: 'ease-out' };
    ball.current?.animate(frames, timing);
    trail.current?.animate({ opacity: [0, 0, 1] }, timing);
  }, []);
  return (
    <>
      <polyline
        ref={trail}
        points={route.join(' ')}
        fill="none"
        stroke={colour}
        strokeOpacity=".7"
        strokeDasharray="1 4"
        strokeWidth="1.5"
        strokeLinecap="round"
      />
      <circle
        ref={ball}
        r="4"
        fill={colour}
        stroke={colour}
        strokeOpacity=".3"
        strokeWidth="6"
        style={nonNull(frames.at(-1))}
      />
    </>
  );
}

interface TrackerProps {
  readonly game: Game;
  readonly events: readonly MatchEvent[];
}

/** The last step of a simulated match, played out on its sport's ground. */
export function Tracker({ game, gameType, events }: TrackerProps & { gameType: TwoSidedType }): ReactNode {
  const { surround, ball, art } = grounds[gameType];
  const event = game.isLive ? events.at(-1) : undefined;
  const team = event && teamOf(game, event);
  const idle = game.gameStatus === 'finished' ? text.over : game.isLive ? '' : text.waiting;
  return (
    <figure
      aria-label={text.tracker}
      className="relative overflow-clip rounded-xl shadow-float"
      style={{ background: surround }}
    >
      <svg viewBox="0 0 320 170" aria-hidden="true" className="w-full">
        <g fill="none" stroke="#fff" strokeOpacity=".75">
          {art}
        </g>
        {traitsOf(gameType).scoredIn === 'runs' &&
          bases.map(([x, y], base) => (
            <path
              key={x}
              d={`M${x} ${y - 6}l6 6-6 6-6-6z`}
              stroke="#fff"
              fill={game.scoreboard?.bases?.[base] ? '#f2c35b' : '#0006'}
            />
          ))}
        <Ball key={event?.step} route={routeOf(gameType, event)} colour={ball} />
      </svg>
      <figcaption
        key={event?.step}
        className="absolute top-1.5 left-1/2 flex -translate-x-1/2 animate-pop items-center gap-1.5 whitespace-nowrap rounded-full bg-page px-3 py-1 text-xs empty:hidden"
      >
        {team && <Crest name={team} className="size-4" />}
        {team} {event ? <b className="text-brand">{eventName(game, event)}</b> : idle}
      </figcaption>
    </figure>
  );
}

function eventClock({ gameType }: Game, { clock }: MatchEvent): string {
  if (isFootball(gameType)) return `${clock}'`;
  if (traitsOf(gameType).scoredIn === 'points') return '';
  return clock.startsWith('S') ? setName(gameType, clock.slice(1)) : text.inning({ count: clock });
}

const notable: readonly MatchEvent['kind'][] = ['goal', 'game', 'set', 'homeRun', 'period'];

/** The turning points so far, latest first. */
export function EventList({ game, events }: TrackerProps): ReactNode {
  const listed = events
    .filter(({ kind }) => notable.includes(kind))
    .slice(-LISTED_EVENTS)
    .reverse();
  return (
    <ol
      aria-label={text.events}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard's focus
      tabIndex={0}
      className="scroll-row flex h-9 items-center gap-5 whitespace-nowrap bg-black/25 px-4 text-xs -outline-offset-2"
    >
      {listed.length === 0 && <li className="text-muted">{text.noEvents}</li>}
      {listed.map((event) => (
        <li key={event.step} className="flex gap-1.5">
          <span className="text-muted empty:hidden">{eventClock(game, event)}</span>
          {teamOf(game, event)} {eventName(game, event)}
          {event.kind !== 'game' && <b className="text-brand">{event.score.join('-')}</b>}
        </li>
      ))}
    </ol>
  );
}
