import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { text as common } from '#messages/league/league';
import { text } from '#messages/league/pitch';
import { text as terms } from '#messages/league/terms';
import { leagueModes } from '#rules/league/terms.ts';
import { requireLogin } from '#web/lib/auth.ts';
import { member, site } from '#web/lib/pre-info.ts';
import { useRead } from '#web/lib/queries.ts';
import { Button } from '#web/ui/button.tsx';
import { Chip } from '#web/ui/chip.tsx';
import { Hero } from '#web/ui/hero.tsx';
import { Panel } from '#web/ui/panel.tsx';
import { NEW_LEAGUE, OVERVIEW } from './calls.ts';
import { CodeForm } from './code-form.tsx';
import { LeagueCards } from './league-cards.tsx';
import { looks } from './looks.ts';

export default function AgentPage(): ReactNode {
  const navigate = useNavigate();
  const leagues = useRead(OVERVIEW, {}, { enabled: member !== null }).data?.leagues ?? [];
  return (
    <div className="grid grid-cols-1 gap-4">
      <Hero title={text.headline} description={text.pitch} art="trophy">
        <div className="grid gap-3 sm:grid-cols-[auto_minmax(0,1fr)] sm:gap-5">
          {!site.switches.hideAgent && (
            <Button className="px-8" onClick={() => requireLogin(NEW_LEAGUE) && navigate(NEW_LEAGUE)}>
              {common.start}
            </Button>
          )}
          <CodeForm />
        </div>
      </Hero>

      {leagues.length > 0 && <LeagueCards leagues={leagues} />}

      <div className="grid grid-cols-1 gap-3 sm:grid-cols-2 xl:grid-cols-4">
        {leagueModes.map((mode) => {
          const { Icon } = looks[mode];
          return (
            <section key={mode} className="card flex gap-4 p-4">
              <Icon className="size-12 shrink-0 rounded-xl bg-gold-soft p-2.5 text-gold" />
              <div>
                <h2 className="font-bold text-base">{common.modes[mode]}</h2>
                <p className="text-muted">{terms.modeNotes[mode]}</p>
              </div>
            </section>
          );
        })}
      </div>

      <Panel title={text.how}>
        <ol className="grid gap-5 md:grid-cols-3">
          {text.steps.map(([title, note], index) => (
            <li key={title} className="flex gap-3">
              <Chip label={String(index + 1)} className="size-11 shrink-0" />
              <div>
                <h3 className="font-bold">{title}</h3>
                <p className="text-muted">{note}</p>
              </div>
            </li>
          ))}
        </ol>
      </Panel>
    </div>
  );
}
