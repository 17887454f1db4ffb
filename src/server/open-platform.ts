import { migrations } from './migrations/index.ts';
import type { Clock } from './platform/clock.ts';
import type { Config } from './platform/config.ts';
import { migrate } from './platform/db/migrate.ts';
import { connectPlatform, type Platform } from './platform/platform.ts';

/** Opens the site's database, brought up to date, with its settings read. */
export async function openPlatform(config: Config, clock?: Clock): Promise<Platform> {
  const platform = await connectPlatform(config, clock);
  try {
    await migrate(platform.db, migrations);
    await platform.settings.reload();
    return platform;
  } catch (error) {
    await platform.db.close();
    throw error;
  }
}
