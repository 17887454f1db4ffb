import type { CallTable } from './call.ts';

export const fixturesCalls = {} as const satisfies CallTable;
