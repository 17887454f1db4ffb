import { networkInterfaces } from 'node:os';
import { dailyBackupJob } from './backup/daily.ts';
import { explainDatabaseError } from './db/faults.ts';
import { homeAddresses, invitationToScan } from './home-network.ts';
import { hasHost, issueHostLink } from './modules/host/host-link.ts';
import { openPlatform } from './open-platform.ts';
import { type Config, parseConfig } from './platform/config.ts';
import { Fault } from './platform/fault.ts';
import { createSite } from './site.ts';

const SHUTDOWN_LIMIT_MS = 15_000;

export interface ServeFlags {
  readonly host?: string;
  readonly port?: string;
  readonly url?: string;
  readonly lan?: boolean;
  readonly outbox?: boolean;
}

/** A flag wins over its variable. */
export function configOf(environment: NodeJS.ProcessEnv, flags: ServeFlags, homeAddress: string | undefined): Config {
  const config = parseConfig({
    ...environment,
    HOST: flags.host ?? (flags.lan ? '0.0.0.0' : environment.HOST),
    PORT: flags.port ?? environment.PORT,
    PUBLIC_URL: flags.url ?? environment.PUBLIC_URL,
  });
  const { outbox = false, lan } = flags;
  if (!lan || config.publicUrl) return { ...config, outbox };
  if (config.port === 0) throw new Fault('--lan needs a fixed port, since links name it.');
  if (!homeAddress)
    throw new Fault('--lan found no home or office network. Connect to one, or give the address with --url.');
  return { ...config, outbox, publicUrl: new URL(`http://${homeAddress}:${config.port}`).origin };
}

function explainListenError(error: NodeJS.ErrnoException, { host, port }: Config): never {
  if (error.code === 'EADDRINUSE')
    throw new Fault(`Port ${port} on ${host} is in use. Stop what is using it, or choose another with --port.`);
  if (error.code === 'EACCES') throw new Fault(`This user may not listen on port ${port}. Use --port 1024 or above.`);
  throw new Fault(`Cannot listen on ${host} (--host or HOST): ${error.message}`);
}

async function start(config: Config) {
  const platform = await openPlatform(config);
  // Opening an up-to-date site writes nothing. This changes nothing either, but a read-only database refuses it.
  await platform.db.transaction(({ query }) => query.deleteFrom('siteState').where('name', '=', '').execute());
  const site = await createSite(platform);
  const address = await site.server
    .listen({ host: config.host, port: config.port })
    .catch((error) => explainListenError(error, config));
  site.scheduler.add([dailyBackupJob(site.app)]);
  await site.scheduler.start();
  const hostLink = (await hasHost(site.app.db)) ? undefined : await issueHostLink(site.app, address);
  return { site, address, hostLink };
}

/** Runs the site until SIGINT or SIGTERM. */
export async function serve(environment: NodeJS.ProcessEnv, flags: ServeFlags): Promise<void> {
  const [homeAddress, ...others] = flags.lan ? homeAddresses(networkInterfaces()) : [];
  const config = configOf(environment, flags, homeAddress);
  const { site, address, hostLink } = await start(config).catch((error) => {
    throw explainDatabaseError(error, config);
  });
  const lines = [
    `Chouma is running at ${address} (play money, no cash value)`,
    flags.lan && config.publicUrl && invitationToScan(config.publicUrl, others),
    hostLink && `Create the host account with this one-time link: ${hostLink}`,
  ];
  console.log(lines.filter(Boolean).join('\n'));

  const signal = await new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
  site.app.log.info({ signal }, 'shutting down');
  setTimeout(() => process.exit(1), SHUTDOWN_LIMIT_MS).unref();
  await site.close();
}
