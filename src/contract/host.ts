import type { CallTable } from './call.ts';

export const hostCalls = {} as const satisfies CallTable;
