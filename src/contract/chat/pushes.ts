import type { ChatId } from '#rules/chat/message-ids.ts';
import type { RoomId } from '#rules/chat/rooms.ts';
import type { ChatRules, Restriction, RoomStatus, Speaker } from '#rules/chat/speaking.ts';
import type { Score } from '#rules/sport/result.ts';
import type { ChatMessage, HistoryPage } from './fields.ts';

export interface RoomMatch {
  readonly home: string;
  readonly away: string;
  /** Predictions are taken until then. */
  readonly kickoffMs: number;
  readonly finalScore: Score | null;
}

export interface RoomInfo {
  readonly rid: RoomId;
  readonly title: string;
  /** The room's own, which that of all rooms may override. */
  readonly status: RoomStatus;
  readonly match: RoomMatch | null;
}

/** The `data` of the answer to either login. */
export interface ChatLogin {
  readonly rules: ChatRules;
  /** Null for a guest. */
  readonly speaker: Speaker | null;
}

/** What the server sends unasked. Answers to requests are envelopes, and these never are. */
export interface ChatPushes {
  [ChatId.send]: ChatMessage;
  [ChatId.sticker]: ChatMessage;
  [ChatId.prediction]: ChatMessage;
  [ChatId.joined]: HistoryPage & { readonly room: RoomInfo };
  [ChatId.muted]: Restriction;
  /** One message, or all that a member has said outside support. */
  [ChatId.blocked]: { readonly messageId?: number; readonly memberId?: number };
  [ChatId.roomStatus]: { readonly rid: RoomId; readonly status: RoomStatus };
  [ChatId.vipLevel]: Pick<ChatRules, 'minVipGrade'>;
  [ChatId.globalStatus]: Pick<ChatRules, 'status'>;
  [ChatId.arrivals]: {
    readonly rid: RoomId;
    readonly ids: readonly number[];
    readonly names: readonly string[];
    readonly count: number;
  };
  [ChatId.destroyed]: { readonly rid: RoomId };
  /** A final score of null withdraws a result. */
  [ChatId.score]: { readonly rid: RoomId; readonly score: Score | null; readonly isFinal: boolean };
  [ChatId.cleared]: { readonly rid: RoomId; readonly throughId: number };
  /** To hosts, when their inbox or the reports have changed. */
  [ChatId.notification]: { readonly kind: 'support' | 'report' };
}

export type ChatPush = {
  [Id in keyof ChatPushes]: { readonly msgId: Id; readonly msgData: ChatPushes[Id] };
}[keyof ChatPushes];
