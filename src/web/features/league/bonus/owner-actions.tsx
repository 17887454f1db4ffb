import { type ReactNode, useState } from 'react';
import type { MyLeague } from '#contract/league/fields.ts';
import type { Question } from '#contract/league/questions.ts';
import { text } from '#messages/league/questions';
import { showTips } from '#web/lib/dialogs.ts';
import { useWrite } from '#web/lib/writes.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Checkbox } from '#web/ui/toggle.tsx';
import { QUESTIONS, STATUS, TABLE } from '../calls.ts';

/** The owner withdraws a question of their own while it is open, and marks it afterwards. */
export function OwnerActions({ league: { leagueId }, question }: { league: MyLeague; question: Question }): ReactNode {
  const { questionId, options } = question;
  const [ticked, setTicked] = useState<number[]>();
  const refreshes = [QUESTIONS, STATUS, TABLE] as const;
  const remove = useWrite('POST /game/api/v1/league/removeQuestion', { refreshes });
  const mark = useWrite('POST /game/api/v1/league/markQuestion', { refreshes, onSuccess: () => setTicked(undefined) });
  if (question.open) {
    const onSure = (): void => remove.mutate({ leagueId, questionId });
    return (
      <Button
        size="sm"
        variant="ghost"
        className="justify-self-start"
        onClick={() => showTips({ msg: text.removeQuestion, isShowCancel: true, onSure })}
      >
        {text.remove}
      </Button>
    );
  }
  return (
    <>
      <Button
        variant={question.marked ? 'secondary' : 'primary'}
        onClick={() => setTicked(options.flatMap(({ choice, right }) => (right ? choice : [])))}
      >
        {question.marked ? text.markAgain : text.mark}
      </Button>
      {ticked && (
        <Dialog
          title={question.title}
          onClose={() => setTicked(undefined)}
          footer={
            <Button busy={mark.isPending} onClick={() => mark.mutate({ leagueId, questionId, choices: ticked })}>
              {text.mark}
            </Button>
          }
        >
          <div className="grid gap-2">
            <p className="mb-1 text-muted">{text.markNote}</p>
            {options.map(({ choice, name }) => (
              <Checkbox
                key={choice}
                label={name}
                className="rounded-lg bg-sunken *:w-full *:p-3"
                checked={ticked.includes(choice)}
                onChange={({ target }) =>
                  setTicked(target.checked ? [...ticked, choice] : ticked.filter((each) => each !== choice))
                }
              />
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
