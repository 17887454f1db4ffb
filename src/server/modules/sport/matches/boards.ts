import { LRUCache } from 'lru-cache';
import type { ReplyOf } from '#contract/calls.ts';
import { siteSettings } from '#contract/site/settings.ts';
import { sportSettings } from '#contract/sport/settings.ts';
import type { BoardQuery } from '#contract/sport/sport.ts';
import { addDays, dayOf, instantOf } from '#rules/core/calendar.ts';
import { HOUR_MS, SECOND_MS } from '#rules/core/duration.ts';
import type { Language } from '#rules/core/language.ts';
import { formatFen } from '#rules/core/money.ts';
import { BoardView, OUTRIGHT, showsOutrights, showsToday } from '#rules/sport/game-types.ts';
import type { RawReply } from '#server/platform/http/context.ts';
import { serialiseOnce } from '#server/platform/http/envelope.ts';
import type { Platform } from '#server/platform/platform.ts';
import { inSlices } from '../in-slices.ts';
import { isUndecided } from './availability.ts';
import { viewGame, viewState } from './game-view.ts';
import type { MatchCache } from './match-cache.ts';
import type { Snapshot } from './snapshot.ts';

const MAX_GAMES = 1000;
const MAX_BOARDS = 64;
const LONGEST_LIFE_MS = 30 * SECOND_MS;

/** No simulated match lasts as long. */
export const LIVE_WINDOW_MS = HOUR_MS;

export interface Board {
  readonly snapshots: readonly Snapshot[];
  readonly truncated: boolean;
  readonly untilMs: number;
  /** How many changes to matches had been heard of when it was read. */
  readonly changesSeen: number;
  readonly replies: Partial<Record<Language, RawReply>>;
}

/** Today runs to midnight, and always an hour ahead, so that it is not empty at 23:59. */
export function endOfToday({ settings }: Platform, nowMs: number): number {
  const { timeZone } = settings.get(siteSettings);
  return Math.max(nowMs + HOUR_MS, instantOf(addDays(dayOf(nowMs, timeZone), 1), timeZone));
}

/** The kick-offs that a view covers: from the first, and before the second. */
function spanOf(platform: Platform, { showType, date }: BoardQuery, nowMs: number): [number, number] {
  // The in-play view also reads the matches about to start, to know when it will change.
  if (showType === BoardView.inPlay) return [nowMs - LIVE_WINDOW_MS, nowMs + LONGEST_LIFE_MS];
  if (showsToday(showType)) return [nowMs + 1, endOfToday(platform, nowMs)];
  if (!date) return [endOfToday(platform, nowMs), Number.MAX_SAFE_INTEGER];
  const { timeZone } = platform.settings.get(siteSettings);
  return [Math.max(nowMs + 1, instantOf(date, timeZone)), instantOf(addDays(date, 1), timeZone)];
}

/** A match with an undecided side is listed without prices. */
async function withMarkets(snapshots: readonly Snapshot[]): Promise<Snapshot[]> {
  const priced: Snapshot[] = [];
  await inSlices(snapshots, (snapshot) => {
    if (isUndecided(snapshot.match) || viewState(snapshot, 'board').markets.length > 0) priced.push(snapshot);
  });
  return priced;
}

/** Each view of the board, kept until one of its own games changes, or the clock moves one on. */
export class Boards {
  readonly #boards = new LRUCache<string, Promise<Board>>({ max: MAX_BOARDS });
  #changes = 0;

  constructor(
    private readonly platform: Platform,
    private readonly matchCache: MatchCache,
  ) {}

  clear(): void {
    this.#boards.clear();
  }

  /** Each board checks its games' versions when it is next read. */
  noteChange(): void {
    this.#changes++;
  }

  async read(query: BoardQuery): Promise<Board> {
    const key = `${query.gameType} ${query.showType} ${query.date} ${query.leagueId}`;
    const kept = this.#boards.get(key);
    const board = await kept?.catch(() => undefined);
    if (board?.changesSeen === this.#changes && this.platform.clock.now() < board.untilMs) return board;
    const newer = this.#boards.get(key);
    if (newer && newer !== kept) return newer;
    const building = this.#build(query, board);
    this.#boards.set(key, building);
    return building;
  }

  async reply(query: BoardQuery, language: Language): Promise<RawReply> {
    const { snapshots, truncated, replies } = await this.read(query);
    const { minRiskFen, maxRiskFen } = this.platform.settings.get(sportSettings);
    replies[language] ??= serialiseOnce(
      {
        games: snapshots.map((snapshot) => viewGame(snapshot, 'board', language)),
        truncated,
        limits: { minRisk: formatFen(minRiskFen), maxRisk: formatFen(maxRiskFen) },
      } satisfies ReplyOf<'GET /game/api/v1/sport/board'>,
      language,
    );
    return replies[language];
  }

  async #build(query: BoardQuery, before: Board | undefined): Promise<Board> {
    const { db, clock, settings } = this.platform;
    const { showType, leagueId: competitionId } = query;
    const isInPlay = showType === BoardView.inPlay;
    const changesSeen = this.#changes;
    const gameType = showsOutrights(showType) ? OUTRIGHT : query.gameType;
    const nowMs = clock.now();
    const [fromMs, beforeMs] = spanOf(this.platform, query, nowMs);
    const stamps = await db.query
      .selectFrom('matches')
      .select(['id', 'version'])
      .where('status', '=', 'scheduled')
      .where('kickoffMs', '>=', fromMs)
      .where('kickoffMs', '<', beforeMs)
      .where('gameType', gameType === 'ALL' ? '!=' : '=', gameType === 'ALL' ? OUTRIGHT : gameType)
      .$if(competitionId !== undefined, (all) => all.where('competitionId', '=', competitionId ?? 0))
      .$if(isInPlay, (all) => all.where('seed', 'is not', null))
      .$if(!settings.get(sportSettings).simulatedMatches, (all) => all.where('seed', 'is', null))
      .orderBy('kickoffMs')
      .orderBy('id')
      .limit(MAX_GAMES + 1)
      .execute();
    const listings = await this.matchCache.load(db, stamps);
    const considered = stamps.slice(0, MAX_GAMES).flatMap(({ id }) => listings.get(id)?.at(nowMs) ?? []);

    const shown = isInPlay ? considered.filter(({ isLive }) => isLive) : await withMarkets(considered);
    const snapshots = shown.sort((a, b) => Number(a.match.seed !== null) - Number(b.match.seed !== null));
    const untilMs = Math.min(nowMs + LONGEST_LIFE_MS, ...considered.map((snapshot) => snapshot.untilMs));
    const truncated = stamps.length > MAX_GAMES;
    const isSame =
      before?.truncated === truncated &&
      before.snapshots.length === snapshots.length &&
      before.snapshots.every((snapshot, index) => snapshot === snapshots[index]);
    return { ...(isSame ? before : { snapshots, truncated, replies: {} }), untilMs, changesSeen };
  }
}
