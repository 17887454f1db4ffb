import { z } from 'zod';
import { languages } from '#rules/language.ts';
import type { CallTable } from './call.ts';
import { id, instantMs, nothing } from './fields.ts';
import { siteSettings } from './settings.ts';

const preInfo = z.object({
  ip: z.string(),
  siteBaseConfig: siteSettings.schema.extend({ h5DomainUrl: z.string().nullable() }),
  language: z.enum(languages),
  member: z.object({ userId: id, name: z.string(), isHost: z.boolean() }).nullable(),
  nowMs: instantMs,
});
export type PreInfo = z.output<typeof preInfo>;

export const siteCalls = {
  'POST /site/api/v1/configuration/preInfo': {
    summary: "The site's settings and who is asking",
    access: 'public',
    input: nothing,
    reply: preInfo,
  },
} as const satisfies CallTable;
