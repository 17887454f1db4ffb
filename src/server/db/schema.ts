import type { MessageKind, ReportReason, Sticker } from '#rules/chat/messages.ts';
import type { RoomId } from '#rules/chat/rooms.ts';
import type { RoomStatus } from '#rules/chat/speaking.ts';
import type { Day } from '#rules/core/calendar.ts';
import type { Language } from '#rules/core/language.ts';
import type { UploadPurpose } from '#rules/core/uploads.ts';
import type { FeedFormat } from '#rules/import/fixture.ts';
import type { FeedbackState, FeedbackType } from '#rules/inbox/feedback.ts';
import type { LetterCategory } from '#rules/inbox/letters.ts';
import type { QuestionKind } from '#rules/league/questions.ts';
import type { ReminderChoice } from '#rules/league/terms.ts';
import type { Gender } from '#rules/members/profile.ts';
import type { ChallengePurpose, ContactKind } from '#rules/members/verification.ts';
import type { CosmeticId } from '#rules/rewards/cosmetics.ts';
import type { PromotionKind } from '#rules/rewards/promotions/kinds.ts';
import type { Repeat } from '#rules/rewards/promotions/schedule.ts';
import type { RewardSource } from '#rules/rewards/rewards.ts';
import type { GameType, TwoSidedType } from '#rules/sport/game-types.ts';
import type { MatchStatus } from '#rules/sport/result.ts';
import type { Side } from '#rules/sport/sport.ts';
import type { Leg, Stage } from '#rules/tournament/stages.ts';
import type { TieBreak } from '#rules/tournament/table.ts';
import type { Account, MemberAccount, PostingKind, WagerState } from '#rules/wallet/accounts.ts';
import type { Direction, Method, OrderState } from '#rules/wallet/cashier.ts';
import type { CasinoVenue, Venue } from '#rules/wallet/venues.ts';
import { bytes, type Flag, generatedId, integer, nullable, type RowOf, text } from './columns.ts';

/** Where a time, price or result came from. */
export type Source = 'imported' | 'typed' | 'simulated';

/** Who put a team on a side. `derived` is the competition's own results. */
export type SideSource = 'derived' | 'imported' | 'typed';

