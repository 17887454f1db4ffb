import { type ReactNode, useState } from 'react';
import { text } from '#messages/sport/import';
import { useRead } from '#web/lib/queries.ts';
import { Panel } from '#web/ui/panel.tsx';
import { Progress } from '#web/ui/progress.tsx';
import { LoadingState } from '#web/ui/states.tsx';

const ASK_EVERY_MS = 700;

/** On a phone it starts below the fold. */
const reveal = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'center' });

export function UploadProgress(): ReactNode {
  const query = useRead('POST /host/api/v1/fixtures/progress', {}, { refetchInterval: ASK_EVERY_MS, gcTime: 0 });
  const { stage = 'reading', done = 0, total = 0 } = query.data?.progress ?? {};
  // A quick preview must not move the page from under the control that asked for it.
  const [startMs] = useState(Date.now);
  const isLong = query.dataUpdatedAt - startMs >= ASK_EVERY_MS;
  return (
    <Panel
      flush
      title={text.stages[stage]}
      actions={stage === 'storing' && <span className="text-muted text-xs">{text.stored({ done, total })}</span>}
    >
      {isLong && <div ref={reveal} />}
      {total > 0 ? <Progress label={text.stages[stage]} value={done} max={total} className="m-5" /> : <LoadingState />}
    </Panel>
  );
}
