import type { CallTable } from '#contract/call.ts';
import type { Staking } from './ledger/staking.ts';
import type { Logins } from './modules/auth/logins.ts';
import type { LiveEvents } from './platform/events.ts';
import type { Follower } from './platform/followers.ts';
import type { Guard, Handlers } from './platform/http/context.ts';
import type { Job } from './platform/jobs.ts';
import type { Platform } from './platform/platform.ts';
import type { RateLimits } from './platform/rate-limits.ts';
import type { Hub } from './platform/socket/hub.ts';

/** What a running server gives its modules. */
export interface App extends Platform {
  readonly events: LiveEvents;
  readonly hub: Hub;
  readonly limits: RateLimits;
  readonly logins: Logins;
  readonly staking: Staking;
}

/** One area of the site. Its handlers must cover its calls, or it does not compile. */
export interface Module<Table extends CallTable> {
  readonly handlers: Handlers<Table>;
  readonly guards?: readonly Guard[];
  readonly jobs?: readonly Job[];
  readonly followers?: readonly Follower[];
  /** Runs in every process before it serves. */
  start?(): Promise<void>;
}
