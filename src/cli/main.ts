import { Command } from 'commander';
import { Fault } from '#server/platform/fault.ts';
import { description, version } from '../../package.json';

// A command file imports its work inside its action, so that no command loads another's.
const commands = import.meta.glob<(program: Command) => void>('./commands/*.ts', {
  eager: true,
  import: 'addCommand',
});

const program = new Command('chouma').description(description).version(version);
program
  .option('--data-dir <folder>', 'where the site is kept (CHOUMA_DATA_DIR, default ./data)')
  .on('option:data-dir', (folder: string) => (process.env.CHOUMA_DATA_DIR = folder))
  .configureHelp({ showGlobalOptions: true });
for (const addCommand of Object.values(commands)) addCommand(program);

// A reader such as `head` may leave early, which must not end a command half-way.
for (const stream of [process.stdout, process.stderr])
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // `pipeline` also passes on the errors of its source, which its caller reports.
    if (error.syscall === 'write' && error.code !== 'EPIPE') throw error;
  });

program.parseAsync().catch((error) => {
  console.error(error instanceof Fault ? error.message : error);
  process.exit(1);
});
