import type { CallTable } from './call.ts';

export const uploadsCalls = {} as const satisfies CallTable;
