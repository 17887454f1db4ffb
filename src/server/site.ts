import type { FastifyInstance } from 'fastify';
import { calls } from '#contract/calls.ts';
import { present } from '#rules/present.ts';
import { version } from '../../package.json';
import { Staking } from './ledger/staking.ts';
import type { App } from './module.ts';
import { LOGIN_COOKIE, Logins } from './modules/auth/logins.ts';
import { createModules } from './modules/index.ts';
import { pageRenderer } from './modules/site/page.ts';
import { LiveEvents } from './platform/events.ts';
import { followerJob } from './platform/followers.ts';
import { housekeepingJobs } from './platform/housekeeping.ts';
import type { Context } from './platform/http/context.ts';
import { describeApi } from './platform/http/openapi.ts';
import { serveOperations } from './platform/http/operations.ts';
import { servePages } from './platform/http/pages.ts';
import { addRoute, type Routing } from './platform/http/routes.ts';
import { createHttpServer } from './platform/http/server.ts';
import { Scheduler } from './platform/jobs.ts';
import { Lease } from './platform/lease.ts';
import { Metrics } from './platform/metrics.ts';
import type { Platform } from './platform/platform.ts';
import { RateLimits } from './platform/rate-limits.ts';
import { serveSocket } from './platform/socket/endpoint.ts';
import { Hub } from './platform/socket/hub.ts';

interface Site {
  readonly app: App;
  readonly server: FastifyInstance;
  readonly scheduler: Scheduler;
  /** Finishes the calls and jobs under way, then closes the database. */
  close(): Promise<void>;
}

async function createApp(platform: Platform): Promise<App> {
  const { db, log, clock, config, settings } = platform;
  const events = new LiveEvents(db, log);
  events.on('settingsChanged', () => settings.reload());
  await events.start();
  const hub = new Hub();
  const limits = new RateLimits(clock, config.rateLimitScale);
  return {
    ...platform,
    events,
    hub,
    limits,
    logins: new Logins(platform, events, hub),
    staking: new Staking(platform),
  };
}

/** Puts the site together. The caller makes the server listen and starts the scheduler. */
export async function createSite(platform: Platform): Promise<Site> {
  const { db, log } = platform;
  const app = await createApp(platform);
  const modules = createModules(app);
  for (const module of modules) await module.start?.();

  const metrics = new Metrics();
  const server = await createHttpServer(platform);
  const routing: Routing = {
    platform,
    identify: app.logins.identify,
    limits: app.limits,
    metrics,
    guards: modules.flatMap(({ guards = [] }) => guards),
  };
  const handlers: Record<string, (context: Context) => unknown> = Object.assign(
    {},
    ...modules.map((module) => module.handlers),
  );
  for (const [name, call] of Object.entries(calls))
    addRoute(server, routing, name, call, present(handlers[name], `handler for ${name}`));

  let description: object | undefined;
  server.get('/openapi.json', async () => (description ??= describeApi(calls, version, LOGIN_COOKIE)));
  serveOperations(server, routing);
  await server.register((scope) => serveSocket(scope, app.hub, routing));
  await server.register((scope) => servePages(scope, pageRenderer(app)));

  const followers = modules.flatMap((module) => module.followers ?? []);
  const jobs = [
    ...modules.flatMap((module) => module.jobs ?? []),
    ...followers.map((follower) => followerJob(db, follower)),
    ...housekeepingJobs(platform, app.limits, followers),
  ];
  const scheduler = new Scheduler(jobs, new Lease(db), app.events, (job, err) => {
    log.error({ err, job }, 'a job failed');
    metrics.jobFailures.inc({ job });
  });
  metrics.gauge('chouma_sockets', 'Open sockets', () => app.hub.connections.size);
  metrics.gauge('chouma_lease_held', '1 in the process that does timed work', () => Number(scheduler.lease.held));

  async function close(): Promise<void> {
    await Promise.all([server.close(), scheduler.stop()]);
    await app.events.stop();
    await db.close();
  }
  return { app, server, scheduler, close };
}
