import type { CallTable } from './call.ts';

export const chatCalls = {} as const satisfies CallTable;
