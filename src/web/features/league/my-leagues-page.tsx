import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { text as common } from '#messages/league/league';
import { text } from '#messages/league/pitch';
import { text as titles } from '#messages/league/titles';
import { site } from '#web/lib/pre-info.ts';
import { useRead } from '#web/lib/queries.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { PageHeading, Panel } from '#web/ui/panel.tsx';
import { EmptyState, QueryState } from '#web/ui/states.tsx';
import { FORMER, invitationPath, NEW_LEAGUE, OVERVIEW } from './calls.ts';
import { CodeForm } from './code-form.tsx';
import { LeagueCards } from './league-cards.tsx';

function FormerLeagues(): ReactNode {
  const leagues = useRead(FORMER, {}).data?.leagues ?? [];
  if (leagues.length === 0) return null;
  return (
    <Panel flush title={text.former}>
      <ul className="divide-y">
        {leagues.map(({ leagueId, name, code }) => (
          <li key={leagueId} className="flex items-center justify-between gap-3 px-4 py-2.5 sm:px-5">
            <span className="truncate font-semibold">{name}</span>
            <ButtonLink size="sm" variant="soft" to={invitationPath(code)}>
              {text.rejoin}
            </ButtonLink>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export default function MyLeaguesPage(): ReactNode {
  const start = !site.switches.hideAgent && (
    <ButtonLink to={NEW_LEAGUE}>
      <Plus />
      {common.start}
    </ButtonLink>
  );
  const empty = (
    <Panel>
      <EmptyState title={text.noLeagues} hint={text.noLeaguesHint} />
    </Panel>
  );
  return (
    <>
      <PageHeading title={titles.myLeagues} actions={start} />
      <div className="grid grid-cols-1 gap-4">
        <QueryState
          query={useRead(OVERVIEW, {}, { staleTime: 0 })}
          isEmpty={({ leagues }) => leagues.length === 0}
          empty={empty}
        >
          {({ leagues }) => <LeagueCards leagues={leagues} />}
        </QueryState>
        <Panel title={common.haveCode}>
          <div className="max-w-md">
            <CodeForm />
          </div>
        </Panel>
        <FormerLeagues />
      </div>
    </>
  );
}
