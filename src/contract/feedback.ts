import type { CallTable } from './call.ts';

export const feedbackCalls = {} as const satisfies CallTable;
