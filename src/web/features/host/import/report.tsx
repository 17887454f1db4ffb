import type { ReactNode } from 'react';
import type { ImportReport } from '#contract/sport/import.ts';
import { text } from '#messages/sport/import';
import { statusNames } from '#rules/import/status-names.ts';
import { localised } from '#web/lib/localised.ts';
import { noonOf, showDate, showMinute } from '#web/lib/time.ts';
import { Badge, type Tone } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Panel, Stat } from '#web/ui/panel.tsx';
import { type Column, Table } from '#web/ui/table.tsx';
import { choicesOf } from '#web/ui/tabs.tsx';

type Change = ImportReport['changes'][number];

const tones: Record<Change['kinds'][number], Tone> = {
  added: 'brand',
  rescheduled: 'gold',
  results: 'success',
  corrected: 'danger',
  removed: 'danger',
  repriced: 'gold',
  sides: 'gold',
  details: 'neutral',
};

const columns: Column<Change>[] = [
  {
    header: text.change,
    cell: ({ kinds }) => (
      <span className="flex flex-wrap gap-1">
        {kinds.map((kind) => (
          <Badge key={kind} tone={tones[kind]}>
            {text.kinds[kind]}
          </Badge>
        ))}
      </span>
    ),
  },
  {
    header: text.match,
    cell: ({ league, home, away, kickoffMs, dateOnly }) => (
      <>
        <p className="wrap-anywhere font-medium">{text.versus({ home, away })}</p>
        <p className="wrap-anywhere text-muted text-xs">
          {league} · {dateOnly ? text.timeUnknown({ date: showDate(noonOf(dateOnly)) }) : showMinute(kickoffMs)}
        </p>
      </>
    ),
  },
  {
    header: text.result,
    align: 'right',
    className: 'whitespace-nowrap',
    cell: ({ status, score }) => (status === 'finished' ? score : localised(statusNames[status])),
  },
];

function Problems({ report, areErrors }: { report: ImportReport; areErrors: boolean }): ReactNode {
  const count = areErrors ? report.errorCount : report.warningCount;
  const listed = report.problems.filter(({ isError }) => isError === areErrors);
  if (count === 0) return null;
  return (
    <Notice tone={areErrors ? 'danger' : 'warning'}>
      <p className="font-semibold">{(areErrors ? text.errors : text.warnings)({ count })}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard's focus */}
      <p tabIndex={0} className="wrap-anywhere max-h-48 overflow-y-auto whitespace-pre-line">
        {listed.map(({ message }) => message).join('\n')}
        {count > listed.length && '\n…'}
      </p>
    </Notice>
  );
}

/** A preview, which has `onConfirm`, or what an import did. */
export function Report({
  report,
  onConfirm,
}: {
  report: ImportReport;
  onConfirm: (() => void) | undefined;
}): ReactNode {
  const { tally, changes, errorCount } = report;
  if (errorCount > 0) return <Problems report={report} areErrors />;
  const confirm = onConfirm && <Button onClick={onConfirm}>{text.confirm}</Button>;
  return (
    <Panel flush title={onConfirm ? text.previewTitle : text.doneTitle} actions={confirm}>
      <div className="grid gap-4 p-4 sm:p-5">
        <div className="grid grid-cols-3 gap-4 sm:grid-cols-5">
          {choicesOf(text.kinds).map(({ value, label }) => (
            <Stat key={value} label={label} className={tally[value] === 0 ? 'text-muted' : undefined}>
              {tally[value]}
            </Stat>
          ))}
        </div>
        <Problems report={report} areErrors={false} />
        <Notice>{changes.length + tally.held === 0 && text.nothingNew}</Notice>
        {changes.length > 0 && (
          <p className="text-muted text-xs">{text.readIn({ zones: report.timeZones.join(', ') })}</p>
        )}
      </div>
      {changes.length > 0 && (
        <Table label={text.change} columns={columns} rows={changes} rowKey={(_, index) => index} />
      )}
      {tally.matches + tally.removed - tally.unchanged - tally.held > changes.length && (
        <p className="border-t p-4 text-center text-muted text-xs">{text.firstOnly({ count: changes.length })}</p>
      )}
    </Panel>
  );
}
