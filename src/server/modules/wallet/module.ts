import { depositCalls } from '#contract/cashier.ts';
import { Code } from '#contract/codes.ts';
import { siteSettings } from '#contract/settings.ts';
import type { walletCalls } from '#contract/wallet.ts';
import { formatFen } from '#rules/money.ts';
import type { App, Module } from '../../module.ts';
import { Refusal } from '../../platform/refusal.ts';
import { accountHandlers } from './account-handlers.ts';
import { depositHandlers, withdrawalHandlers } from './cashier-handlers.ts';
import { fundsHandlers } from './funds-handlers.ts';
import { refuseUnderMaintenance } from './maintenance.ts';
import { orderJob } from './order-closing.ts';
import { turnoverFollower } from './turnover-locks.ts';

export function createModule(app: App): Module<typeof walletCalls> {
  const { events, hub, settings, staking } = app;
  hub.offer('balance', ({ member }, memberId) => String(member?.id) === memberId);
  events.on('balanceChanged', (changes) => {
    for (const [memberId, account, balanceFen] of changes)
      hub.publish(`balance:${memberId}`, { account, balance: formatFen(balanceFen) });
  });
  staking.addGate(async () => (stake) => refuseUnderMaintenance(app, stake.draft.venue));

  return {
    handlers: { ...fundsHandlers(app), ...depositHandlers(app), ...withdrawalHandlers(app), ...accountHandlers(app) },
    guards: [
      ({ name }) => {
        if (name in depositCalls && !settings.get(siteSettings).switches.deposit) throw new Refusal(Code.notFound);
      },
    ],
    jobs: [orderJob(app)],
    followers: [turnoverFollower],
  };
}
