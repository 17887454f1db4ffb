import type { CallTable } from './call.ts';

export const messagesCalls = {} as const satisfies CallTable;
