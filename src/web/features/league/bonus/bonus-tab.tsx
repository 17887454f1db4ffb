import { Plus } from 'lucide-react';
import { type ReactNode, Suspense, useState } from 'react';
import type { Question } from '#contract/league/questions.ts';
import type { LeagueStatus } from '#contract/league/standings.ts';
import { text } from '#messages/league/questions';
import { MINUTE_MS } from '#rules/core/duration.ts';
import { useRead } from '#web/lib/queries.ts';
import { Button } from '#web/ui/button.tsx';
import { lazyPart } from '#web/ui/lazy-part.tsx';
import { Panel } from '#web/ui/panel.tsx';
import { EmptyState, QueryState } from '#web/ui/states.tsx';
import { QUESTIONS } from '../calls.ts';
import { QuestionCard } from './question-card.tsx';

const AskDialog = lazyPart(() => import('./ask-dialog.tsx'), { floating: true });

export default function BonusTab({ league }: { league: LeagueStatus }): ReactNode {
  const [asking, setAsking] = useState(false);
  const query = useRead(QUESTIONS, { leagueId: league.leagueId }, { refetchInterval: MINUTE_MS });
  const isToMark = ({ kind, open, marked }: Question): boolean => league.isOwner && kind === 'own' && !open && !marked;
  const empty = (
    <Panel>
      <EmptyState title={text.none} hint={text.noneHint} />
    </Panel>
  );
  return (
    <>
      <div className="flex items-center justify-between gap-3">
        <p className="text-muted text-xs">{text.note}</p>
        {league.isOwner && league.phase !== 'ended' && (
          <Button size="sm" variant="soft" onClick={() => setAsking(true)}>
            <Plus />
            {text.add}
          </Button>
        )}
      </div>
      <QueryState query={query} isEmpty={({ questions }) => questions.length === 0} empty={empty}>
        {({ questions }) => (
          <ul className="grid grid-cols-1 gap-2 md:grid-cols-2 xl:grid-cols-3">
            {questions
              // The owner's questions come before the long run of groups.
              .toSorted(
                (a, b) =>
                  Number(isToMark(b)) - Number(isToMark(a)) ||
                  Number(b.open) - Number(a.open) ||
                  Number(a.kind === 'groupWinner') - Number(b.kind === 'groupWinner'),
              )
              .map((question) => (
                <QuestionCard key={question.questionId} league={league} question={question} />
              ))}
          </ul>
        )}
      </QueryState>
      <Suspense>{asking && <AskDialog league={league} onClose={() => setAsking(false)} />}</Suspense>
    </>
  );
}
