import { SECOND_MS } from '#rules/core/duration.ts';
import type { Problems } from '#rules/import/problems.ts';
import type { Progress } from '#server/modules/sport/import/apply.ts';
import type { Plan } from '#server/modules/sport/import/plan.ts';
import type { Tally } from '#server/modules/sport/import/tally.ts';

const LONG_FILE_MATCHES = 5000;

/** To standard error, leaving out those that were printed `earlier`. */
export function printProblems(file: string, { listed, errorCount, warningCount }: Problems, earlier?: Problems): void {
  const printed = new Set(earlier?.listed.map(({ text }) => text.en));
  for (const { isError, text } of listed)
    if (!printed.has(text.en)) console.error(`${file}: ${isError ? 'error' : 'warning'}: ${text.en}`);
  const unlisted = errorCount + warningCount - listed.length;
  if (unlisted > 0)
    console.error(`${file}: and ${unlisted} more (${errorCount} errors and ${warningCount} warnings in all)`);
}

export function printTally(file: string, { matches, unchanged, ...changes }: Tally, isDryRun = false): void {
  const { added, rescheduled, results, corrected, repriced, sides, details, held, removed } = changes;
  const counts = Object.entries({
    added,
    rescheduled,
    'with a new result': results,
    corrected,
    repriced,
    'with new sides': sides,
    'with new details': details,
    unchanged,
    'held for the host': held,
  });
  const parts = counts.filter(([, count]) => count > 0).map(([what, count]) => `${count} ${what}`);
  const dropped = removed > 0 ? `; ${removed} no longer listed and removed` : '';
  console.log(
    `${file}: ${matches} ${matches === 1 ? 'match' : 'matches'}: ${parts.join(', ')}${dropped}${isDryRun ? ' (dry run: nothing was written)' : ''}`,
  );
}

export function printMatches({ steps }: Plan): void {
  const lines = steps.map(({ entry: { fixture, kickoffMs, status } }) =>
    JSON.stringify({
      home: fixture.home,
      away: fixture.away,
      kickoff: new Date(kickoffMs).toISOString(),
      status,
      score: (status === 'finished' && fixture.result.score) || null,
    }),
  );
  console.log(lines.join('\n'));
}

/** For a long file: a line at the start, one a second, and one at the end. */
export function progressPrinter(file: string): Progress {
  let printedMs = Number.NEGATIVE_INFINITY;
  return (done, total) => {
    if (total < LONG_FILE_MATCHES || (done < total && performance.now() - printedMs < SECOND_MS)) return;
    printedMs = performance.now();
    console.error(`${file}: stored ${done} of ${total} matches (${Math.floor((100 * done) / total)}%)`);
  };
}
