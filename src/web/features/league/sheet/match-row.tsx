import { clsx } from 'clsx';
import { Check, CloudOff, Ellipsis, Eraser, LoaderCircle, type LucideIcon, Zap } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { text as common } from '#messages/league/league';
import { text as page } from '#messages/league/page';
import { text } from '#messages/league/sheet';
import { fenOf } from '#rules/core/money.ts';
import type { LeagueMode } from '#rules/league/terms.ts';
import { unitOf } from '#rules/league/unit.ts';
import { language } from '#web/lib/pre-info.ts';
import { matchPath, matchTitle } from '#web/lib/sport-links.ts';
import { showTime } from '#web/lib/time.ts';
import { Badge } from '#web/ui/badge.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { Crest } from '#web/ui/crest.tsx';
import { showMoney } from '#web/ui/money.tsx';
import { looks, showScore } from '../looks.ts';
import { MarginChoice, ThroughChoice, WinnerChoice } from './choice-entry.tsx';
import { ChanceBar, Form } from './outlook.tsx';
import { Keypad, ScoreBoxes } from './score-entry.tsx';
import type { EntryProps, SaveState } from './tipping.ts';

function BetLink({ match, tipping: { league } }: EntryProps): ReactNode {
  if (league.phase !== 'running') return <Versus />;
  return (
    <ButtonLink
      aria-label={text.betOn({ match: matchTitle(match) })}
      to={`${matchPath(match.gameId)}&bankroll=${league.leagueId}`}
    >
      {text.bet}
    </ButtonLink>
  );
}

const Versus = (): ReactNode => <span className="px-2 font-semibold text-muted text-xs">vs</span>;

type Part = ComponentType<EntryProps>;

/** How each mode takes a pick: between the teams' names, under them, and at the foot of the screen. */
export const entries: Readonly<Record<LeagueMode, { Between: Part; Under?: Part; Pad?: Part }>> = {
  bankroll: { Between: BetLink },
  tipping: { Between: ScoreBoxes, Pad: Keypad },
  winner: { Between: Versus, Under: WinnerChoice },
  margin: { Between: Versus, Under: MarginChoice },
};

const stateLooks: Record<SaveState, [LucideIcon, string]> = {
  saving: [LoaderCircle, 'text-muted [&>svg]:animate-spin'],
  saved: [Check, 'text-success'],
  waiting: [CloudOff, 'text-warning'],
  half: [Ellipsis, 'text-warning'],
};

function SaveStatus({ state }: { state: SaveState | null }): ReactNode {
  const [Icon, className] = state ? stateLooks[state] : [];
  return (
    <span role="status" className={clsx('flex shrink-0 items-center gap-0.5 font-medium', className)}>
      {Icon && <Icon className="size-3.5" />}
      {state && text.saveStates[state]}
    </span>
  );
}

function WithdrawButton({ match, tipping }: EntryProps): ReactNode {
  if (tipping.goalsOn(match).every((goals) => goals === null)) return null;
  return (
    <button
      type="button"
      aria-label={text.withdraw}
      title={text.withdraw}
      onClick={() => tipping.withdraw(match)}
      className="-my-1 grid size-7 shrink-0 place-items-center rounded-full hover:bg-sunken hover:text-ink"
    >
      <Eraser className="size-4" />
    </button>
  );
}

function JokerButton({ match, tipping }: EntryProps): ReactNode {
  const tip = tipping.tipOn(match);
  if (tipping.league.jokers === 0) return null;
  return (
    <button
      type="button"
      disabled={!tip}
      aria-pressed={tip?.joker ?? false}
      aria-label={page.joker}
      onClick={() => tipping.save(match, { joker: !tip?.joker })}
      className={clsx(
        '-my-1 flex h-7 shrink-0 items-center gap-0.5 rounded-full border px-2 font-bold disabled:opacity-40',
        tip?.joker ? 'border-transparent bg-[#f2c35b] text-[#17130a]' : 'text-muted',
      )}
    >
      <Zap className={clsx('size-3.5', tip?.joker && 'fill-current')} />
      ×2
    </button>
  );
}

