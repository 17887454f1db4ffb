import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { text as hostText } from '#messages/host/console';
import { text } from '#messages/sport/host';
import { MAX_NAME_LENGTH } from '#rules/import/fixture.ts';
import { api } from '#web/lib/api.ts';
import { Panel } from '#web/ui/panel.tsx';
import { Checkbox } from '#web/ui/toggle.tsx';
import { FormField } from '#web/ui/verification/fields.tsx';
import { Form } from '#web/ui/verification/form.tsx';
import { ReasonField } from '../fields.tsx';
import { type Detail, showChanged } from './match-data.ts';

export function DetailsPanel({ match: { gameId }, details }: Detail): ReactNode {
  const form = useForm({ values: { ...details, reason: '' } });
  async function save(typed: Detail['details'] & { reason: string }): Promise<void> {
    await api('POST /host/api/v1/matches/setDetails', { ...typed, gameId });
    await showChanged(hostText.saved);
  }
  return (
    <Panel title={text.details.title}>
      <Form form={form} onSubmit={save} submit={text.details.save}>
        <p className="text-[13px] text-muted">{text.details.hint}</p>
        <div className="grid grid-cols-2 gap-4">
          {(['round', 'group'] as const).map((name) => (
            <FormField key={name} name={name} label={text.create[name]} maxLength={MAX_NAME_LENGTH} />
          ))}
        </div>
        <Checkbox label={text.create.neutral} {...form.register('neutral')} />
        {(form.formState.isDirty || form.formState.errors.reason) && <ReasonField />}
      </Form>
    </Panel>
  );
}
