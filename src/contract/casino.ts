import type { CallTable } from './call.ts';

export const casinoCalls = {} as const satisfies CallTable;
