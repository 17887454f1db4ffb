import type { Command } from 'commander';

const HELP = `
A proof is the JSON that the site's fairness page saves. It needs no site and no database.
The exit code is 1 if any check fails.`;

export function addCommand(program: Command): void {
  program
    .command('verify')
    .description('recompute casino rounds from their revealed seeds')
    .argument('[files...]', 'proofs; standard input by default')
    .addHelpText('after', HELP)
    .action(async (files: string[]) => {
      const { verifyFiles } = await import('../casino/verify-files.ts');
      if (!(await verifyFiles(files))) process.exitCode = 1;
    });
}
