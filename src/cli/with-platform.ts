import type { Platform } from '#server/platform/platform.ts';

/** Opens the site that the environment names for the length of one command. */
export async function withPlatform<T>(work: (platform: Platform) => Promise<T>): Promise<T> {
  const [{ openPlatform }, { parseConfig }] = await Promise.all([
    import('#server/open-platform.ts'),
    import('#server/platform/config.ts'),
  ]);
  const platform = await openPlatform(parseConfig(process.env));
  return work(platform).finally(() => platform.db.close());
}
