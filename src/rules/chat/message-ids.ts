/** The `msgId` of each chat message on the socket. */
export const ChatId = {
  login: 10001,
  join: 10002,
  send: 10003,
  muted: 10004,
  blocked: 10005,
  roomStatus: 10006,
  vipLevel: 10007,
  arrivals: 10008,
  globalStatus: 10009,
  history: 10011,
  destroyed: 10013,
  score: 10014,
  cleared: 10015,
  joined: 10016,
  sticker: 10017,
  prediction: 10018,
  guestLogin: 10019,
  notification: 60000,
} as const;

/** The id under which a room is told of each kind of message. */
export const pushIdOf = {
  text: ChatId.send,
  sticker: ChatId.sticker,
  ticket: ChatId.send,
  prediction: ChatId.prediction,
} as const;
