import type { Command } from 'commander';
import { withPlatform } from '../with-platform.ts';

export function addCommand(program: Command): void {
  program
    .command('audit')
    .description('recompute every balance from the postings and every settled ticket from its results')
    .action(async () => {
      const { auditSite } = await import('#server/audit.ts');
      const { counts, problems } = await withPlatform(({ db }) => auditSite(db));
      for (const problem of problems) console.log(problem);
      const verdict = problems.length === 0 ? 'all agree' : `${problems.length} mismatches`;
      console.log(
        `Checked ${counts.members} members, ${counts.postings} postings and ${counts.wagers} wagers: ${verdict}.`,
      );
      if (problems.length > 0) process.exitCode = 1;
    });
}