function Team({
  name,
  form,
  isHome,
  isSlot,
}: {
  name: string;
  form: string;
  isHome: boolean;
  isSlot: boolean;
}): ReactNode {
  // On a phone an English name does not fit beside its flag without breaking a word.
  const isStacked = language === 'en';
  return (
    <div
      className={clsx(
        'flex min-w-0 items-center gap-2',
        !isHome && 'flex-row-reverse text-right',
        isStacked && 'max-sm:flex-col max-sm:gap-1 max-sm:text-center',
      )}
    >
      {isSlot ? (
        <span className="size-7 shrink-0 rounded-full border border-edge border-dashed" />
      ) : (
        <Crest name={name} className="size-7" />
      )}
      <div
        className={clsx(
          'grid min-w-0 grid-cols-1 gap-0.5',
          !isHome && 'justify-items-end',
          isStacked && 'max-sm:justify-items-center',
        )}
      >
        <span
          className={clsx(
            'max-w-full font-bold leading-tight',
            name.length > 9 && 'max-sm:text-xs',
            isSlot && 'font-normal text-muted',
          )}
        >
          {name}
        </span>
        <Form team={name} form={form} />
      </div>
    </div>
  );
}

/** What became of the member's tip, once the match has closed. */
function Outcome({ match: { tip, through, team_h, team_c, state }, tipping: { league } }: EntryProps): ReactNode {
  if (unitOf(league) === 'money' || state === 'undecided') return null;
  return (
    <p className="flex flex-wrap items-center justify-center gap-1.5 text-muted text-xs">
      {through && <span>{text.wentThrough({ team: through === 'home' ? team_h : team_c })} ·</span>}
      {tip ? (
        <>
          {tip.isDefault ? page.defaultTip : text.yourTip}
          <b className="text-ink text-sm">{looks[league.mode].showTip(tip.score)}</b>
          {tip.joker && <Zap role="img" aria-label={page.joker} className="size-3.5 fill-current text-gold" />}
          {tip.points !== null && (
            <Badge tone={tip.points > 0 ? 'gold' : 'neutral'}>{common.points({ count: tip.points })}</Badge>
          )}
        </>
      ) : (
        text.noTip
      )}
    </p>
  );
}

export function MatchRow({ match, tipping, showsCompetition }: EntryProps & { showsCompetition: boolean }): ReactNode {
  const { league, cursor } = tipping;
  const { state, group, firstLeg, weight, result, chances, form } = match;
  const { Between, Under, Pad } = entries[league.mode];
  const isOpen = state === 'open';
  const refusal = tipping.refusalOn(match);
  const facts = [
    match.timeKnown ? showTime(match.kickoffMs) : page.timeUnknown,
    showsCompetition && match.league,
    match.simulated && text.simulated,
    group && text.group({ group }),
    firstLeg && text.firstLeg({ score: showScore(firstLeg) }),
  ];
  const props = { match, tipping };
  return (
    <li
      aria-label={matchTitle(match)}
      className={clsx(
        'card grid scroll-mb-52 grid-cols-1 content-start gap-2 px-3 py-2.5',
        Pad && cursor?.gameId === match.gameId && 'border-brand ring-1 ring-brand',
      )}
    >
      <div className="flex min-h-5 items-center gap-2 text-muted text-xs">
        <span className="truncate">{facts.filter(Boolean).join(' · ')}</span>
        {weight > 1 && <Badge tone="gold">{text.weight({ count: weight })}</Badge>}
        <span className="flex-1" />
        {fenOf(match.staked) > 0 && (
          <span className="shrink-0 text-success">
            {text.staked({ amount: showMoney(match.staked), max: showMoney(league.maxPerMatch) })}
          </span>
        )}
        {isOpen ? (
          <>
            <SaveStatus state={tipping.stateOf(match)} />
            <WithdrawButton {...props} />
            <JokerButton {...props} />
          </>
        ) : (
          <Badge tone={state === 'postponed' ? 'warning' : state === 'started' ? 'rise' : 'neutral'}>
            {page.states[state]}
          </Badge>
        )}
      </div>
      <div className="grid grid-cols-[minmax(0,1fr)_auto_minmax(0,1fr)] items-center gap-2">
        <Team isHome name={match.team_h} form={form[0]} isSlot={state === 'undecided'} />
        {isOpen ? (
          <Between {...props} />
        ) : result ? (
          <b className="px-2 font-black text-2xl">{showScore(result)}</b>
        ) : (
          <Versus />
        )}
        {match.team_c && <Team isHome={false} name={match.team_c} form={form[1]} isSlot={state === 'undecided'} />}
      </div>
      {isOpen && Under && <Under {...props} />}
      {isOpen ? <ThroughChoice {...props} /> : <Outcome {...props} />}
      {isOpen && chances && <ChanceBar chances={chances} withPoints={league.oddsPoints} />}
      {refusal && (
        <p role="alert" className="text-danger text-xs">
          {refusal}
        </p>
      )}
    </li>
  );
}
