import { hasHost, issueHostLink } from './modules/host/host-link.ts';
import { openPlatform } from './open-platform.ts';
import { type Config, parseConfig } from './platform/config.ts';
import { Fault } from './platform/fault.ts';
import { createSite } from './site.ts';

const SHUTDOWN_LIMIT_MS = 15_000;

function explainListenError(error: NodeJS.ErrnoException, { host, port }: Config): never {
  if (error.code === 'EADDRINUSE')
    throw new Fault(`Port ${port} on ${host} is in use. Stop what is using it, or set PORT.`);
  if (error.code === 'EACCES') throw new Fault(`This user may not listen on port ${port}. Set PORT to 1024 or above.`);
  throw new Fault(`Cannot listen on HOST ${host}: ${error.message}`);
}

/** Runs the site until SIGINT or SIGTERM. */
export async function serve(environment: NodeJS.ProcessEnv, outbox: boolean): Promise<void> {
  const config = { ...parseConfig(environment), outbox };
  const site = await createSite(await openPlatform(config));
  const address = await site.server
    .listen({ host: config.host, port: config.port })
    .catch((error) => explainListenError(error, config));
  await site.scheduler.start();
  const hostLink = (await hasHost(site.app.db)) ? undefined : await issueHostLink(site.app, address);
  const invitation = hostLink ? `\nCreate the host account with this one-time link: ${hostLink}` : '';
  console.log(`Chouma is running at ${address} (play money, no cash value)${invitation}`);

  const signal = await new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
  site.app.log.info({ signal }, 'shutting down');
  setTimeout(() => process.exit(1), SHUTDOWN_LIMIT_MS).unref();
  await site.close();
}
