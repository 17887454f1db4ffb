import type { CallTable } from './call.ts';

export const leagueCalls = {} as const satisfies CallTable;
