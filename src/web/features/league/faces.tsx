import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { LeagueFace } from '#contract/league/fields.ts';
import { text } from '#messages/league/league';
import { member } from '#web/lib/pre-info.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { Badge } from '#web/ui/badge.tsx';

export const MEDALS = ['#f2c35b', '#cfd6e4', '#e3a574'];

export const isMe = ({ id }: LeagueFace): boolean => id === member?.userId;

export function MemberName({ face, size = 28 }: { face: LeagueFace; size?: number }): ReactNode {
  return (
    <span className="inline-flex min-w-0 max-w-full items-center gap-2 font-semibold">
      <Avatar face={face} size={size} />
      <bdi className="truncate">{face.name}</bdi>
      {isMe(face) && <Badge tone="brand">{text.me}</Badge>}
      {face.isHost && <Badge tone="gold">{text.host}</Badge>}
    </span>
  );
}

export function Rank({ rank, qualified }: { rank: number; qualified: boolean }): ReactNode {
  const medal = qualified ? MEDALS[rank - 1] : undefined;
  return (
    <span
      style={{ backgroundColor: medal }}
      className={clsx(
        'grid h-6 w-fit min-w-6 shrink-0 place-items-center rounded-full font-bold text-[13px]',
        medal && 'text-[#17130a]',
      )}
    >
      {rank}
    </span>
  );
}
