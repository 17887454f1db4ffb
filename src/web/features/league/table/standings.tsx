import { Ellipsis, KeyRound, UserMinus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Face } from '#contract/core/face.ts';
import type { LeagueStanding, MyLeague } from '#contract/league/fields.ts';
import { text as common } from '#messages/league/league';
import { text as page } from '#messages/league/page';
import { text } from '#messages/league/table';
import { unitOf } from '#rules/league/unit.ts';
import { showTips } from '#web/lib/dialogs.ts';
import { usePages } from '#web/lib/pages.ts';
import { useWrite } from '#web/lib/writes.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Button, IconButton } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { LoadMore } from '#web/ui/load-more.tsx';
import { QueryState } from '#web/ui/states.tsx';
import { type Column, Table } from '#web/ui/table.tsx';
import { MEMBERSHIP, TABLE } from '../calls.ts';
import { isMe, MemberName, Rank } from '../faces.tsx';
import { Movement, Score } from '../parts.tsx';

function ManageButton({ league: { leagueId, phase }, member }: { league: MyLeague; member: Face }): ReactNode {
  const { id: memberId, name } = member;
  const [isOpen, setOpen] = useState(false);
  const refreshes = [TABLE, ...MEMBERSHIP] as const;
  const remove = useWrite('POST /game/api/v1/league/removeMember', { refreshes });
  const handOver = useWrite('POST /game/api/v1/league/handOver', { refreshes, done: text.handedOver({ name }) });
  function confirm(msg: string, write: typeof remove): void {
    setOpen(false);
    void showTips({ msg, isShowCancel: true, onSure: () => write.mutate({ leagueId, memberId }) });
  }
  return (
    <>
      <IconButton icon={Ellipsis} label={text.manage({ name })} onClick={() => setOpen(true)} className="-my-1" />
      {isOpen && (
        <Dialog size="sm" title={text.manage({ name })} onClose={() => setOpen(false)}>
          <div className="grid gap-2">
            <Button variant="secondary" onClick={() => confirm(text.handOverQuestion({ name }), handOver)}>
              <KeyRound />
              {text.handOver}
            </Button>
            {phase !== 'ended' && (
              <Button variant="danger" onClick={() => confirm(text.removeQuestion({ name }), remove)}>
                <UserMinus />
                {text.remove}
              </Button>
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}

function columnsFor(league: MyLeague, isSeason: boolean): Column<LeagueStanding>[] {
  const management: Column<LeagueStanding> = {
    header: text.actions,
    align: 'right',
    className: 'w-0 pl-0! max-sm:pr-2!',
    cell: ({ member, removed }) => !isMe(member) && !removed && <ManageButton league={league} member={member} />,
  };
  return [
    {
      header: text.rank,
      className: 'w-0 pr-0!',
      cell: (row) => (
        <span className="flex items-center gap-0.5">
          <Rank rank={row.rank} qualified={row.qualified} />
          <Movement places={row.movement} />
        </span>
      ),
    },
    {
      header: text.member,
      className: 'w-full max-w-0 max-sm:px-2!',
      cell: (row) => (
        <span className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <MemberName face={row.member} />
          {row.isOwner && !isMe(row.member) && <Badge>{common.owner}</Badge>}
          {row.removed && <Badge tone="danger">{common.removed}</Badge>}
          {isSeason && !row.qualified && league.minMatches > 1 && <Badge>{text.unqualified}</Badge>}
        </span>
      ),
    },
    { header: page.played, align: 'right', className: 'max-sm:hidden', cell: ({ played }) => played },
    { header: text.hits[league.mode], align: 'right', className: 'max-sm:hidden', cell: ({ hits }) => hits },
    {
      header: common.score[unitOf(league)],
      align: 'right',
      cell: ({ score }) => (
        <b>
          <Score league={league} score={score} />
        </b>
      ),
    },
    ...(league.isOwner && isSeason ? [management] : []),
  ];
}

/** The season's table, or one round's. The member's own line is added when it is further down. */
export function Standings({ league, round }: { league: MyLeague; round: string | undefined }): ReactNode {
  const { leagueId } = league;
  const pages = usePages(TABLE, { leagueId, round }, ({ next }) => (next === null ? null : { offset: next }));
  return (
    <>
      <QueryState query={pages} isEmpty={([first]) => first?.total === 0}>
        {(loaded) => {
          const rows = loaded.flatMap((each) => each.rows);
          const me = loaded[0]?.me;
          return (
            <Table
              label={page.tabs.table}
              columns={columnsFor(league, round === undefined)}
              rows={me && !rows.some(({ member }) => isMe(member)) ? [...rows, me] : rows}
              rowKey={({ member }) => member.id}
              rowClass={({ member }) => isMe(member) && 'bg-sunken/60'}
            />
          );
        }}
      </QueryState>
      <LoadMore query={pages} />
    </>
  );
}
