import { clsx } from 'clsx';
import { Crown, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LeagueStanding, MyLeague } from '#contract/league/fields.ts';
import { text as common } from '#messages/league/league';
import { text } from '#messages/league/table';
import { text as titles } from '#messages/league/titles';
import { site } from '#web/lib/pre-info.ts';
import { useRead } from '#web/lib/queries.ts';
import { glowOf } from '#web/ui/art.tsx';
import { Avatar } from '#web/ui/avatar.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { leaguePath, TABLE } from '../calls.ts';
import { MEDALS } from '../faces.tsx';
import { Score } from '../parts.tsx';

const STEP_HEIGHTS = ['h-24', 'h-16', 'h-11'];
/** The winner stands in the middle. */
const STEP_ORDERS = ['order-2', 'order-1', 'order-3'];

function Step({ league, row, index }: { league: MyLeague; row: LeagueStanding; index: number }): ReactNode {
  const medal = MEDALS[row.rank - 1];
  return (
    <li
      className={clsx('grid w-1/3 max-w-36 grid-cols-1 justify-items-center gap-0.5 text-center', STEP_ORDERS[index])}
    >
      {row.rank === 1 && <Crown className="size-7 fill-current text-gold" />}
      <span style={{ borderColor: medal }} className="flex rounded-full border-[3px]">
        <Avatar face={row.member} size={row.rank === 1 ? 64 : 48} />
      </span>
      <bdi className="max-w-full truncate font-bold">{row.member.name}</bdi>
      <span className="text-muted text-xs">
        <Score league={league} score={row.score} />
        {row.member.isHost && ` · ${common.host}`}
        {row.removed && ` · ${common.removed}`}
      </span>
      <b
        style={{ backgroundColor: medal }}
        className={clsx(
          'mt-1 grid w-full place-items-center rounded-t-xl bg-linear-to-b from-white/30 font-black text-3xl text-[#17130a]',
          STEP_HEIGHTS[row.rank - 1],
        )}
      >
        {row.rank}
      </b>
    </li>
  );
}

export function Podium({ league }: { league: MyLeague }): ReactNode {
  const rows =
    useRead(TABLE, { leagueId: league.leagueId, pageSize: 3 }).data?.rows.filter(({ played }) => played > 0) ?? [];
  const { nextId, isOwner, closed } = league;
  return (
    <section aria-label={text.podium} style={glowOf('trophy')} className="night stage overflow-clip rounded-card">
      <h2 className="pt-4 text-center font-extrabold text-lg">{text.seasonOver}</h2>
      <ol className="mt-2 flex items-end justify-center gap-1.5 px-4">
        {rows.map((row, index) => (
          <Step key={row.member.id} league={league} row={row} index={index} />
        ))}
      </ol>
      <div className="flex flex-wrap items-center justify-center gap-x-4 gap-y-2 bg-black/30 px-4 py-3">
        <p className="text-muted text-xs">{closed ? rows.length > 1 && text.badgeNote : text.provisional}</p>
        {nextId !== null && <ButtonLink to={leaguePath({ leagueId: nextId })}>{text.nextSeason}</ButtonLink>}
        {nextId === null && isOwner && !site.switches.hideAgent && (
          <ButtonLink to={`${leaguePath(league)}/again`}>
            <RotateCw />
            {titles.playAgain}
          </ButtonLink>
        )}
      </div>
    </section>
  );
}
