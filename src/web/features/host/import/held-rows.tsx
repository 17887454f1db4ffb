import type { ReactNode } from 'react';
import type { HeldRowView } from '#contract/sport/import.ts';
import { text } from '#messages/sport/import-held';
import { useRead } from '#web/lib/queries.ts';
import { showShortDateTime } from '#web/lib/time.ts';
import { useWrite } from '#web/lib/writes.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { Panel } from '#web/ui/panel.tsx';
import { HELD, MATCH_READS } from './calls.ts';

const describe = ({ home, away, kickoffMs, score }: HeldRowView['match']): string =>
  [text.versus({ home, away }), showShortDateTime(kickoffMs), score].filter(Boolean).join(' · ');

function labelOf(choice: HeldRowView['choices'][number]): string {
  if (choice.kind === 'sameTeam') return text.sameTeam({ alias: choice.alias, team: choice.team });
  return choice.kind === 'sameMatch' ? text.sameMatch({ match: describe(choice.match) }) : text.choices[choice.kind];
}

function HeldRow({ id, competition, match, question, choices, isDropped }: HeldRowView): ReactNode {
  const answer = useWrite('POST /host/api/v1/fixtures/answer', { refreshes: MATCH_READS, done: text.done });
  const options = [
    ...choices.map((choice, index) => [labelOf(choice), index] as const),
    [isDropped ? text.keep : text.dismiss, null] as const,
  ];
  return (
    <li className="wrap-anywhere px-4 py-3 sm:px-5">
      <p className="font-semibold">{describe(match)}</p>
      <p className="mt-0.5 text-[13px] text-muted">
        {competition} · {question}
      </p>
      <div className="mt-2.5 flex flex-wrap gap-2">
        {options.map(([label, choice]) => (
          <Button
            key={choice}
            size="sm"
            variant={choice === null ? 'ghost' : 'secondary'}
            className="h-auto! min-h-8 max-w-full shrink! whitespace-normal! py-1.5 text-left"
            disabled={answer.isPending}
            onClick={() => answer.mutate({ id, choice })}
          >
            {label}
          </Button>
        ))}
      </div>
    </li>
  );
}

/** Shows nothing while no row waits. */
export function HeldRows(): ReactNode {
  const rows = useRead(HELD, {}).data?.rows ?? [];
  if (rows.length === 0) return null;
  return (
    <Panel flush title={text.title} actions={<Badge tone="warning">{rows.length}</Badge>}>
      <p className="px-4 pt-3 text-[13px] text-muted sm:px-5">{text.hint}</p>
      <ul className="divide-y">
        {rows.map((row) => (
          <HeldRow key={row.id} {...row} />
        ))}
      </ul>
    </Panel>
  );
}
