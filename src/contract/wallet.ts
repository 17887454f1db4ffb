import { z } from 'zod';
import type { MemberAccount } from '#rules/accounts.ts';
import type { CallTable } from './call.ts';
import { money } from './fields.ts';

declare module './socket.ts' {
  interface Topics {
    /** `balance:<member id>`, for that member alone. */
    balance: { account: MemberAccount; balance: string };
  }
}

export const walletCalls = {
  'POST /fd/api/v1/transfer/getBalance': {
    summary: "The centre wallet's balance",
    access: 'member',
    input: z.object({ withLockMoney: z.boolean().optional() }),
    reply: z.object({ centerWalletBalance: money }),
  },
} as const satisfies CallTable;
