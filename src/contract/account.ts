import type { CallTable } from './call.ts';

export const accountCalls = {} as const satisfies CallTable;
