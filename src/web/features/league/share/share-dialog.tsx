import { Download } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { LeagueStanding, MyLeague } from '#contract/league/fields.ts';
import type { Story } from '#contract/league/standings.ts';
import { text as ui } from '#messages/core/ui';
import { text as common } from '#messages/league/league';
import { text } from '#messages/league/share';
import { serverNow, site } from '#web/lib/pre-info.ts';
import { useRead } from '#web/lib/queries.ts';
import { showDate } from '#web/lib/time.ts';
import { buttonClass } from '#web/ui/button.tsx';
import { CopyBox } from '#web/ui/copy-box.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { QueryState } from '#web/ui/states.tsx';
import { STORY, TABLE } from '../calls.ts';
import { showTableScore } from '../parts.tsx';
import { drawPoster, type Poster, showMovement } from './poster.ts';
import { highlightsOf } from './story.tsx';

const ROWS = { season: 30, round: 5 };

interface PostProps {
  readonly league: MyLeague;
  readonly rows: readonly LeagueStanding[];
  readonly story?: Story | undefined;
}

const posterOf = ({ league, rows, story }: PostProps): Poster => ({
  title: league.name,
  subtitle: story?.name ?? `${league.closed ? text.finalTable : text.table} · ${showDate(serverNow())}`,
  highlights: story ? highlightsOf(league, story) : [],
  rows: rows.map(({ rank, member, score, movement, removed }) => ({
    rank,
    name: [member.name, member.isHost && common.host, removed && common.removed].filter(Boolean).join(' · '),
    score: showTableScore(league, score),
    movement,
  })),
  site: site.title,
  notice: ui.playMoney,
});

const linesOf = ({ title, subtitle, highlights, rows, notice }: Poster): string[] => [
  `${title} · ${subtitle}`,
  ...highlights.map(({ label, who, detail }) => text.line({ label, who, detail })),
  ...rows.map(({ rank, name, score, movement }) => `${rank}. ${name} ${score} ${showMovement(movement)}`.trim()),
  notice,
];

function Post({ league, rows, story }: PostProps): ReactNode {
  const poster = useMemo(() => posterOf({ league, rows, story }), [league, rows, story]);
  const picture = useMemo(() => drawPoster(poster), [poster]);
  return (
    <div className="grid grid-cols-1 gap-3">
      {/* A whole office's table is taller than a phone, and would push the button and the text out of sight. */}
      <img src={picture} alt={text.picture} className="max-h-[50dvh] w-full rounded-xl object-cover object-top" />
      <p className="text-center text-muted text-xs lg:hidden">{text.saveHint}</p>
      <a href={picture} download={`league-${league.leagueId}.png`} className={buttonClass({ block: true })}>
        <Download />
        {text.save}
      </a>
      <CopyBox label={text.words} lines={linesOf(poster)} />
    </div>
  );
}

interface ShareDialogProps {
  readonly league: MyLeague;
  /** Without one, it is the season's table. */
  readonly round: string | undefined;
  readonly onClose: () => void;
}

export default function ShareDialog({ league, round, onClose }: ShareDialogProps): ReactNode {
  const { leagueId } = league;
  const table = useRead(TABLE, { leagueId, round, pageSize: round ? ROWS.round : ROWS.season });
  const story = useRead(STORY, { leagueId, round: round ?? '' }, { enabled: round !== undefined });
  return (
    <Dialog title={text.title} onClose={onClose}>
      <QueryState query={table}>
        {({ rows }) =>
          round ? (
            <QueryState query={story}>{(told) => <Post league={league} rows={rows} story={told} />}</QueryState>
          ) : (
            <Post league={league} rows={rows} />
          )
        }
      </QueryState>
    </Dialog>
  );
}
