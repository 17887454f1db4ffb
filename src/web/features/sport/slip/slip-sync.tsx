import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useSearchParams } from 'react-router';
import { useShallow } from 'zustand/react/shallow';
import type { ReplyOf } from '#contract/calls.ts';
import { unique } from '#rules/collections.ts';
import { formatLine } from '#rules/line.ts';
import { MAX_LEGS } from '#rules/parlay.ts';
import { slipOf } from '#rules/slip.ts';
import { partsOfSelection, SELECTION_ID } from '#rules/sport/markets.ts';
import { api } from '#web/lib/api.ts';
import { member } from '#web/lib/pre-info.ts';
import { refresh, useRead } from '#web/lib/queries.ts';
import { toast, toastError } from '#web/lib/toast.ts';
import { useTopic } from '#web/lib/topics.ts';
import { text } from '#web/locales/slip.ts';
import { SELECTIONS, TICKETS } from '../calls.ts';
import { type Pick, pickOf, repriced } from './picks.ts';
import { fillSlip, updatePicks, useDesk, useSlip } from './store.ts';
import { useOpenTickets, useReceiptTickets } from './tickets.ts';

type Standing = ReplyOf<typeof SELECTIONS>['selections'][number];

function restated(pick: Pick, standings: readonly Standing[]): Pick {
  const standing = standings.find(({ selectionId }) => selectionId === pick.agreed.id);
  if (!standing) return pick;
  const { game, market } = standing;
  return game ? repriced(pick, { ...game, markets: market ? [market] : [] }) : { ...pick, status: 'closed' };
}

function GameWatch({ gameId }: { gameId: number }): ReactNode {
  useTopic<'match'>(`match:${gameId}`, {
    onResync: () => void refresh(SELECTIONS),
    onChanges: (states) => updatePicks((pick) => states.reduce(repriced, pick)),
  });
  return null;
}

async function copyPicks(written: string): Promise<void> {
  // An address that was typed or unescaped has a space for a double chance's plus sign.
  const wanted = unique(written.replaceAll(' ', '+').split(',')).slice(0, MAX_LEGS);
  const { selections } = await api(SELECTIONS, { selectionIds: wanted.filter((id) => SELECTION_ID.test(id)) });
  const picks = selections
    .flatMap(({ selectionId, game, market, selection }) => {
      if (!game || !market || !selection) return [];
      const pick = pickOf(game, market, selection);
      // A line that has moved since the ticket was shared must be agreed to.
      const line = selection.line && formatLine(partsOfSelection(selectionId).line);
      return { ...pick, agreed: { ...pick.offer, id: selectionId, line } };
    })
    .filter(({ status }) => status !== 'closed');
  if (picks.length === 0) return toast(text.allGone, 'error');
  if (!fillSlip((_, busy) => slipOf(picks, busy))) return;
  useDesk.setState({ sheetOpen: true });
  toast(picks.length < wanted.length ? text.someGone : text.copied);
}

function usePicksFromAddress(): void {
  const [params, setParams] = useSearchParams();
  const written = params.get('pick');
  const take = useEffectEvent((ids: string) => {
    setParams(
      [...params].filter(([name]) => name !== 'pick'),
      { replace: true },
    );
    copyPicks(ids).catch(toastError);
  });
  useEffect(() => {
    if (written) take(written);
  }, [written]);
}

function useConfirmations(): void {
  const receipt = useReceiptTickets();
  const confirming = [...useOpenTickets(), ...receipt].some(({ state }) => state === 'confirming');
  const rejectedId = receipt.find(({ state }) => state === 'rejected')?.ticket_id;
  const reread = () => void refresh(TICKETS);
  useTopic<'tickets'>(member && `tickets:${member.userId}`, { onResync: reread, onChanges: reread });
  useEffect(() => useDesk.setState({ confirming }), [confirming]);
  useEffect(() => {
    if (rejectedId) useDesk.setState({ panel: 'slip', sheetOpen: true });
  }, [rejectedId]);
}

/** Keeps the slip's prices and tickets current, whether or not it is on screen. */
export function SlipSync(): ReactNode {
  const selectionIds = useSlip(useShallow(({ picks }) => picks.map(({ agreed }) => agreed.id)));
  const gameIds = useSlip(useShallow(({ picks }) => unique(picks.map(({ gameId }) => gameId))));
  const { data } = useRead(SELECTIONS, { selectionIds }, { enabled: selectionIds.length > 0, gcTime: 0 });
  useEffect(() => {
    if (data) updatePicks((pick) => restated(pick, data.selections));
  }, [data]);
  usePicksFromAddress();
  useConfirmations();
  return gameIds.map((gameId) => <GameWatch key={gameId} gameId={gameId} />);
}
