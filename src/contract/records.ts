import type { CallTable } from './call.ts';

export const recordsCalls = {} as const satisfies CallTable;
