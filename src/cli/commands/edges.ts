import type { Command } from 'commander';

export function addCommand(program: Command): void {
  program
    .command('edges')
    .description("compute each bet's house edge from the games' own code; the simulations take some seconds")
    .argument('[games...]', 'game codes, such as baccarat; all by default')
    .option('--json', 'print {game: {bet: percent}}; a simulated bet also has "<bet>Margin", half its 95% interval')
    .action(async (gameCodes: string[], { json }: { json?: boolean }) => {
      const { printEdges } = await import('../casino/print-edges.ts');
      printEdges(gameCodes, json === true);
    });
}
