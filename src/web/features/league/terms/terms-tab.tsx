import { useMutation } from '@tanstack/react-query';
import { CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { Link, useNavigate } from 'react-router';
import type { MyLeague } from '#contract/league/fields.ts';
import { text as common } from '#messages/league/league';
import { text } from '#messages/league/settings';
import { read } from '#web/lib/api.ts';
import { showTips } from '#web/lib/dialogs.ts';
import { useMemberInfo } from '#web/lib/member.ts';
import { toastError } from '#web/lib/toast.ts';
import { useWrite } from '#web/lib/writes.ts';
import { Button, ButtonLink, buttonClass } from '#web/ui/button.tsx';
import { CopyBox } from '#web/ui/copy-box.tsx';
import { TextField } from '#web/ui/field.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Panel } from '#web/ui/panel.tsx';
import { choicesOf, Segmented } from '#web/ui/tabs.tsx';
import { GRID, leaguePath, MEMBERSHIP, TABLE } from '../calls.ts';
import { TermsList } from './terms-list.tsx';

function OwnName({ league: { leagueId, myName } }: { league: MyLeague }): ReactNode {
  const form = useForm({ values: { name: myName } });
  const rename = useWrite('POST /game/api/v1/league/rename', {
    refreshes: [...MEMBERSHIP, TABLE, GRID],
    done: text.saved,
    onError: (error) => form.setError('name', { message: error.message }),
  });
  return (
    <Panel title={text.myName}>
      <form
        noValidate
        onSubmit={form.handleSubmit(({ name }) => rename.mutate({ leagueId, name }))}
        className="flex items-start gap-2"
      >
        <TextField
          hideLabel
          label={text.myName}
          hint={text.myNameHint}
          autoComplete="off"
          error={form.formState.errors.name?.message}
          className="flex-1"
          {...form.register('name')}
        />
        <Button type="submit" variant="soft" busy={rename.isPending}>
          {text.save}
        </Button>
      </form>
    </Panel>
  );
}

function Reminders({ league: { leagueId, reminders } }: { league: MyLeague }): ReactNode {
  const save = useWrite('POST /game/api/v1/league/reminders', { refreshes: MEMBERSHIP, done: text.saved });
  const info = useMemberInfo().data;
  const value = save.isPending ? save.variables.reminders : reminders;
  return (
    <Panel title={text.reminders}>
      <Segmented
        block
        label={text.reminders}
        options={choicesOf(text.reminderChoices)}
        value={value}
        onChange={(chosen) => save.mutate({ leagueId, reminders: chosen })}
      />
      <p className="mt-2 text-muted text-xs">{text.remindersHint}</p>
      {value === 'mail' && info && !(info.sends.email && info.email) && (
        <Notice tone="warning" className="mt-2">
          {info.sends.email ? (
            <Link to="/mine/userinfo" className="link">
              {text.noAddress}
            </Link>
          ) : (
            text.noMail
          )}
        </Notice>
      )}
    </Panel>
  );
}

function Calendar({ leagueId }: { leagueId: number }): ReactNode {
  const feed = useMutation({
    mutationFn: () => read('POST /game/api/v1/league/calendar', { leagueId }),
    onError: toastError,
  });
  const revoke = useWrite('POST /game/api/v1/league/revokeCalendar', { done: text.revoked, onSuccess: feed.reset });
  const url = feed.data?.url;
  return (
    <Panel title={text.calendar}>
      <div className="grid grid-cols-1 gap-3">
        <p className="text-muted text-xs">{text.calendarHint}</p>
        {url ? (
          <>
            <a href={url.replace(/^https?/, 'webcal')} className={buttonClass()}>
              <CalendarPlus />
              {text.subscribe}
            </a>
            <CopyBox label={text.calendarLink} lines={[url]} />
            <Button variant="secondary" busy={revoke.isPending} onClick={() => revoke.mutate({ leagueId })}>
              {text.revoke}
            </Button>
          </>
        ) : (
          <Button variant="soft" busy={feed.isPending} onClick={() => feed.mutate()}>
            <CalendarPlus />
            {text.showCalendar}
          </Button>
        )}
      </div>
    </Panel>
  );
}

export default function TermsTab({ league }: { league: MyLeague }): ReactNode {
  const navigate = useNavigate();
  const leave = useWrite('POST /game/api/v1/league/leave', {
    refreshes: MEMBERSHIP,
    done: text.left,
    onSuccess: () => navigate('/leagues'),
  });
  const onSure = (): void => leave.mutate({ leagueId: league.leagueId });
  const edit = league.editable && (
    <ButtonLink size="sm" variant="soft" to={`${leaguePath(league)}/edit`}>
      {text.edit}
    </ButtonLink>
  );
  return (
    <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-[minmax(0,1fr)_24rem]">
      {/* First on a phone, where the terms fill a screen. */}
      <div className="grid grid-cols-1 gap-3 lg:col-start-2">
        <OwnName league={league} />
        {league.phase !== 'ended' && <Reminders league={league} />}
        <Calendar leagueId={league.leagueId} />
      </div>
      <div className="grid grid-cols-1 gap-3 lg:col-start-1 lg:row-start-1">
        <Panel title={text.terms({ mode: common.modes[league.mode] })} actions={edit}>
          <TermsList league={league} />
        </Panel>
        <Button
          variant="secondary"
          className="lg:justify-self-start"
          onClick={() => showTips({ msg: text.leaveQuestion, isShowCancel: true, onSure })}
        >
          {text.leave}
        </Button>
      </div>
    </div>
  );
}
