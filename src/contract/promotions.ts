import type { CallTable } from './call.ts';

export const promotionsCalls = {} as const satisfies CallTable;
