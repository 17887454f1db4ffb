import { hostsOf } from '#rules/import/competitions.ts';
import type { Entry } from '#rules/import/entries.ts';
import type { MeetingSide } from '#rules/import/meeting.ts';
import type { MatchChange, NewMatch } from '../matches/change-plan.ts';
import type { SideChange, SideChanges } from '../matches/sides.ts';
import type { StoredMatch } from './stored.ts';

export type TeamIds = (key: string) => number;

/** At a tournament's finals only the hosts play at home. */
function neutralOf({ fixture, competition, season, home }: Entry): boolean | undefined {
  return (
    fixture.neutral ?? (competition.known?.isFinals ? !hostsOf(competition.key, season).includes(home.key) : undefined)
  );
}

/** An older copy of the list, from before the match was played. */
const isStale = ({ status }: Entry, stored: StoredMatch | undefined): boolean =>
  stored?.status === 'finished' && status !== 'finished' && status !== 'void';

/** What a row says of its match, but for its sides. What it leaves out stays as it is. */
export function changeOf(entry: Entry, stored: StoredMatch | undefined): MatchChange {
  const { fixture, kickoffMs, day, isTimed, group, matchNumber } = entry;
  const { result, prices, round } = fixture;
  if (isStale(entry, stored)) return {};
  const keepsKickoff = !isTimed && day === stored?.day;
  return {
    kickoffMs: keepsKickoff ? undefined : kickoffMs,
    dateOnly: isTimed ? null : day,
    round: round !== '' && entry.round !== stored?.round ? round : undefined,
    group: group || undefined,
    stage: entry.competition.isKnockout && group === '' ? 'knockout' : undefined,
    matchNumber,
    neutral: neutralOf(entry),
    result,
    prices: prices.length > 0 && result.status === 'scheduled' ? prices : undefined,
  };
}

/** A team that the stored match has under another name is the same team, and keeps its tickets. */
export function sidesOf(entry: Entry, stored: StoredMatch | undefined, idOf: TeamIds): SideChanges {
  if (!stored || isStale(entry, stored)) return {};
  const side = ({ key, slot }: MeetingSide): SideChange => {
    if (slot !== null) return { slot };
    return key === stored.home.key || key === stored.away.key ? { id: idOf(key), isSameTeam: true } : { id: idOf(key) };
  };
  return { home: side(entry.home), away: side(entry.away) };
}

export function newMatchOf(entry: Entry, change: MatchChange, competitionId: number, idOf: TeamIds): NewMatch {
  const { competition, season, fixture, kickoffMs, home, away } = entry;
  const { dateOnly, group, stage, matchNumber, neutral, result, prices } = change;
  return {
    dateOnly,
    group,
    stage,
    matchNumber,
    neutral,
    result,
    prices,
    competitionId,
    gameType: competition.gameType,
    season,
    round: fixture.round,
    kickoffMs,
    homeId: home.isDecided ? idOf(home.key) : null,
    awayId: away.isDecided ? idOf(away.key) : null,
    homeSlot: home.slot,
    awaySlot: away.slot,
  };
}
