import type { CallTable } from './call.ts';

export const vipCalls = {} as const satisfies CallTable;
