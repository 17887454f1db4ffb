import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useLocation } from 'react-router';
import type { HostMatch } from '#contract/sport/host.ts';
import { text as hostText } from '#messages/host/console';
import { text } from '#messages/sport/host';
import { isOutright } from '#rules/sport/game-types.ts';
import { api } from '#web/lib/api.ts';
import { serverNow } from '#web/lib/pre-info.ts';
import { useRead } from '#web/lib/queries.ts';
import { matchPath, matchTitle } from '#web/lib/sport-links.ts';
import { fromTimeInput, toTimeInput } from '#web/lib/time-input.ts';
import { useWrite } from '#web/lib/writes.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { PageHeading, Panel } from '#web/ui/panel.tsx';
import { QueryState } from '#web/ui/states.tsx';
import { Checkbox, Switch } from '#web/ui/toggle.tsx';
import { Form } from '#web/ui/verification/form.tsx';
import { ReasonField } from '../fields.tsx';
import { LogEntries } from '../log-list.tsx';
import { DetailsPanel } from './details-panel.tsx';
import { DETAIL, type Detail, showChanged, showKickoff } from './match-data.ts';
import { BackLink, KickoffField, MatchBadges } from './match-parts.tsx';
import { PricesPanel } from './prices-panel.tsx';
import { RemovePanel } from './remove-panel.tsx';
import { ResultPanel } from './result-panel.tsx';
import { TeamsPanel } from './teams-panel.tsx';
import { VoidPanel } from './void-panel.tsx';

function BettingPanel({
  match: { gameId, gameType, kickoffMs, dateOnly, suspended },
  isOpen,
}: {
  match: HostMatch;
  isOpen: boolean;
}): ReactNode {
  const form = useForm({
    values: {
      kickoffMs: dateOnly ? `${dateOnly}T00:00` : toTimeInput(kickoffMs),
      untimed: dateOnly !== null,
      reason: '',
    },
  });
  const suspend = useWrite('POST /host/api/v1/matches/suspend', { onSuccess: () => showChanged(hostText.saved) });
  async function reschedule({
    untimed,
    ...typed
  }: {
    kickoffMs: string;
    untimed: boolean;
    reason: string;
  }): Promise<void> {
    await api('POST /host/api/v1/matches/reschedule', {
      ...typed,
      gameId,
      kickoffMs: fromTimeInput(typed.kickoffMs),
      timeKnown: !untimed,
    });
    await showChanged(hostText.saved);
  }
  const board = (
    <ButtonLink to={matchPath(gameId)} size="sm" variant="ghost">
      {text.betting.onBoard}
    </ButtonLink>
  );
  return (
    <Panel title={text.betting.title} actions={board}>
      {isOpen && (
        <Switch
          label={text.betting.suspend}
          hint={text.betting.suspendHint}
          checked={suspended}
          onChange={() => suspend.mutate({ gameId, suspended: !suspended })}
          className="mb-4 border-b pb-4"
        />
      )}
      <Form form={form} onSubmit={reschedule} submit={text.betting.reschedule}>
        <KickoffField
          label={isOutright(gameType) ? text.create.closes : text.create.kickoff}
          hint={text.betting.rescheduleHint}
        />
        {!isOutright(gameType) && <Checkbox label={text.create.untimed} {...form.register('untimed')} />}
        <ReasonField />
      </Form>
    </Panel>
  );
}

function Panels({ detail }: { detail: Detail }): ReactNode {
  const { match } = detail;
  const isOpen = match.result.status === 'scheduled' && match.kickoffMs > serverNow();
  return (
    <>
      <PageHeading
        title={<span className="wrap-anywhere">{matchTitle(match)}</span>}
        description={`${showKickoff(match)} · ${match.league} ${match.round}`}
        actions={<MatchBadges match={match} />}
      />
      <Notice tone="warning" className="mb-4">
        {match.hasEarlyResult && text.earlyResultHint}
      </Notice>
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[3fr_2fr]">
        <div className="grid min-w-0 grid-cols-1 gap-4">
          {match.undecided && <TeamsPanel {...detail} />}
          {isOpen && !match.undecided && <PricesPanel key={match.team_h} {...detail} />}
          {!match.undecided && <ResultPanel key={JSON.stringify(match.result)} match={match} />}
          {!isOutright(match.gameType) && <DetailsPanel {...detail} />}
          <Panel flush title={text.history}>
            <LogEntries call="POST /host/api/v1/log/list" gameId={match.gameId} />
          </Panel>
        </div>
        <div className="grid min-w-0 grid-cols-1 gap-4">
          <BettingPanel match={match} isOpen={isOpen} />
          {!match.undecided && !isOutright(match.gameType) && <TeamsPanel {...detail} />}
          {!match.undecided && <VoidPanel {...detail} />}
          <RemovePanel {...detail} />
        </div>
      </div>
    </>
  );
}

export function MatchEditor({ gameId }: { gameId: number }): ReactNode {
  const query = useRead(DETAIL, { gameId }, { gcTime: 0 });
  return (
    <>
      <BackLink to={`/host/matches${useLocation().state?.list ?? ''}`}>{text.back}</BackLink>
      <QueryState query={query}>{(detail) => <Panels detail={detail} />}</QueryState>
    </>
  );
}
