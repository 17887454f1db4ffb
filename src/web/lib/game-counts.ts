import { sum } from '#rules/core/collections.ts';
import type { GameType, ShowType } from '#rules/sport/game-types.ts';
import { useRead } from './queries.ts';

const RECOUNT_MS = 30_000;

type Count = (showType: ShowType, isCounted?: (gameType: GameType, simulated: boolean) => boolean) => number;

/** How many games a view of the board has. Undefined while loading, and 0 for all if they cannot be read. */
export function useGameCounts(): Count | undefined {
  const { data, isPending } = useRead('GET /game/api/v1/sport/menu', {}, { refetchInterval: RECOUNT_MS });
  if (isPending) return undefined;
  return (showType, isCounted = () => true) =>
    sum(
      data?.leagues.map(({ gameType, simulated, counts }) => (isCounted(gameType, simulated) ? counts[showType] : 0)) ??
        [],
    );
}
