import { type ReactNode, useState } from 'react';
import { text as sportText } from '#messages/sport/board';
import { text } from '#messages/sport/match';
import { useRead } from '#web/lib/queries.ts';
import { Select } from '#web/ui/field.tsx';
import { Panel } from '#web/ui/panel.tsx';
import { EmptyState, QueryState } from '#web/ui/states.tsx';
import { COMPETITIONS } from '../calls.ts';
import { Season } from '../tournament/season.tsx';
import { useView } from '../view.ts';

const noTables = <EmptyState title={text.noTables} hint={text.noTablesHint} />;

function SeasonTables({ competitionId, season }: { competitionId: number; season: string }): ReactNode {
  return (
    <QueryState
      query={useRead('GET /game/api/v1/sport/season', { competitionId, season })}
      isEmpty={({ league, groups, rounds }) => league.length + groups.length + rounds.length === 0}
      empty={noTables}
    >
      {(view) => <Season key={`${competitionId} ${season}`} name={`${competitionId} ${season}`} season={view} />}
    </QueryState>
  );
}

export default function TablesPage(): ReactNode {
  const { view, go } = useView();
  const [chosenSeason, setSeason] = useState('');
  const query = useRead(COMPETITIONS, {});
  const real = query.data?.competitions.filter(({ seasons }) => seasons.length > 0) ?? [];
  const shown = real.find(({ leagueId }) => leagueId === view.competitionId) ?? real[0];
  const season = shown?.seasons.find((each) => each === chosenSeason) ?? shown?.seasons[0] ?? '';
  const filters = shown && (
    <>
      <Select
        hideLabel
        label={text.competition}
        value={shown.leagueId}
        onChange={({ target }) => go({ competitionId: Number(target.value) })}
      >
        {real.map(({ leagueId, league }) => (
          <option key={leagueId} value={leagueId}>
            {league}
          </option>
        ))}
      </Select>
      <Select hideLabel label={text.season} value={season} onChange={({ target }) => setSeason(target.value)}>
        {shown.seasons.map((each) => (
          <option key={each}>{each}</option>
        ))}
      </Select>
    </>
  );
  return (
    <Panel flush title={sportText.pages.tables} actions={filters}>
      <QueryState query={query}>
        {() => (shown ? <SeasonTables competitionId={shown.leagueId} season={season} /> : noTables)}
      </QueryState>
    </Panel>
  );
}
