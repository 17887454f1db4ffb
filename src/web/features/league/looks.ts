import { Coins, Goal, type LucideIcon, Ruler, Swords } from 'lucide-react';
import { text } from '#messages/league/league';
import { marginOf, outcomeOf } from '#rules/league/modes/mode.ts';
import type { LeagueMode } from '#rules/league/terms.ts';
import type { Score } from '#rules/sport/result.ts';

/** How a mode is drawn. Its rules are in `rules/league/modes`, and its entry form in `sheet/match-row.tsx`. */
interface Look {
  readonly Icon: LucideIcon;
  /** A tip in a few characters, for a cell of the grid. */
  showTip(score: Score): string;
}

export const showScore = (score: Score): string => score.join('-');
const showOutcome = (score: Score): string => text.outcomes[outcomeOf(score)];

export const looks: Readonly<Record<LeagueMode, Look>> = {
  bankroll: { Icon: Coins, showTip: showScore },
  tipping: { Icon: Goal, showTip: showScore },
  winner: { Icon: Swords, showTip: showOutcome },
  margin: {
    Icon: Ruler,
    showTip: (score) =>
      marginOf(score) === 0
        ? showOutcome(score)
        : text.byMargin({ side: showOutcome(score), margin: Math.abs(marginOf(score)) }),
  },
};
