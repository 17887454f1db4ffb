import { useEffect } from 'react';
import { create } from 'zustand';
import type { RoomId } from '#rules/chat/rooms.ts';

interface ChatDock {
  readonly open: boolean;
  /** The room of the page on screen. */
  readonly pageRoom: RoomId | null;
  /** The reader's choice, which otherwise is the page's room or the lobby. */
  readonly chosenRoom: RoomId | 'support' | null;
  /** A ticket that waits in the message box. */
  readonly ticketId: number | null;
}

export const useChatDock = create<ChatDock>(() => ({ open: false, pageRoom: null, chosenRoom: null, ticketId: null }));

export const openChat = (room: ChatDock['chosenRoom'] = null): void =>
  useChatDock.setState({ open: true, chosenRoom: room });

export const toggleChat = (): void => useChatDock.setState(({ open }) => ({ open: !open }));

/** Opens the chat with one of the member's sports tickets ready to send. */
export const shareTicket = (ticketId: number): void => useChatDock.setState({ open: true, ticketId });

/** Names the page's room while the component is mounted. */
export function usePageRoom(room: RoomId | null): void {
  useEffect(() => {
    useChatDock.setState({ pageRoom: room, chosenRoom: null });
    return () => useChatDock.setState({ pageRoom: null });
  }, [room]);
}
