import { messages } from '#messages/sport/import-server';
import type { Text } from '#rules/core/language.ts';
import { paymentDetailsProblem } from '#rules/core/payment-details.ts';
import { type ImportOptions, MAX_NAME_LENGTH } from '#rules/import/fixture.ts';
import { tidyName } from '#rules/import/name-key.ts';
import { Problems } from '#rules/import/problems.ts';
import type { Platform } from '#server/platform/platform.ts';
import { logHostActions } from '#server/shared/host-log.ts';
import { applyPlan, Overtaken, type Progress } from './apply.ts';
import { type ImportJob, type Plan, planImport } from './plan.ts';
import { describeTally, type Tally, tallyOf } from './tally.ts';

const text = messages.log;

export interface CheckedImport {
  readonly job: ImportJob;
  readonly problems: Problems;
  readonly plan: Plan;
  readonly tally: Tally;
  /** Once it is stored. */
  readonly competitionIds?: readonly number[];
}

/** Says what importing these fixtures would do. `problems` holds any from reading them. */
export async function checkFixtures(
  platform: Pick<Platform, 'db' | 'clock'>,
  given: ImportJob,
  problems = new Problems(given.origin.isSubscription),
): Promise<CheckedImport> {
  // A job that is checked again has lost the problems of its reading.
  const job = problems.hasGaps ? { ...given, hasGaps: true } : given;
  const plan = await planImport(platform, job, problems);
  return { job, problems, plan, tally: tallyOf(plan.steps, plan.held.length, plan.removals.length) };
}

/** Reads a file and says what importing it would do, writing nothing. */
export async function checkFile(
  platform: Pick<Platform, 'db' | 'clock'>,
  bytes: Buffer,
  options: ImportOptions,
): Promise<CheckedImport> {
  const { readFixtures } = await import('./read-file.ts');
  const problems = new Problems();
  const { fixtures } = await readFixtures(bytes, options, problems);
  return checkFixtures(platform, { fixtures, options, origin: { source: 'imported', hostId: null } }, problems);
}

/** A file's or a site's name as the public log may show it. */
export function publicName(name: string): Text | string {
  const tidy = tidyName(name);
  return paymentDetailsProblem(tidy.replace(/_|\.\w+$/g, ' ')) || paymentDetailsProblem(tidy)
    ? text.nameWithheld
    : tidy.slice(0, MAX_NAME_LENGTH);
}

/** Stores a checked import, unless it has errors, and logs it under `title`. The settler then pays for its results. */
export async function runImport(
  platform: Platform,
  checked: CheckedImport,
  title: Text,
  progress: Progress = () => {},
): Promise<CheckedImport> {
  const { job, plan, problems, tally } = checked;
  if (problems.errorCount > 0) return checked;
  let competitionIds: number[];
  try {
    competitionIds = await applyPlan(platform, plan, job, progress);
  } catch (error) {
    if (!(error instanceof Overtaken)) throw error;
    return runImport(platform, await checkFixtures(platform, job), title, progress);
  }
  if (tally.unchanged + tally.held < tally.matches || tally.removed > 0) {
    const summary = text.summary({ title, tally: describeTally(tally) });
    const action = { hostId: job.origin.hostId, action: 'fixtures.import', summary, isPublic: true };
    await platform.db.transaction((trx) => logHostActions(trx, [action], platform.clock.now()));
  }
  return { ...checked, competitionIds };
}
