import multipart from '@fastify/multipart';
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import { z } from 'zod';
import { type Call, isWrite } from '#contract/core/call.ts';
import { Code, MAX_KEY_LENGTH, MEMBER_HEADER } from '#contract/core/codes.ts';
import { messages } from '#messages/core/http';
import type { Metrics } from '../metrics.ts';
import type { Platform } from '../platform.ts';
import type { RateLimits } from '../rate-limits.ts';
import { Refusal } from '../refusal.ts';
import type { Identify, Viewer } from '../viewer.ts';
import { type Context, type Guard, RawReply } from './context.ts';
import { JSON_HEADERS, successEnvelope } from './envelope.ts';
import { parseInput } from './input.ts';
import { languageOf } from './language.ts';
import { runOnce } from './once.ts';
import { isForeignOrigin } from './origin.ts';

// Members are counted one by one, so an office behind one address shares only the visitors' limit.
const MEMBER_CALLS_PER_MINUTE = 1200;
const ADDRESS_CALLS_PER_MINUTE = 6000;

const text = messages.routes;

export interface Routing {
  readonly platform: Platform;
  readonly identify: Identify;
  readonly limits: RateLimits;
  readonly guards: readonly Guard[];
  readonly metrics: Metrics;
}

function checkRate(
  limits: RateLimits,
  name: string,
  call: Call,
  member: Viewer | undefined,
  request: FastifyRequest,
): void {
  const caller = member ? `m${member.id}` : request.ip;
  const allowed = call.perMinute
    ? limits.allows(`${name} ${caller}`, call.perMinute)
    : limits.allows(caller, member ? MEMBER_CALLS_PER_MINUTE : ADDRESS_CALLS_PER_MINUTE);
  if (!allowed) throw new Refusal(Code.tooFrequent);
}

function idempotencyKeyOf({ headers }: FastifyRequest): string | undefined {
  const key = headers['idempotency-key'] as string | undefined;
  if (key === '' || (key && key.length > MAX_KEY_LENGTH))
    throw new Refusal(Code.invalidParameter, text.badKey({ maxKeyLength: MAX_KEY_LENGTH }));
  return key;
}

/** Tabs share one cookie, so a tab may still show a member who is no longer the one logged in. */
export function refuseOtherMember(shownId: unknown, member: Viewer | undefined): void {
  if (member && shownId !== undefined && shownId !== String(member.id))
    throw new Refusal(Code.accessDenied, text.otherMember, { reason: 'otherMember' });
}

/** Also sets the reply's headers. */
function bodyOf(result: unknown, { reply, language }: Context): unknown {
  reply.headers(JSON_HEADERS);
  if (!(result instanceof RawReply)) return JSON.stringify(successEnvelope(result, language));
  reply.headers(result.headers);
  return result.body;
}

export function addRoute(
  server: FastifyInstance,
  routing: Routing,
  name: string,
  call: Call,
  handle: (context: Context) => unknown,
): void {
  const { platform, identify, limits, guards, metrics } = routing;
  const [method = '', url = ''] = name.split(' ');
  const readsQuery = method === 'GET' || call.uploadBytes !== undefined;
  const storesKey = isWrite(name, call) && call.kind !== 'atomic';
  const checks = { kind: method === 'GET' ? 'read' : call.kind, labels: call.labels } as const;
  // Compiled at the first call, so that the site starts quickly.
  let compiled: Pick<Call, 'input' | 'reply'> | undefined;
  const record = metrics.recorderFor(name);

  /** Refuses a call that may not be made. */
  function contextOf(request: FastifyRequest, reply: FastifyReply, inputSchema: Call['input']): Context {
    const { member } = request;
    checkRate(limits, name, call, member, request);
    refuseOtherMember(request.headers[MEMBER_HEADER], member);
    if (call.access !== 'public' && !member) throw new Refusal(Code.loginExpired);
    if (call.access === 'host' && !member?.isHost) throw new Refusal(Code.accessDenied);

    const language = languageOf(request, platform.settings, member);
    const input = parseInput(inputSchema, readsQuery ? request.query : (request.body ?? {}), checks);
    const key = idempotencyKeyOf(request);
    const context: Context = { name, input, member, language, key: storesKey ? undefined : key, request, reply };
    for (const guard of guards) guard(context, call);
    return context;
  }

  // One async function, and no needless `await`: on Node 20, async hooks see every promise.
  async function handler(request: FastifyRequest, reply: FastifyReply): Promise<unknown> {
    const startMs = performance.now();
    try {
      if (method === 'POST' && isForeignOrigin(request, platform.config.publicUrl))
        throw new Refusal(Code.accessDenied, text.foreignOrigin);
      // A reply to a GET may be cached for everyone, so it must carry no cookie.
      const member = identify(request.cookies, method === 'POST' ? reply : undefined);
      request.member = member instanceof Promise ? await member : member;
      compiled ??= { input: z.compile(call.input), reply: z.compile(call.reply) };
      const context = contextOf(request, reply, compiled.input);

      const replySchema = compiled.reply;
      const checked = (result: unknown): unknown => (result instanceof RawReply ? result : replySchema.parse(result));
      const key = storesKey && idempotencyKeyOf(request);
      const result = key
        ? await runOnce(platform, call, { ...context, key }, async () => checked(await handle(context)))
        : checked(await handle(context));
      const body = bodyOf(result, context);
      record(Code.success, startMs);
      return body;
    } catch (error) {
      record(error instanceof Refusal ? error.code : Code.serverError, startMs);
      throw error;
    }
  }

  const route: RouteOptions = { method, url, handler };
  // In a scope of its own, since the plug-in's hooks would slow every other call.
  if (call.uploadBytes)
    server.register(async (scope) => {
      await scope.register(multipart);
      scope.route(route);
    });
  else server.route(route);
}
