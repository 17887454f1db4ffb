import type { ReactNode } from 'react';
import type { MyLeague } from '#contract/league/fields.ts';
import { text as page } from '#messages/league/page';
import { text } from '#messages/league/sheet';
import { useRead } from '#web/lib/queries.ts';
import { CopyBox } from '#web/ui/copy-box.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { EmptyState, QueryState } from '#web/ui/states.tsx';
import { fullUrl, leaguePath } from '../calls.ts';
import { MemberName } from '../faces.tsx';
import { showWhen } from '../parts.tsx';

export default function MissingDialog({ league, onClose }: { league: MyLeague; onClose: () => void }): ReactNode {
  const query = useRead('POST /game/api/v1/league/missing', { leagueId: league.leagueId }, { staleTime: 0 });
  return (
    <Dialog title={text.missing} onClose={onClose}>
      <QueryState query={query}>
        {({ round, members, total }) => {
          if (!round || total === 0) return <EmptyState title={text.nobodyMissing} />;
          const nudge = [
            text.nudge({ league: league.name, round: round.name, time: showWhen(round.closesAtMs) }),
            members.map(({ member }) => `@${member.name}`).join(' '),
            fullUrl(leaguePath(league, 'matches')),
          ];
          return (
            <div className="grid grid-cols-1 gap-3">
              <p className="text-muted">{text.missingCount({ round: round.name, count: total })}</p>
              <CopyBox label={text.nudgeLabel} lines={nudge} />
              <ul className="divide-y">
                {members.map(({ member, unpicked }) => (
                  <li key={member.id} className="flex items-center justify-between gap-2 py-2">
                    <MemberName face={member} size={24} />
                    <span className="shrink-0 text-muted text-xs">{page.toPick({ count: unpicked })}</span>
                  </li>
                ))}
              </ul>
            </div>
          );
        }}
      </QueryState>
    </Dialog>
  );
}
