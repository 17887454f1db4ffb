import { useEffect } from 'react';
import type { ReplyOf } from '#contract/calls.ts';
import { defaultRiskLimits } from '#rules/betting/ticket.ts';
import { fenOf } from '#rules/core/money.ts';
import { hasBankrolls } from '#rules/league/modes/index.ts';
import { BoardView, OUTRIGHT } from '#rules/sport/game-types.ts';
import { useBalance } from '#web/lib/balance.ts';
import { isOn } from '#web/lib/parts.ts';
import { member } from '#web/lib/pre-info.ts';
import { refresh, useRead } from '#web/lib/queries.ts';
import { useTopic } from '#web/lib/topics.ts';
import { BOARD, LEAGUES } from '../calls.ts';
import { usePreferences } from '../preferences.ts';
import type { Funds } from './planned-bets.ts';

type Bankroll = ReplyOf<typeof LEAGUES>['leagues'][number];

const isPlayable = ({ mode, phase }: Bankroll): boolean => hasBankrolls(mode) && phase === 'running';

/** The private leagues that the member can stake in now. */
export const useBankrolls = (): readonly Bankroll[] => useRead(LEAGUES, {}).data?.leagues.filter(isPlayable) ?? [];

/** Keeps the bankrolls current, and leaves the chosen one for the wallet, or else another, when it has ended. */
export function useBankrollSync(): void {
  const chosen = usePreferences(({ leagueId }) => leagueId);
  const { data, isFetching } = useRead(LEAGUES, {}, { staleTime: 0 });
  const isGone =
    !isFetching && data?.leagues.some((league) => league.leagueId === chosen && isPlayable(league)) === false;
  const fallback = isOn('walletBetting') ? null : (data?.leagues.find(isPlayable)?.leagueId ?? null);
  useEffect(() => {
    if (chosen !== fallback && isGone) usePreferences.setState({ leagueId: fallback });
  }, [chosen, fallback, isGone]);
  useTopic<'balance'>(member && `balance:${member.userId}`, {
    onResync: () => void refresh(LEAGUES),
    onChanges: (changes) => changes.some(({ account }) => account.startsWith('league:')) && void refresh(LEAGUES),
  });
}

/** What the slip may stake. Until the balance is known, the server alone judges it. */
export function useFunds(): Funds {
  const walletFen = useBalance();
  const chosen = usePreferences(({ leagueId }) => leagueId);
  const bankroll = useBankrolls().find(({ leagueId }) => leagueId === chosen);
  // Every board states the limits, and this one has no games.
  const stated = useRead(BOARD, { gameType: OUTRIGHT, showType: BoardView.inPlay }).data?.limits;
  const limits = stated ? { minFen: fenOf(stated.minRisk), maxFen: fenOf(stated.maxRisk) } : defaultRiskLimits;
  if (!bankroll) return { limits, balanceFen: walletFen ?? Number.MAX_SAFE_INTEGER };
  return {
    limits: {
      minFen: Math.max(limits.minFen, fenOf(bankroll.minStake)),
      maxFen: Math.min(limits.maxFen, fenOf(bankroll.maxPerMatch)),
    },
    balanceFen: fenOf(bankroll.balance),
  };
}
