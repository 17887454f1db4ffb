import type { Command } from 'commander';
import { Fault } from '#server/platform/fault.ts';
import { withPlatform } from '../with-platform.ts';

export function addCommand(program: Command): void {
  program
    .command('reset-link')
    .description("print a one-time link that resets a member's password, such as the host's own")
    .argument('<name>', 'the user name')
    .action((name: string) =>
      withPlatform(async ({ db, clock, config }) => {
        const { issueResetLink } = await import('#server/modules/auth/assisted-reset.ts');
        const link = await db.transaction((trx) => issueResetLink(trx, { name, hostId: null }, clock.now()));
        if (!link) throw new Fault(`There is no member named ${name}.`);
        console.log(`${config.publicUrl ?? `http://localhost:${config.port}`}${link.path}`);
        console.error(
          'The link works once, for 24 hours. It is in the public log, and using it blocks staking for a day.',
        );
      }),
    );
}
