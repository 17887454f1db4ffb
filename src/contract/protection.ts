import type { CallTable } from './call.ts';

export const protectionCalls = {} as const satisfies CallTable;
