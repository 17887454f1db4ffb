import type { walletCalls } from '#contract/wallet.ts';
import { formatFen } from '#rules/money.ts';
import { readBalances } from '../../ledger/books.ts';
import type { App, Module } from '../../module.ts';

export function createModule({ db, events, hub }: App): Module<typeof walletCalls> {
  hub.offer('balance', ({ member }, memberId) => String(member?.id) === memberId);
  events.on('balanceChanged', (changes) => {
    for (const [memberId, account, balanceFen] of changes)
      hub.publish(`balance:${memberId}`, { account, balance: formatFen(balanceFen) });
  });

  return {
    handlers: {
      'POST /fd/api/v1/transfer/getBalance': async ({ member }) => ({
        centerWalletBalance: formatFen((await readBalances(db, member.id)).get('wallet') ?? 0),
      }),
    },
  };
}
