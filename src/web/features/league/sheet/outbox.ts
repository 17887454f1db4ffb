import { create } from 'zustand';
import { Code } from '#contract/core/codes.ts';
import type { Sheet, TipInput } from '#contract/league/picks.ts';
import { SECOND_MS } from '#rules/core/duration.ts';
import { MAX_TIPS_A_CALL } from '#rules/league/terms.ts';
import { ApiError, read } from '#web/lib/api.ts';
import { queryClient, refresh } from '#web/lib/queries.ts';
import { toast } from '#web/lib/toast.ts';
import { GRID, OVERVIEW, SHEET, STATUS } from '../calls.ts';
import { keyOf, storedTips } from './stored-tips.ts';

/** A tip that the server has not confirmed. Saving only overwrites, so it is simply sent until it is. */
export interface Unsent extends Omit<TipInput, 'score'> {
  /** Null withdraws the tip. */
  readonly score: TipInput['score'] | null;
  readonly leagueId: number;
  readonly everywhere: boolean;
}

interface Outbox {
  readonly unsent: Readonly<Record<string, Unsent>>;
  /** Why the server would not take a tip. */
  readonly refused: Readonly<Record<string, string>>;
  readonly isOffline: boolean;
}

const RETRY_MS = 4 * SECOND_MS;
const QUIET_MS = 1.5 * SECOND_MS;
const FINAL_CODES: readonly Code[] = [Code.warning, Code.invalidParameter, Code.notFound, Code.accessDenied];

export const useOutbox = create<Outbox>(() => ({
  unsent: Object.fromEntries(storedTips().map(([key, json]) => [key, JSON.parse(json)])),
  refused: {},
  isOffline: false,
}));

let isSending = false;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Takes these out, unless the member has changed them again since. */
function settle(tips: readonly Unsent[], refusal?: string): void {
  const [unsent, refused] = [{ ...useOutbox.getState().unsent }, { ...useOutbox.getState().refused }];
  for (const tip of tips) {
    const key = keyOf(tip.leagueId, tip.gameId);
    if (unsent[key] !== tip) continue;
    delete unsent[key];
    if (localStorage.getItem(key) === JSON.stringify(tip)) localStorage.removeItem(key);
    if (refusal) refused[key] = refusal;
  }
  useOutbox.setState({ unsent, refused, isOffline: false });
}

/** Writes saved tips into the cached sheets, which spares a read after each. */
async function showSaved(leagueId: number, tips: readonly Unsent[]): Promise<void> {
  const sheets = { queryKey: [SHEET, { leagueId }] };
  await queryClient.cancelQueries({ ...sheets, predicate: ({ state }) => state.data !== undefined });
  queryClient.setQueriesData<Sheet>(
    sheets,
    (sheet) =>
      sheet && {
        ...sheet,
        matches: sheet.matches.map((match) => {
          const saved = tips.find(({ gameId }) => gameId === match.gameId);
          if (!saved) return match;
          const { score, through = null, joker = match.tip?.joker ?? false } = saved;
          return { ...match, tip: score && { score, through, joker, isDefault: false, points: null, grade: null } };
        }),
      },
  );
  // A new joker may have lifted an older one.
  if (tips.some(({ joker }) => joker)) await refresh(SHEET);
}

/** False if it should be tried again later. */
async function sendBatch({ leagueId, everywhere, score }: Unsent): Promise<boolean> {
  const tips = Object.values(useOutbox.getState().unsent)
    .filter((tip) => tip.leagueId === leagueId && tip.everywhere === everywhere && !tip.score === !score)
    .slice(0, MAX_TIPS_A_CALL);
  try {
    const where = { leagueId, everywhere };
    if (score) await read('POST /game/api/v1/league/tips', { ...where, tips: tips as TipInput[] });
    else await read('POST /game/api/v1/league/withdrawTips', { ...where, gameIds: tips.map(({ gameId }) => gameId) });
  } catch (error) {
    if (!(error instanceof ApiError) || !FINAL_CODES.includes(error.code) || error.data?.reason === 'otherMember')
      return false;
    const atFault = tips.filter(({ gameId }) => gameId === error.data?.gameId);
    settle(atFault.length > 0 ? atFault : tips, error.message);
    toast(error.message, 'error');
    return true;
  }
  await showSaved(leagueId, tips);
  settle(tips);
  return true;
}

async function flush(): Promise<void> {
  const oldest = (): Unsent | undefined => Object.values(useOutbox.getState().unsent)[0];
  if (isSending || !oldest()) return;
  isSending = true;
  clearTimeout(timer);
  let next = oldest();
  while (next && (await sendBatch(next))) next = oldest();
  isSending = false;
  useOutbox.setState({ isOffline: next !== undefined });
  timer = next ? setTimeout(flush, RETRY_MS) : setTimeout(() => refresh(SHEET, STATUS, OVERVIEW, GRID), QUIET_MS);
}

export function saveTip(tip: Unsent): void {
  const key = keyOf(tip.leagueId, tip.gameId);
  const { unsent, refused, isOffline } = useOutbox.getState();
  const { [key]: _, ...stillRefused } = refused;
  const merged = { ...tip, joker: tip.joker ?? unsent[key]?.joker };
  localStorage.setItem(key, JSON.stringify(merged));
  useOutbox.setState({
    unsent: { ...unsent, [key]: merged },
    refused: stillRefused,
    isOffline: isOffline || !navigator.onLine,
  });
  void flush();
}

addEventListener('online', flush);
void flush();