/** Today's tables. A change here needs a migration, and `schema.test.ts` checks that the two agree. */
export const schema = {
  // Platform and ledger
  migrations: { name: text() },
  settings: { name: text(), value: text() },
  events: { id: generatedId, type: text(), atMs: integer(), count: integer(), payloads: text() },
  eventCursors: { name: text(), eventId: integer() },
  /** What the server remembers about itself, as JSON: its clock, and its last backup. */
  siteState: { name: text(), value: text() },
  /** Rows that timed work failed on. */
  setAside: {
    work: text(),
    rowId: integer(),
    /** For an event, which of the row's payloads; otherwise 0. */
    part: integer(),
    /** An event's type and payload, as JSON, since its own row will be pruned. */
    event: nullable(text()),
    error: text(),
    failures: integer(),
    sinceMs: integer(),
    retryAtMs: integer(),
  },
  rateCounts: { key: text(), untilMs: integer(), count: integer() },
  balances: {
    memberId: integer(),
    account: text<MemberAccount>(),
    balanceFen: integer(),
    /** What the day's sports tickets could pay, as JSON. It is here because a stake reads and writes this row anyway. */
    payoutTally: nullable(text()),
  },
  /** Both sides of an entry. It names one member, so credits cannot pass from one member to another. */
  postings: {
    id: generatedId,
    key: text(),
    memberId: integer(),
    kind: text<PostingKind>(),
    fromAccount: text<Account>(),
    toAccount: text<Account>(),
    amountFen: integer(),
    /** Balances after the entry; null for a system account. */
    fromBalanceFen: nullable(integer()),
    toBalanceFen: nullable(integer()),
    wagerId: nullable(integer()),
    /** The order, promotion or reward behind an entry that is not a wager's. */
    reference: nullable(text()),
    atMs: integer(),
  },
  /** A stake in any venue: a sports ticket or a casino bet. */
  wagers: {
    id: generatedId,
    memberId: integer(),
    venue: text<Venue>(),
    /** A sport's game type or a casino game's id. */
    game: text(),
    account: text<MemberAccount>(),
    riskFen: integer(),
    /** What the margin or house edge predicts this stake will cost, in thousandths of a fen. */
    expectedLossMilliFen: integer(),
    state: text<WagerState>(),
    /** What the result entitles the member to. */
    returnFen: integer(),
    /** What they have been paid, net of recoveries. Any excess over `returnFen` is the house's shortfall. */
    paidFen: integer(),
    /** The part of the risk that counts toward VIP, rebates and promotions. */
    turnoverFen: integer(),
    /** How many times it has been settled. */
    revision: integer(),
    /** The venue's own JSON. */
    detail: text(),
    requestKey: text(),
    requestFingerprint: text(),
    placedAtMs: integer(),
    settledAtMs: nullable(integer()),
  },

  // Identity
  /** Every stake locks and reads this row, so it holds only what a stake needs. */
  members: {
    id: generatedId,
    name: text(),
    /** The name in lower case: two names may not differ by case alone. */
    nameKey: text(),
    isHost: integer<Flag>(),
    autoTransfer: integer<Flag>(),
    /** Set while the host has frozen the account. */
    frozenReason: nullable(text()),
    /** The member's own limits as JSON. Null until they set one, so that other members' stakes read nothing more. */
    limits: nullable(text()),
    /** The end of a time-out or self-exclusion. */
    breakUntilMs: nullable(integer()),
    /** The end of the day without stakes that follows a reset with the host's help. */
    heldUntilMs: nullable(integer()),
    createdAtMs: integer(),
    /** A deleted member keeps this row, under a neutral name, so that the ledger stays whole. */
    deletedAtMs: nullable(integer()),
  },
  credentials: { memberId: integer(), passwordHash: text(), secondPasswordHash: nullable(text()) },
  /** Browsers in which the member has logged in, by the digest of their device cookie. */
  devices: {
    id: generatedId,
    memberId: integer(),
    digest: text(),
    label: text(),
    network: text(),
    lastLoginAtMs: integer(),
  },
  logins: {
    id: generatedId,
    memberId: integer(),
    deviceId: nullable(integer()),
    tokenDigest: text(),
    createdAtMs: integer(),
    expiresAtMs: integer(),
  },
  /** Writes by their idempotency keys. A `closed` key may never act, and an `unknown` one failed part-way. */
  requests: {
    memberId: integer(),
    key: text(),
    fingerprint: text(),
    state: text<'running' | 'done' | 'closed' | 'unknown'>(),
    reply: text(),
    atMs: integer(),
  },
  /** Counts of failures, registrations and codes sent. Keys are digests, since they hold names and addresses. */
  attempts: { key: text(), count: integer(), expiresAtMs: integer() },
  captchas: { digest: text(), answerDigest: text(), expiresAtMs: integer() },
  /** A step that a member must pass with a code, found by the digest of the id that only their browser holds. */
  challenges: {
    digest: text(),
    purpose: text<ChallengePurpose>(),
    /** Null when recovery named nobody: such a challenge acts like any other, and sends nothing. */
    memberId: nullable(integer()),
    /** What the limits on sending count by. */
    subject: text(),
    phone: nullable(text()),
    email: nullable(text()),
    /** Of the code that was sent, or of the recovery code that finishing will spend. */
    codeDigest: nullable(text()),
    codeExpiresAtMs: nullable(integer()),
    wrongTries: integer(),
    isPassed: integer<Flag>(),
    expiresAtMs: integer(),
  },
  /** `mark` is the slow hash of the address that a break leaves behind. */
  contacts: { memberId: integer(), kind: text<ContactKind>(), address: text(), mark: text() },
  recoveryCodes: { memberId: integer(), digest: text() },
  invitations: {
    id: generatedId,
    digest: text(),
    /** The code's last characters, by which the host tells one from another. */
    ending: text(),
    note: text(),
    usedById: nullable(integer()),
    createdAtMs: integer(),
    expiresAtMs: integer(),
  },
  profiles: {
    memberId: integer(),
    gender: nullable(text<Gender>()),
    birthday: nullable(text()),
    realName: nullable(text()),
    language: nullable(text<Language>()),
  },
  /** What other members see of a member. The pictures are paths on this site. */
  faces: {
    memberId: integer(),
    displayName: nullable(text()),
    avatar: nullable(text()),
    frame: nullable(text()),
    badge: nullable(text()),
  },
  uploads: {
    id: text(),
    ownerId: integer(),
    purpose: text<UploadPurpose>(),
    bytes: bytes(),
    /** Null once something uses the image. */
    expiresAtMs: nullable(integer()),
  },

  // Protection
  /** A member's `PlayClock`. */
  playClocks: {
    memberId: integer(),
    lastMinuteMs: integer(),
    minutesThatDay: integer(),
    minutesSinceReminder: integer(),
    reminderMinutes: integer(),
  },
  /** Hashes of the devices and contacts of members on a break. They name no member, and outlive deletion. */
  breakMarks: { mark: text(), expiresAtMs: integer() },

  // Wallet
  /** Labels for the member's one `card` account. The server makes up every number. */
  practiceAccounts: {
    id: generatedId,
    memberId: integer(),
    method: text<Method>(),
    number: text(),
    name: nullable(text()),
    createdAtMs: integer(),
  },
  /** The last day whose allowance has been posted. */
  allowanceDays: { memberId: integer(), day: text<Day>() },
  /** While an order is pending, its credits are in the member's `pending` account. */
  orders: {
    id: generatedId,
    memberId: integer(),
    direction: text<Direction>(),
    method: text<Method>(),
    /** The account may since have been removed. */
    accountId: integer(),
    accountNumber: text(),
    amountFen: integer(),
    state: text<OrderState>(),
    createdAtMs: integer(),
    closedAtMs: nullable(integer()),
  },
  /** Credits that cannot be withdrawn until `progressFen` reaches `requiredFen`, when the row is deleted. */
  turnoverLocks: {
    id: generatedId,
    memberId: integer(),
    /** JSON, in both languages. */
    title: text(),
    amountFen: integer(),
    requiredFen: integer(),
    progressFen: integer(),
    /** The venue into which the member has transferred the credits. */
    venue: nullable(text<CasinoVenue>()),
    createdAtMs: integer(),
    expiresAtMs: integer(),
  },

  // Sport: matches and tickets
  /** `name` is JSON, in each language, here and in `teams`. */
  competitions: {
    id: generatedId,
    key: text(),
    gameType: text<GameType>(),
    name: text(),
    timeZone: text(),
    simulated: integer<Flag>(),
  },
  teams: { id: generatedId, key: text(), name: text() },
  /** Written only by modules/sport, under the match's lock. */
  matches: {
    id: generatedId,
    competitionId: integer(),
    gameType: text<GameType>(),
    season: text(),
    /** Empty when the source gives none. */
    round: text(),
    stage: text<Stage>(),
    /** `A`, for a group match. */
    group: nullable(text()),
    /** Its number in the season, which slots such as `W73` refer to. */
    matchNumber: nullable(integer()),
    leg: nullable(integer<Leg>()),
    /** JSON, on a second leg: what its home and away sides scored in the first. */
    firstLeg: nullable(text()),
    neutral: integer<Flag>(),
    /** Null for an undecided side, and for a champion market, which has `outright` instead. */
    homeId: nullable(integer()),
    awayId: nullable(integer()),
    /** How a side is decided, such as `2A`. It stays once the team is known. */
    homeSlot: nullable(text()),
    awaySlot: nullable(text()),
    homeSource: nullable(text<SideSource>()),
    awaySource: nullable(text<SideSource>()),
    /** Set once the host has typed its round, group or ground. */
    detailsSource: nullable(text<'typed'>()),
    /** Rises when the sides are swapped or a team is replaced. */
    sidesVersion: integer(),
    /** JSON: title, runners and places. */
    outright: nullable(text()),
    /** For a champion market, when betting closes. */
    kickoffMs: integer(),
    /** Its date, while its time is unknown. `kickoffMs` is then 00:00 of that date. */
    dateOnly: nullable(text<Day>()),
    kickoffSource: text<Source>(),
    status: text<MatchStatus>(),
    /** Copies of the latest result's score, for tables and models. Null unless finished. */
    homeScore: nullable(integer()),
    awayScore: nullable(integer()),
    /** JSON: the latest result, as in `matchResults`. */
    result: text(),
    /** Rises with each change that the public log may show gains for. */
    resultVersion: integer(),
    resultSource: nullable(text<Source>()),
    /** When a score came for a match that had not kicked off. It settles nothing while this is set. */
    earlyResultAtMs: nullable(integer()),
    /** JSON: the markets that the host has voided. */
    voidedMarkets: text(),
    /** JSON: the sides' strengths. Null takes the sport's prior. */
    forecast: nullable(text()),
    /** JSON: markets that the host typed or imported. */
    prices: nullable(text()),
    pricesSource: nullable(text<Source>()),
    /** When the prices' first hour began. Null while it waits for the match to reopen. */
    pricesAtMs: nullable(integer()),
    suspended: integer<Flag>(),
    /** A simulated match's secret, until it has finished. */
    seed: nullable(text()),
    /** When a simulated match next has something to store. As secret as the seed. */
    playDueMs: nullable(integer()),
    /** When the settler should next look at its tickets. */
    settleDueMs: nullable(integer()),
    /** Rises with every change that members can see. */
    version: integer(),
    /** The version that the settler last finished with. */
    settledVersion: integer(),
    listedAtMs: integer(),
  },
  /** What the host has said about a season's rules. */
  seasonFormats: { competitionId: integer(), season: text(), tieBreak: text<TieBreak>() },
  /** Every version of a real match's result. Append-only. */
  matchResults: {
    matchId: integer(),
    version: integer(),
    result: text(),
    voidedMarkets: text(),
    source: text<Source>(),
    hostId: nullable(integer()),
    atMs: integer(),
  },
  /** What priced a real match until it changed, for the price chart. */
  earlierPrices: { matchId: integer(), untilMs: integer(), forecast: nullable(text()), prices: nullable(text()) },
  /** Finds a match's tickets. The legs themselves are in the wager's detail. */
  ticketLegs: { matchId: integer(), wagerId: integer(), memberId: integer() },
  /** In-play tickets that are waiting out the confirming delay. */
  confirmingTickets: { wagerId: integer(), dueMs: integer() },
  /** How each version of a real match's result changed each member's net. Sum the rows. */
  resultEffects: {
    matchId: integer(),
    resultVersion: integer(),
    memberId: integer(),
    /** The private league whose bankroll or points changed. Null for the wallet. */
    leagueId: nullable(integer()),
    gainFen: integer(),
    gainPoints: integer(),
  },

  // Sport: import
  /** Within one competition, a source's name for a team and the name that the site knows it by. */
  teamAliases: { competitionKey: text(), aliasKey: text(), team: text() },
  /** Rises whenever matches are added, so that an import can tell that another got there first. */
  fixtureRevisions: { competitionKey: text(), revision: integer() },
  /** What a file or a subscription listed for a competition, so that a later one shows what it has dropped. */
  fixtureLists: {
    id: generatedId,
    competitionKey: text(),
    /** A subscription's address, or a file's layout. */
    source: text(),
    isSubscription: integer<Flag>(),
    /** JSON, in the source's order. */
    matchIds: text(),
  },
  /** A match's id at each feed that has named it. */
  matchSources: { matchId: integer(), format: text<FeedFormat>(), sourceId: text() },
  /** Rows that could mean more than one thing, until the host says which. */
  heldRows: {
    id: generatedId,
    key: text(),
    /** Of the subscription that it came from. */
    url: nullable(text()),
    /** JSON: a `HeldRow`. */
    row: text(),
    dismissed: integer<Flag>(),
    heldAtMs: integer(),
  },
  subscriptions: {
    id: generatedId,
    url: text(),
    timeZone: nullable(text()),
    dueMs: integer(),
    checkedAtMs: integer(),
    succeeded: integer<Flag>(),
    /** JSON: what the last fetch did, or why it failed. */
    outcome: text(),
    /** What the host said of a feed that does not say. */
    competition: nullable(text()),
    gameType: nullable(text<TwoSidedType>()),
    /** The host's key at the feed. It goes to that address and into no reply. */
    token: nullable(text()),
    format: nullable(text<FeedFormat>()),
    /** For conditional requests. */
    etag: nullable(text()),
    lastModified: nullable(text()),
    /** When its content was last imported. */
    readAtMs: integer(),
    /** JSON: the competitions of that content, and the first of its warnings. */
    competitionIds: text(),
    warnings: text(),
    warningCount: integer(),
  },

  // Sport: ratings
  /** What the host has said about a real competition. */
  competitionFormats: {
    competitionId: integer(),
    /** In the sport's unit: the best of so many sets, or minutes, or innings. */
    length: nullable(integer()),
    /** Its results will carry half-time or set scores. */
    periodScores: integer<Flag>(),
    statedAtMs: integer(),
  },
  /** What each real match was last priced on. Written with the match's forecast, under its lock. */
  matchBases: {
    matchId: integer(),
    /** JSON: a `StoredBasis`. */
    basis: text(),
  },

  // Casino
  /** A member in the casino. Their member's lock covers this row, their hands and their casino wagers. */
  casinoPlayers: {
    memberId: integer(),
    serverSeed: text(),
    /** Committed to now, so that it is fixed before the member chooses the client seed to go with it. */
    nextServerSeed: text(),
    clientSeed: text(),
    nonce: integer(),
    lastRoundAtMs: integer(),
    /** The day of `wonFen`, their net result. */
    day: text<Day>(),
    wonFen: integer(),
    /** The most that their open rounds could still win. */
    exposedFen: integer(),
  },
  revealedSeeds: {
    commitment: text(),
    memberId: integer(),
    serverSeed: text(),
    clientSeed: text(),
    rounds: integer(),
    revealedAtMs: integer(),
  },
  openHands: { memberId: integer(), game: text(), wagerId: integer(), dueAtMs: integer() },
  /** Every round's seed follows from `secret`, so a table that nobody plays stores nothing more. */
  casinoTables: {
    game: text(),
    secret: text(),
    firstRound: integer(),
    /** No stake is taken on this round or an earlier one, and no later one has been shown. */
    closedRound: integer(),
    /** Goes up when the table starts again after a wrong clock, so that rounds already shown get new seeds. */
    generation: integer(),
  },
  /** The bets of rounds under way. A table's earlier ones go when a later round is settled. */
  tableBets: {
    wagerId: integer(),
    game: text(),
    round: integer(),
    generation: integer(),
    memberId: integer(),
    riskFen: integer(),
    closesAtMs: integer(),
    isOpen: integer<Flag>(),
  },
  jackpots: { venue: text(), poolFen: integer() },
  /** Favourites and recent games. */
  gameMarks: { memberId: integer(), game: text(), collectedAtMs: nullable(integer()), playedAtMs: nullable(integer()) },

  // League
  /** A private league, which is one season. */
  leagues: {
    id: generatedId,
    name: text(),
    ownerId: integer(),
    /** JSON. Fixed once a pick has locked. Terms that came later than the row take their defaults. */
    terms: text(),
    /** How many times the terms have changed. */
    revision: integer(),
    /** Rises with every change to a score or to who is in the table, so that a ranked table can be kept. */
    tableVersion: integer(),
    /** A copy from the terms: the scorer cannot find such a league by its tips alone. */
    givesDefaultTips: integer<Flag>(),
    startMs: integer(),
    endMs: integer(),
    /** When bankrolls are next due something. */
    grantDueMs: nullable(integer()),
    /** When the season's winners were announced. */
    closedAtMs: nullable(integer()),
    /** The league that "play again" started. */
    nextId: nullable(integer()),
    createdAtMs: integer(),
  },
  /** The tally is the season's: `startScore` and the sum of the member's `leagueScores`. */
  leagueMembers: {
    score: integer(),
    hits: integer(),
    played: integer(),
    leagueId: integer(),
    memberId: integer(),
    /** The row outlives leaving, so that leaving and joining again resets nothing. */
    status: text<'active' | 'left' | 'removed'>(),
    inviteCode: text(),
    grantedFen: integer(),
    startScore: integer(),
    /** Unique in the league, by `nameKey`. Null once the account is deleted. */
    name: nullable(text()),
    nameKey: nullable(text()),
    /** The member chose it for this league, so it does not follow their display name. */
    hasOwnName: integer<Flag>(),
    reminders: text<ReminderChoice>(),
    joinedAtMs: integer(),
  },
  /** A ticket, filed under the last of its matches to kick off, or a tip. */
  leaguePicks: {
    /** Fen won or lost, or points. */
    score: integer(),
    /** A ticket that made a profit, or a tip of its mode's best grade. */
    hit: integer<0 | 1>(),
    /** Whether it counts toward the minimum participation. */
    counted: integer<0 | 1>(),
    id: generatedId,
    leagueId: integer(),
    memberId: integer(),
    matchId: integer(),
    round: text(),
    wagerId: nullable(integer()),
    tipHome: nullable(integer()),
    tipAway: nullable(integer()),
    through: nullable(text<Side>()),
    joker: integer<Flag>(),
    /** The match's, when the tip was saved or last turned round. */
    sidesVersion: integer(),
    /** The scorer made it for a member who missed the match. */
    isDefault: integer<Flag>(),
    /** When the tip was last changed. */
    tippedAtMs: nullable(integer()),
  },
  /** The rounds in which something has been scored. */
  leagueRounds: { leagueId: integer(), round: text() },
  /** Each member's picks in a round, added up. */
  leagueScores: {
    score: integer(),
    hits: integer(),
    played: integer(),
    leagueId: integer(),
    memberId: integer(),
    round: text(),
  },
  leagueQuestions: {
    id: generatedId,
    leagueId: integer(),
    kind: text<QuestionKind>(),
    /** Null for the owner's own question. */
    competitionId: nullable(integer()),
    season: nullable(text()),
    /** The owner's question, or a group's name. */
    title: text(),
    /** JSON: the owner's options, which answers name by index. Other answers name team ids. */
    options: nullable(text()),
    /** For each right choice. */
    points: integer(),
    closesAtMs: integer(),
    /** JSON. Empty until something is decided. */
    rightChoices: text(),
    markedById: nullable(integer()),
    markedAtMs: nullable(integer()),
    timesMarked: integer(),
    createdAtMs: integer(),
  },
  leagueAnswers: {
    questionId: integer(),
    leagueId: integer(),
    memberId: integer(),
    /** JSON. */
    choices: text(),
    score: integer(),
    answeredAtMs: integer(),
  },
  /** A finished match's version when a league's tips on it were last scored, and the model's chances (JSON) that they were scored by. */
  leagueScoredMatches: { leagueId: integer(), matchId: integer(), version: integer(), chances: text() },
  /** The rounds whose one reminder has gone out. */
  leagueReminders: { leagueId: integer(), round: text() },
  /** The secret in the address of a member's calendar feed. */
  leagueCalendars: { leagueId: integer(), memberId: integer(), token: text() },

  // Rewards
  /** Written by the VIP consumer alone, as is `turnoverDays`. */
  vipTotals: {
    memberId: integer(),
    turnoverFen: integer(),
    topUpFen: integer(),
    /** Each day's turnover times its rate, added up. */
    rebateFenBp: integer(),
  },
  /** By the day on which the bets were placed, so that a correction takes back just what they earned. */
  turnoverDays: {
    memberId: integer(),
    day: text<Day>(),
    venue: text<Venue>(),
    turnoverFen: integer(),
    rebateBp: integer(),
    dayAtMs: integer(),
  },
  /** Everything that VIP and promotions have given, written under the member's lock. */
  rewards: {
    id: generatedId,
    memberId: integer(),
    source: text<RewardSource>(),
    /** 0 for a VIP reward. */
    promotionId: integer(),
    /** Which of the source's rewards this is. It is given once. */
    step: text(),
    /** JSON, in both languages. */
    title: text(),
    /** 0 for a badge. */
    amountFen: integer(),
    /** JSON: the seeds of a prize draw. */
    proof: nullable(text()),
    atMs: integer(),
  },
  cosmetics: { id: generatedId, memberId: integer(), item: text<CosmeticId>(), points: integer(), atMs: integer() },
  /** Each week or month of a repeating promotion is a row of its own, an edition. */
  promotions: {
    id: generatedId,
    /** The id of the first edition. Null in that one. */
    firstId: nullable(integer()),
    kind: text<PromotionKind>(),
    /** JSON, as are `summary` and `terms`. */
    title: text(),
    summary: text(),
    terms: text(),
    lockTimes: integer(),
    repeat: nullable(text<Repeat>()),
    /** The seeds of its prize draws are derived from this, which is never revealed. */
    secret: text(),
    announcedAtMs: integer(),
    startsAtMs: integer(),
    endsAtMs: nullable(integer()),
    /** `renewed` once the next edition exists. */
    renewal: nullable(text<'due' | 'renewed'>()),
    /** A race is `closing` from its end until the consumer has counted every bet and paid. */
    race: nullable(text<'open' | 'closing' | 'paid'>()),
  },
  /** A member's progress. Joining inserts a row, and only the consumer changes one. */
  promotionEntries: {
    memberId: integer(),
    promotionId: integer(),
    joinedAtMs: integer(),
    turnoverFen: integer(),
    /** When the turnover last changed, which breaks a race's ties. */
    reachedAtMs: integer(),
    /** JSON: the rest of the progress. */
    details: text(),
  },

  // Inbox
  letters: {
    id: generatedId,
    /** Null for a letter to every member, whose state is in `letterMarks`. */
    memberId: nullable(integer()),
    category: text<LetterCategory>(),
    /** Names a settlement notice, which grows through its day. */
    digestKey: nullable(text()),
    /** JSON: the words in both languages, or a notice's totals. */
    content: text(),
    isRead: integer<Flag>(),
    atMs: integer(),
  },
  /** The member has read, and perhaps deleted, a letter to everyone. */
  letterMarks: { memberId: integer(), letterId: integer(), isDeleted: integer<Flag>(), letterAtMs: integer() },
  feedback: {
    id: generatedId,
    memberId: integer(),
    type: text<FeedbackType>(),
    state: text<FeedbackState>(),
    excerpt: text(),
    wagerId: nullable(integer()),
    promotionId: nullable(integer()),
    /** By the member. */
    isUnread: integer<Flag>(),
    updatedAtMs: integer(),
  },
  feedbackPosts: {
    id: generatedId,
    feedbackId: integer(),
    /** Whose thread it is, whoever wrote the post. */
    memberId: integer(),
    isFromHost: integer<Flag>(),
    content: text(),
    /** JSON: the ids of uploads. */
    images: text(),
    atMs: integer(),
  },

  // Chat
  /** A room has a row once somebody has spoken in it, or the host has changed it. */
  chatRooms: {
    rid: text<RoomId>(),
    kind: text<'public' | 'league' | 'support'>(),
    matchId: nullable(integer()),
    status: text<RoomStatus>(),
    /** Messages up to this id are hidden. */
    clearedThroughId: integer(),
    lastMessageId: integer(),
    /** A support room in which the member spoke last. */
    isWaiting: integer<Flag>(),
    usedAtMs: integer(),
  },
  chatMessages: {
    id: generatedId,
    rid: text<RoomId>(),
    memberId: integer(),
    key: nullable(text()),
    kind: text<MessageKind>(),
    text: text(),
    sticker: nullable(text<Sticker>()),
    wagerId: nullable(integer()),
    /** JSON: a score. */
    prediction: nullable(text()),
    /** A removed message keeps its row, so that a late retry cannot bring it back. */
    isHidden: integer<Flag>(),
    atMs: integer(),
  },
  chatReports: {
    messageId: integer(),
    memberId: integer(),
    reason: text<ReportReason>(),
    isOpen: integer<Flag>(),
    atMs: integer(),
  },
  /** A member whom the host has muted, or with no end, blocked. */
  chatRestrictions: { memberId: integer(), untilMs: nullable(integer()), reason: text() },

  // Host
  /** Append-only: nothing updates or deletes a row. */
  hostLog: {
    id: generatedId,
    /** Null for a command run on the server. */
    hostId: nullable(integer()),
    action: text(),
    /** JSON: the sentence in both languages. */
    summary: text(),
    reason: nullable(text()),
    isPublic: integer<Flag>(),
    /** Whom it concerns. The name is looked up on reading, so that a deleted member's is gone. */
    memberId: nullable(integer()),
    matchId: nullable(integer()),
    /** Set for a result or a void, whose effect on each member is in `resultEffects`. */
    resultVersion: nullable(integer()),
    atMs: integer(),
  },
  /** One-time links that create a host. */
  hostLinks: { digest: text(), expiresAtMs: integer() },
  /** Totals of the bets settled on each day, so that the overview never reads the wagers. */
  dailyActivity: {
    day: text<Day>(),
    venue: text<Venue>(),
    bets: integer(),
    stakedFen: integer(),
    returnedFen: integer(),
  },
};

export type TableName = keyof typeof schema;
export type Tables = { [Name in TableName]: RowOf<(typeof schema)[Name]> };
