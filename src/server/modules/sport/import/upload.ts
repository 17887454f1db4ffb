import { Code } from '#contract/core/codes.ts';
import {
  type ChangeKind,
  changeKinds,
  type ImportReport,
  type UploadOptions,
  type UploadProgress,
} from '#contract/sport/import.ts';
import { messages } from '#messages/sport/import-server';
import { unique } from '#rules/core/collections.ts';
import type { Language } from '#rules/core/language.ts';
import { type ColumnReading, MAX_FILE_BYTES } from '#rules/import/fixture.ts';
import { readMapping } from '#rules/import/header.ts';
import { readAlias } from '#rules/import/labels.ts';
import type { Meeting } from '#rules/import/meeting.ts';
import type { Named } from '#rules/import/naming.ts';
import { Problems, Unreadable } from '#rules/import/problems.ts';
import type { MemberContext } from '#server/platform/http/context.ts';
import { receiveFile } from '#server/platform/http/upload.ts';
import type { Platform } from '#server/platform/platform.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { type CheckedImport, checkFixtures, publicName, runImport } from './importer.ts';
import type { Removal } from './lists.ts';
import type { Step } from './plan.ts';

const MAX_CHANGES_SHOWN = 100;
const MAX_WAITING = 5;

function readList<T>(field: string, list: string, separator: string, read: (item: string) => T): T[] {
  try {
    return list
      .split(separator)
      .filter((item) => item.trim())
      .map(read);
  } catch (error) {
    throw error instanceof Unreadable ? new Refusal(Code.invalidParameter, error.cause, { field }) : error;
  }
}

type Change = ImportReport['changes'][number];

const viewMeeting = (
  competition: Named,
  { home, away, status, kickoffMs, isTimed, day }: Meeting,
  language: Language,
) => ({
  league: competition.name[language],
  home: home.name[language],
  away: away.name[language],
  kickoffMs,
  dateOnly: isTimed ? null : day,
  status,
});

function viewStep({ entry, stored, change, kinds }: Step, language: Language): Change {
  const { kickoffMs, isTimed, day } = stored && change.kickoffMs === undefined ? stored : entry;
  return {
    ...viewMeeting(entry.competition, { ...entry, kickoffMs, isTimed, day }, language),
    kinds: [...kinds],
    score: entry.fixture.result.score?.join('-') ?? null,
  };
}

const viewRemoval = ({ competition, stored }: Removal, language: Language): Change => ({
  ...viewMeeting(competition, stored, language),
  kinds: ['removed'],
  score: null,
});

function viewReport(
  { tally, plan, problems }: CheckedImport,
  columns: readonly ColumnReading[],
  language: Language,
): ImportReport {
  const ofKind = (kind: ChangeKind): readonly (Step | Removal)[] =>
    kind === 'removed' ? plan.removals : plan.steps.filter(({ kinds }) => kinds.includes(kind));
  return {
    tally,
    errorCount: problems.errorCount,
    warningCount: problems.warningCount,
    problems: problems.listed.map(({ isError, text }) => ({ isError, message: text[language] })),
    columns: [...columns],
    timeZones: unique(plan.steps.map(({ entry }) => entry.timeZone)),
    changes: unique(changeKinds.flatMap((kind) => ofKind(kind).slice(0, MAX_CHANGES_SHOWN)))
      .slice(0, MAX_CHANGES_SHOWN)
      .map((change) => ('entry' in change ? viewStep(change, language) : viewRemoval(change, language))),
  };
}

/** Takes hosts' files one at a time, since two of the longest would not fit in memory together. */
export class Uploads {
  readonly #progress = new Map<number, () => UploadProgress>();
  #last: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  constructor(private readonly platform: Platform) {}

  progressOf(hostId: number): UploadProgress | null {
    return this.#progress.get(hostId)?.() ?? null;
  }

  async take(context: MemberContext<UploadOptions>, purpose: 'preview' | 'import'): Promise<ImportReport> {
    if (this.#waiting >= MAX_WAITING) throw new Refusal(Code.systemBusy, messages.upload.busy);
    this.#waiting++;
    const turn = this.#last
      .then(() => this.#process(context, purpose))
      .finally(() => {
        this.#waiting--;
        this.#progress.delete(context.member.id);
      });
    this.#last = turn.catch(() => {});
    return turn;
  }

  async #process(
    { request, input, member, language }: MemberContext<UploadOptions>,
    purpose: 'preview' | 'import',
  ): Promise<ImportReport> {
    const aliases = readList('aliases', input.aliases, '\n', readAlias);
    const mapping = Object.fromEntries(readList('columns', input.columns, ',', readMapping));
    // Its sender gave up while it waited, so the file would never end.
    if (request.raw.destroyed) throw new Refusal(Code.uploadFailed);
    const { socket } = request.raw;
    const [before, total] = [socket.bytesRead, Number(request.headers['content-length'] ?? 0)];
    this.#progress.set(member.id, () => ({
      stage: 'sending',
      done: Math.min(total, socket.bytesRead - before),
      total,
    }));
    const { readSaved, withTemporaryFile } = await import('./read-apart.ts');
    const [options, problems] = [{ ...input, aliases, columns: mapping }, new Problems()];
    const { name, fixtures, columns } = await withTemporaryFile(async (path) => {
      const name = await receiveFile(request, MAX_FILE_BYTES, path);
      this.#progress.set(member.id, () => ({ stage: 'reading', done: 0, total: 0 }));
      return { name, ...(await readSaved(path, options, problems)) };
    });
    const origin = { source: 'imported', hostId: member.id } as const;
    const checked = await checkFixtures(this.platform, { fixtures, options, origin }, problems);
    if (purpose === 'preview') return viewReport(checked, columns, language);

    const stored = await runImport(
      this.platform,
      checked,
      messages.log.uploaded({ file: publicName(name) }),
      (done, all) => this.#progress.set(member.id, () => ({ stage: 'storing', done, total: all })),
    );
    const report = viewReport(stored, columns, language);
    const error = stored.problems.listed.find(({ isError }) => isError);
    if (error) throw new Refusal(Code.invalidParameter, error.text, report);
    return report;
  }
}
