import type { Generated } from 'kysely';

/** Both engines store booleans as 0 or 1, times as milliseconds and JSON as text. */
export type Flag = 0 | 1;
export const flag = (value: boolean): Flag => (value ? 1 : 0);

/** Every table. Each migration file adds its own with `declare module`. */
export interface Tables {
  migrations: { name: string };
  settings: { name: string; value: string };
  events: { id: Generated<number>; type: string; atMs: number; count: number; payloads: string };
  eventCursors: { name: string; eventId: number };
  leases: { name: string; holder: string; untilMs: number };
  requests: { memberId: number; key: string; fingerprint: string; reply: string; atMs: number };
  rateCounts: { key: string; untilMs: number; count: number };
}

export type TableName = keyof Tables;
