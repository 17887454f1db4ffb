import type { CallTable } from './call.ts';

export const sportCalls = {} as const satisfies CallTable;
