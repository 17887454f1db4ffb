import type { z } from 'zod';
import { accessCalls } from './access.ts';
import { accountCalls } from './account.ts';
import { authCalls } from './auth.ts';
import { casinoCalls } from './casino.ts';
import { chatCalls } from './chat.ts';
import { feedbackCalls } from './feedback.ts';
import { fixturesCalls } from './fixtures.ts';
import { hostCalls } from './host.ts';
import { leagueCalls } from './league.ts';
import { messagesCalls } from './messages.ts';
import { promotionsCalls } from './promotions.ts';
import { protectionCalls } from './protection.ts';
import { recordsCalls } from './records.ts';
import { siteCalls } from './site.ts';
import { sportCalls } from './sport.ts';
import { uploadsCalls } from './uploads.ts';
import { vipCalls } from './vip.ts';
import { walletCalls } from './wallet.ts';

/** The route table: every call of the site. */
export const calls = {
  ...accessCalls,
  ...accountCalls,
  ...authCalls,
  ...casinoCalls,
  ...chatCalls,
  ...feedbackCalls,
  ...fixturesCalls,
  ...hostCalls,
  ...leagueCalls,
  ...messagesCalls,
  ...promotionsCalls,
  ...protectionCalls,
  ...recordsCalls,
  ...siteCalls,
  ...sportCalls,
  ...uploadsCalls,
  ...vipCalls,
  ...walletCalls,
} as const;

export type CallName = keyof typeof calls;
export type InputOf<Name extends CallName> = z.input<(typeof calls)[Name]['input']>;
export type ReplyOf<Name extends CallName> = z.output<(typeof calls)[Name]['reply']>;
