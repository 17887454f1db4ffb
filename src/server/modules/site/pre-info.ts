import type { FastifyRequest } from 'fastify';
import { siteSettings } from '#contract/settings.ts';
import type { PreInfo } from '#contract/site.ts';
import type { App } from '../../module.ts';
import { languageOf } from '../../platform/http/language.ts';

export async function preInfoFor({ settings, logins, clock, config }: App, request: FastifyRequest): Promise<PreInfo> {
  const member = await logins.identify(request.cookies);
  return {
    ip: request.ip,
    siteBaseConfig: { ...settings.get(siteSettings), h5DomainUrl: config.publicUrl ?? null },
    language: languageOf(request, settings),
    member: member ? { userId: member.id, name: member.name, isHost: member.isHost } : null,
    nowMs: clock.now(),
  };
}
