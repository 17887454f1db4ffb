import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Game } from '#contract/sport/games.ts';
import type { PastMatch, Preview } from '#contract/sport/pricing.ts';
import { text } from '#messages/sport/match';
import { text as previewText } from '#messages/sport/preview';
import { matchPath } from '#web/lib/sport-links.ts';
import { showDate } from '#web/lib/time.ts';
import { type Tone, toneClasses } from '#web/ui/badge.tsx';
import { EmptyState } from '#web/ui/states.tsx';

type Letter = keyof typeof text.form;

const letterTones: Record<Letter, Tone> = { W: 'success', D: 'neutral', L: 'danger' };

const showPercent = (chance: number): string => `${Math.round(chance * 100)}%`;

const ResultMark = ({ letter }: { letter: string }): ReactNode => (
  <span
    className={clsx(
      'grid size-5 shrink-0 place-items-center rounded font-bold text-[11px]',
      toneClasses[letterTones[letter as Letter]],
    )}
  >
    {text.form[letter as Letter]}
  </span>
);

function showStanding({ standing }: Preview['home']): string | undefined {
  if (!standing) return undefined;
  const { group, place, points, played } = standing;
  return group === null
    ? previewText.inTable({ place, points, played })
    : previewText.inGroup({ group, place, points, played });
}

function ChanceBar({ game, chances }: { game: Game; chances: NonNullable<Preview['chances']> }): ReactNode {
  const parts = [
    { name: game.team_h, chance: chances.home, colour: 'bg-brand' },
    { name: previewText.draw, chance: chances.draw, colour: 'bg-edge' },
    { name: game.team_c, chance: chances.away, colour: 'bg-fall' },
  ].filter(({ chance }) => chance > 0);
  return (
    <div className="grid grid-cols-1 gap-1.5">
      <div aria-hidden="true" className="flex h-2 gap-0.5 overflow-clip rounded-full">
        {parts.map(({ chance, colour }) => (
          <span key={colour} className={colour} style={{ flex: chance }} />
        ))}
      </div>
      <p className="flex gap-3 text-[13px]">
        {parts.map(({ name, chance, colour }) => (
          <span
            key={colour}
            className={clsx(
              'flex gap-x-1 @max-xl:flex-col-reverse @max-xl:leading-snug',
              colour === 'bg-edge' ? 'shrink-0 text-center' : 'min-w-0 flex-1 last:text-right @xl:last:justify-end',
            )}
          >
            <span className="truncate text-muted">{name}</span> <b>{showPercent(chance)}</b>
          </span>
        ))}
      </p>
    </div>
  );
}

/** The model's chances, with each side's form and place, above the markets. */
export function PreviewSummary({ game, preview }: { game: Game; preview: Preview }): ReactNode {
  const { chances, home, away } = preview;
  const hasForm = home.recent.length + away.recent.length > 0;
  if (!chances && !hasForm) return null;
  return (
    <section aria-label={previewText.summary} className="card grid grid-cols-1 gap-2 p-3">
      <h3 className="text-muted text-xs">{chances ? previewText.chances : previewText.form}</h3>
      {chances && <ChanceBar game={game} chances={chances} />}
      {hasForm && (
        <div className="grid grid-cols-2 gap-3">
          {(['home', 'away'] as const).map((side) => (
            <div
              key={side}
              className={clsx('grid content-start gap-1', side === 'away' && 'justify-items-end text-right')}
            >
              <p className="flex gap-0.5">
                <span className="sr-only">
                  {previewText.formOf({ team: side === 'home' ? game.team_h : game.team_c })}
                </span>
                {[...preview[side].recent].reverse().map(({ gameId, letter }) => (
                  <ResultMark key={gameId} letter={letter} />
                ))}
              </p>
              <p className="text-muted text-xs">{showStanding(preview[side])}</p>
            </div>
          ))}
        </div>
      )}
    </section>
  );
}

/** The likeliest score is solid, and the rest are tinted lightly enough to read. */
const DEEPEST_TINT = 0.4;

function ScoreGrid({ game, scores }: { game: Game; scores: readonly (readonly number[])[] }): ReactNode {
  const likeliest = Math.max(...scores.flat());
  const goals = [...scores.keys()];
  return (
    <table className="w-full max-w-md table-fixed border-separate border-spacing-0.5 text-center text-xs">
      <caption className="caption-bottom pt-1 text-left text-muted">
        {previewText.gridKey({ home: game.team_h, away: game.team_c })}
      </caption>
      <thead>
        <tr>
          <td className="w-6" />
          {goals.map((away) => (
            <th key={away} scope="col" className="text-fall">
              {away}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {goals.map((home) => (
          <tr key={home}>
            <th scope="row" className="text-brand">
              {home}
            </th>
            {goals.map((away) => {
              const chance = scores[home]?.[away] ?? 0;
              const isLikeliest = chance === likeliest;
              return (
                <td
                  key={away}
                  className={clsx(
                    'relative isolate h-9 rounded',
                    isLikeliest ? 'bg-brand font-bold text-on-brand' : 'bg-sunken',
                  )}
                >
                  <span
                    className="absolute inset-0 -z-10 rounded bg-brand"
                    style={{ opacity: (DEEPEST_TINT * chance) / likeliest }}
                  />
                  {chance < 0.005 ? '<1%' : showPercent(chance)}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Results({ title, matches }: { title: string; matches: readonly PastMatch[] }): ReactNode {
  return (
    <section className="min-w-0">
      <h3 className="mb-1 font-bold">{title}</h3>
      {matches.length === 0 && <p className="py-2 text-[13px] text-muted">{previewText.noResults}</p>}
      <ul className="divide-y">
        {matches.map(({ gameId, kickoffMs, league, team_h, team_c, score, letter }) => (
          <li key={gameId}>
            <Link to={matchPath(gameId)} className="flex items-center gap-2 py-1.5 text-[13px] hover:text-brand">
              <ResultMark letter={letter} />
              <span className="min-w-0 flex-1">
                {team_h} <b className="whitespace-nowrap px-1">{score.join(' - ')}</b> {team_c}
                <span className="block truncate text-muted text-xs">
                  {showDate(kickoffMs)} · {league}
                </span>
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function PreviewDetails({ game, preview }: { game: Game; preview: Preview }): ReactNode {
  const { scores, expected, home, away, meetings } = preview;
  if (game.undecided) return <EmptyState title={text.undecided} hint={text.undecidedHint} />;
  const [homeExpected, awayExpected] = expected?.map((count) => count.toFixed(scores ? 2 : 0)) ?? [];
  return (
    <div className="grid grid-cols-1 gap-x-8 gap-y-5 p-4 @2xl:grid-cols-2">
      {expected && (
        <section className="grid grid-cols-1 content-start gap-1">
          <h3 className="font-bold">{previewText.likelyScores}</h3>
          <p className="text-[13px] text-muted">
            {(scores ? previewText.expectedGoals : previewText.expectedPoints)({
              score: `${homeExpected} - ${awayExpected}`,
            })}
          </p>
          {scores && <ScoreGrid game={game} scores={scores} />}
        </section>
      )}
      {!game.simulated && (
        <>
          <Results title={previewText.meetings} matches={meetings} />
          <Results title={previewText.formOf({ team: game.team_h })} matches={home.recent} />
          <Results title={previewText.formOf({ team: game.team_c })} matches={away.recent} />
        </>
      )}
      {!game.simulated && <p className="col-span-full text-muted text-xs">{previewText.caveat}</p>}
    </div>
  );
}
