import type { Command } from 'commander';

const HELP = `
Each line of standard input is one ticket in JSON, and gets one line of output:
  {"oddsType":"H","stake":"100","legs":[{"odds":"0.95","market":"handicap","side":"home","line":"-0.75","score":[2,1]}]}
  {"risk":"100.00","return":"147.50","results":["LW"]}

oddsType  E, H, M or I
system    for a system parlay: "3x4", "4x11", or "2x1" for every double
a leg     odds, and either result (W, LW, P, LL, L, D) with an optional deadHeat {places, tied},
          or market (winner, handicap, total), side, line, score and an optional scoreAtBet

A line that cannot be read gets {"error": …} and a message on standard error, and the exit code is 1.`;

export function addCommand(program: Command): void {
  program
    .command('calc')
    .description('work out the risk and return of tickets, one a line on standard input')
    .addHelpText('after', HELP)
    .action(async () => {
      const { calculateStream } = await import('../calc/stream.ts');
      if (process.stdin.isTTY)
        console.error('Type one ticket a line, and Ctrl-D to end. `chouma calc --help` has an example.');
      const failures = await calculateStream(process.stdin, process.stdout, console.error);
      if (failures > 0) process.exitCode = 1;
    });
}
