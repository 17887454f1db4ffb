import type { Command } from 'commander';
import { withPlatform } from '../with-platform.ts';

export function addCommand(program: Command): void {
  program
    .command('host-link')
    .description('print a one-time link, good for a day, that creates a host account')
    .action(async () => {
      const { issueHostLink } = await import('#server/modules/host/host-link.ts');
      console.log(
        await withPlatform((platform) => issueHostLink(platform, `http://localhost:${platform.config.port}`)),
      );
    });
}
