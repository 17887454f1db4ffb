import { ArrowLeftRight } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { useForm } from 'react-hook-form';
import { text as hostText } from '#messages/host/console';
import { text as matchText } from '#messages/sport/host';
import { MAX_NAME_LENGTH } from '#rules/import/fixture.ts';
import { api } from '#web/lib/api.ts';
import { Button } from '#web/ui/button.tsx';
import { Panel } from '#web/ui/panel.tsx';
import { FormField } from '#web/ui/verification/fields.tsx';
import { Form } from '#web/ui/verification/form.tsx';
import { ReasonField } from '../fields.tsx';
import { type Detail, showChanged, useTeams } from './match-data.ts';

const text = matchText.teams;

export function TeamsPanel({ match, slots, isPicked }: Detail): ReactNode {
  const listId = useId();
  const teams = useTeams(match.leagueId);
  const current = {
    home: match.homeId === null ? (slots.home ?? '') : match.team_h,
    away: match.awayId === null ? (slots.away ?? '') : match.team_c,
  };
  const form = useForm({ values: { ...current, reason: '' } });

  async function send(typed: { home: string; away: string; reason: string }): Promise<void> {
    // A listed team goes by its id, since its name in this language may not be one that files use.
    const sideOf = (side: 'home' | 'away') =>
      typed[side] === current[side]
        ? undefined
        : (teams.find(({ name }) => name === typed[side].trim())?.teamId ?? typed[side]);
    await api('POST /host/api/v1/matches/setTeams', {
      gameId: match.gameId,
      home: sideOf('home'),
      away: sideOf('away'),
      reason: typed.reason.trim() || undefined,
    });
    await showChanged(hostText.saved);
  }
  function swap(): void {
    const { home, away } = form.getValues();
    form.setValue('home', away, { shouldDirty: true });
    form.setValue('away', home, { shouldDirty: true });
  }

  const swapButton = (
    <Button size="sm" variant="ghost" onClick={swap}>
      <ArrowLeftRight />
      {text.swap}
    </Button>
  );
  return (
    <Panel title={text.title} actions={swapButton}>
      <Form form={form} onSubmit={send} submit={text.save}>
        <p className="text-[13px] text-muted">{text.hint}</p>
        <div className="grid grid-cols-2 gap-4">
          {(['home', 'away'] as const).map((side) => (
            <FormField
              key={side}
              name={side}
              label={matchText.create[side]}
              hint={slots[side] && slots[side] !== 'TBD' ? text.slot({ slot: slots[side] }) : undefined}
              list={listId}
              autoComplete="off"
              maxLength={MAX_NAME_LENGTH}
              rules={{ required: matchText.required }}
            />
          ))}
        </div>
        <datalist id={listId}>
          {teams.map(({ teamId, name }) => (
            <option key={teamId} value={name} />
          ))}
        </datalist>
        {((isPicked && form.formState.isDirty) || form.formState.errors.reason) && <ReasonField required={false} />}
      </Form>
    </Panel>
  );
}
