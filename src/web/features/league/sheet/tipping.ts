import { useState } from 'react';
import type { SheetMatch, TipInput } from '#contract/league/picks.ts';
import type { LeagueStatus } from '#contract/league/standings.ts';
import type { Tip } from '#rules/league/extras/extra.ts';
import { useDraft } from '#web/lib/drafts.ts';
import { saveTip, useOutbox } from './outbox.ts';
import { keyOf } from './stored-tips.ts';

export type SaveState = 'saving' | 'saved' | 'waiting' | 'half';

/** The box of a score that the next digit goes into: 0 for the home side. */
export interface Cursor {
  readonly gameId: number;
  readonly side: 0 | 1;
}

type Goals = readonly [home: number | null, away: number | null];

/** What the rows of a round and its keypad share. */
export interface Tipping {
  readonly league: LeagueStatus;
  readonly cursor: Cursor | null;
  setCursor(cursor: Cursor | null): void;
  /** With any change that is still on its way. */
  tipOn(match: SheetMatch): Tip | null;
  goalsOn(match: SheetMatch): Goals;
  stateOf(match: SheetMatch): SaveState | null;
  refusalOn(match: SheetMatch): string | undefined;
  save(match: SheetMatch, change: Partial<Omit<TipInput, 'gameId'>>): void;
  /** Clears the match, of a saved tip or of half a score. */
  withdraw(match: SheetMatch): void;
  /** A score is saved as soon as it has both numbers. */
  setGoals(match: SheetMatch, side: 0 | 1, goals: number): void;
  /** Moves on to the other box, or to the next open match. */
  advance(from: Cursor): void;
}

export function useTipping(league: LeagueStatus, open: readonly SheetMatch[], everywhere: boolean): Tipping {
  const { leagueId } = league;
  const { unsent, refused, isOffline } = useOutbox();
  const [halves, setHalves] = useDraft<Record<number, Goals | undefined>>(`half-tips:${leagueId}`, {});

  function tipOn({ gameId, tip }: SheetMatch): Tip | null {
    const sending = unsent[keyOf(leagueId, gameId)];
    if (!sending) return tip;
    if (!sending.score) return null;
    return {
      score: sending.score,
      through: sending.through ?? null,
      joker: sending.joker ?? tip?.joker ?? false,
      isDefault: false,
    };
  }
  const goalsOn = (match: SheetMatch): Goals => tipOn(match)?.score ?? halves[match.gameId] ?? [null, null];

  const [chosen, setCursor] = useState<Cursor | null>(() => {
    const first = open.find((match) => !tipOn(match));
    return first ? { gameId: first.gameId, side: 0 } : null;
  });

  const save: Tipping['save'] = (match, change) => {
    const { gameId } = match;
    const before = tipOn(match);
    const score = change.score ?? before?.score;
    if (!score) return;
    // Outside a second leg, only a draw leaves open who goes through.
    const through = match.firstLeg || score[0] === score[1] ? (change.through ?? before?.through) : null;
    saveTip({ leagueId, gameId, everywhere, score, through, joker: change.joker });
    setHalves((all) => ({ ...all, [gameId]: undefined }));
  };

  return {
    league,
    cursor: open.some(({ gameId }) => gameId === chosen?.gameId) ? chosen : null,
    setCursor,
    tipOn,
    goalsOn,
    save,
    withdraw(match) {
      const { gameId } = match;
      // A new tip may take this one's place before it is sent, and must not get the old joker back.
      if (tipOn(match)) saveTip({ leagueId, gameId, everywhere, score: null, joker: false });
      setHalves((all) => ({ ...all, [gameId]: undefined }));
      setCursor({ gameId, side: 0 });
    },
    refusalOn: ({ gameId }) => refused[keyOf(leagueId, gameId)],
    stateOf({ gameId, tip }) {
      if (unsent[keyOf(leagueId, gameId)]) return isOffline ? 'waiting' : 'saving';
      return tip ? 'saved' : halves[gameId] ? 'half' : null;
    },
    setGoals(match, side, goals) {
      const before = goalsOn(match);
      const [home, away] = side === 0 ? [goals, before[1]] : [before[0], goals];
      if (home !== null && away !== null) save(match, { score: [home, away] });
      else setHalves((all) => ({ ...all, [match.gameId]: [home, away] }));
    },
    advance({ gameId, side }) {
      const next = open[open.findIndex((match) => match.gameId === gameId) + 1];
      setCursor(side === 0 ? { gameId, side: 1 } : next ? { gameId: next.gameId, side: 0 } : null);
    },
  };
}

export interface EntryProps {
  readonly match: SheetMatch;
  readonly tipping: Tipping;
}
