import { Crown, Flame, type LucideIcon, Share2, TrendingUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Face } from '#contract/core/face.ts';
import type { MyLeague } from '#contract/league/fields.ts';
import type { Story } from '#contract/league/standings.ts';
import { text } from '#messages/league/share';
import { text as table } from '#messages/league/table';
import { useRead } from '#web/lib/queries.ts';
import { glowOf } from '#web/ui/art.tsx';
import { IconButton } from '#web/ui/button.tsx';
import { STORY } from '../calls.ts';
import { showTableScore } from '../parts.tsx';

export interface Highlight {
  readonly Icon: LucideIcon;
  readonly label: string;
  readonly who: string;
  readonly detail: string;
}

function namesOf(faces: readonly Face[], count: number): string {
  const names = faces.map(({ name }) => name).join(' · ');
  return count > faces.length ? text.some({ names, count }) : names;
}

/** A round's story in words, for the page, the picture and the text alike. */
export function highlightsOf(
  league: MyLeague,
  { finished, winners, winnerCount, score, climb, boldest }: Story,
): Highlight[] {
  const highlights = [
    score !== null && {
      Icon: Crown,
      label: finished ? text.winner : text.leader,
      who: namesOf(winners.slice(0, 3), winnerCount),
      detail: showTableScore(league, score),
    },
    climb && {
      Icon: TrendingUp,
      label: text.climb,
      who: climb.member.name,
      detail: text.climbed({ count: climb.places, rank: climb.rank }),
    },
    boldest && {
      Icon: Flame,
      label: text.boldest,
      who: namesOf(boldest.members, boldest.memberCount),
      detail: `${boldest.match} ${boldest.chance === null ? boldest.pick : text.chance({ pick: boldest.pick, percent: Math.max(1, Math.round(boldest.chance * 100)) })}`,
    },
  ];
  return highlights.flatMap((highlight) => highlight || []);
}

export function StoryCard({
  league,
  round,
  onShare,
}: {
  league: MyLeague;
  round: string;
  onShare: () => void;
}): ReactNode {
  const story = useRead(STORY, { leagueId: league.leagueId, round }).data;
  if (!story) return null;
  return (
    <section style={glowOf('chips')} className="night stage grid grid-cols-1 gap-3 rounded-card p-4">
      <div className="-my-1 flex items-center justify-between gap-2">
        <h2 className="font-extrabold text-base">{story.shortName}</h2>
        <IconButton icon={Share2} label={table.share} onClick={onShare} className="text-ink!" />
      </div>
      {highlightsOf(league, story).map(({ Icon, label, who, detail }) => (
        <div key={label} className="flex gap-3">
          <Icon className="size-10 shrink-0 rounded-xl bg-white/10 p-2.5 text-gold" />
          <p className="min-w-0 text-muted text-xs">
            {label}
            <b className="block text-[15px] text-ink">{who}</b>
            {detail}
          </p>
        </div>
      ))}
    </section>
  );
}
