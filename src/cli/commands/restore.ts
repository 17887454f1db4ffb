import type { Command } from 'commander';
import { withDatabase } from '../with-platform.ts';

export function addCommand(program: Command): void {
  program
    .command('restore')
    .description('load a backup into an empty database of either engine')
    .argument('<file>')
    .action(async (file: string) => {
      const { restoreBackup } = await import('#server/backup/restore.ts');
      console.log(`Restored ${await withDatabase((db) => restoreBackup(db, file))} rows from ${file}.`);
    });
}
