import type { ReactNode } from 'react';
import type { LeagueOutline } from '#contract/league/fields.ts';
import { text as common } from '#messages/league/league';
import { text as table } from '#messages/league/table';
import { text } from '#messages/league/terms';
import { fenOf } from '#rules/core/money.ts';
import { MAX_ODDS_POINTS } from '#rules/league/extras/odds.ts';
import type { LeagueMode } from '#rules/league/terms.ts';
import { unitOf } from '#rules/league/unit.ts';
import { showMoney } from '#web/ui/money.tsx';
import { showSeason } from '../parts.tsx';

/** A term without words is left out. */
type Term = readonly [name: string, words: string | false];

function pointsTerms(league: LeagueOutline, scoring: string): Term[] {
  const { throughPoints, jokers, risingPoints, oddsPoints, defaultTip, bonus, competitions } = league;
  const questions = (['champion', 'finalists', 'groupWinner'] as const).flatMap((kind) =>
    bonus[kind] > 0 && competitions.length > 0
      ? text.bonusNote({ question: text.bonus[kind], count: bonus[kind] })
      : [],
  );
  return [
    [text.scoring, scoring],
    [text.throughPoints, throughPoints > 0 && text.throughNote({ count: throughPoints })],
    [text.oddsPoints, oddsPoints && text.oddsNote({ max: MAX_ODDS_POINTS })],
    [text.risingPoints, risingPoints && text.risingNote],
    [text.jokers, jokers > 0 && text.jokersNote({ count: jokers })],
    [text.bonusTitle, questions.join(' · ')],
    [text.defaultTip, text.defaultTips[defaultTip]],
  ];
}

const modeTerms: Record<LeagueMode, (league: LeagueOutline) => Term[]> = {
  bankroll: ({ bankroll, weekly, minStake, maxPerMatch }) => [
    [text.bankroll, showMoney(bankroll)],
    [text.weekly, fenOf(weekly) > 0 ? showMoney(weekly) : text.none],
    [text.minStake, showMoney(minStake)],
    [text.maxPerMatch, showMoney(maxPerMatch)],
  ],
  tipping: (league) => pointsTerms(league, text.scoringNotes.tipping(league.points)),
  winner: (league) => pointsTerms(league, text.scoringNotes.winner(league.points)),
  margin: (league) => pointsTerms(league, text.scoringNotes.margin({ ...league.points, close: league.closeMargin })),
};

export function TermsList({ league }: { league: LeagueOutline }): ReactNode {
  const competitions = league.competitions.map(({ name }) => name).join(' · ') || text.everyCompetition;
  const terms: Term[] = [
    [text.competitions, league.includeSimulated ? text.withSimulated({ competitions }) : competitions],
    [text.season, showSeason(league)],
    ...modeTerms[league.mode](league),
    [text.minMatches, league.minMatches > 1 && text.matches({ count: league.minMatches })],
    [text.lateJoin, text.lateJoinRules[league.lateJoin]],
    [
      text.ranking,
      text.rankingNote({ score: common.score[unitOf(league)].toLowerCase(), hits: table.hits[league.mode] }),
    ],
    [text.corrections, text.correctionsNote],
    [text.prizes, unitOf(league) === 'money' ? text.bankrollPrizesNote : text.prizesNote],
  ];
  return (
    <dl className="divide-y">
      {terms.map(
        ([name, words]) =>
          words && (
            <div
              key={name}
              className="grid grid-cols-[6rem_minmax(0,1fr)] gap-3 py-2.5 first:pt-0 last:pb-0 sm:grid-cols-[9rem_minmax(0,1fr)]"
            >
              <dt className="text-muted">{name}</dt>
              <dd>{words}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
