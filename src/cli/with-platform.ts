import type { Config } from '#server/platform/config.ts';
import type { Platform } from '#server/platform/platform.ts';

async function using<T>(
  open: (config: Config) => Promise<Platform>,
  work: (platform: Platform) => Promise<T>,
): Promise<T> {
  const { parseConfig } = await import('#server/platform/config.ts');
  const platform = await open(parseConfig(process.env));
  return work(platform).finally(() => platform.db.close());
}

/** Opens the site that the environment names for the length of one command. */
export const withPlatform = async <T>(work: (platform: Platform) => Promise<T>): Promise<T> =>
  using((await import('#server/open-platform.ts')).openPlatform, work);

/** Opens the database as it is, with no migration. */
export const withDatabase = async <T>(work: (db: Platform['db']) => Promise<T>): Promise<T> =>
  using((await import('#server/platform/platform.ts')).connectPlatform, ({ db }) => work(db));
