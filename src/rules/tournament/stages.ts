import type { MatchResult, Score } from '#rules/sport/result.ts';
import type { Side } from '#rules/sport/sport.ts';

/** Only league matches count in a league table, and only a group's matches in its table. */
export type Stage = 'league' | 'group' | 'knockout';

export type Leg = 1 | 2;

const KNOCKOUT =
  /final|semi|quarter|round of|last \d|play-?offs?|play-?in|knock-?out|qualif|preliminary|(?:third|3rd)[- ]place|bronze|\bleg\b|^(?:[qs]f|r16|r32)\b|^1\/\d|[决決][赛賽]|[\d八四六二][强強]|淘汰|附加|季[后後军軍]|三.?四名|回合|platz|abstieg|^relegation, round/i;
const GROUP = /^(?:group|gruppe|grupo|groupe)[ _]([a-z]|\d{1,2})\b|^([a-z]|\d{1,2}) ?(?:小?[组組])?$/i;

/** `A` for `Group A`, `GROUP_A` or `A组`. Any other name is kept. */
export function groupCode(name: string): string | null {
  const label = name.normalize('NFKC').trim();
  const [, english, bare] = GROUP.exec(label) ?? [];
  return (english ?? bare)?.toUpperCase() ?? (label || null);
}

/** For a source that does not say. */
export function stageOf(round: string, group: string | null): Stage {
  if (KNOCKOUT.test(round)) return 'knockout';
  return group === null ? 'league' : 'group';
}

/** The leg that a round's name gives, if it gives one. */
export function legOf(round: string): Leg | null {
  if (/(?:1st|first) leg|leg 1|hinspiel|首回合|第[一1]回合/i.test(round)) return 1;
  return /(?:2nd|second) leg|leg 2|rückspiel|次回合|第[二2]回合/i.test(round) ? 2 : null;
}

/** A round's name without its leg, which the two legs share. */
export const withoutLeg = (round: string): string =>
  round
    .replace(
      /[\s,(（–-]*(?:(?:1st|first|2nd|second) leg|leg [12]|matchday [12]$|(?:hin|rück)spiele?|(?:[首次]|第[一二12])回合)[)）]?/i,
      '',
    )
    .trim();

export const isThirdPlace = (round: string): boolean =>
  /(?:third|3rd)[- _]place|\b3\. platz|bronze|季[军軍]|三.?四名/i.test(round);

const roundSizes: readonly (readonly [RegExp, number])[] = [
  [/round.of.128|last.128/i, 128],
  [/round.of.64|last.64|(?:64|六十四) ?[强強]|1\/32/i, 64],
  [/round.of.32|last.32|\br32|(?:32|三十二) ?[强強]|1\/16|十六分之一|sechzehntel/i, 32],
  [/round.of.16|last.16|\br16|(?:16|十六) ?[强強]|1\/8|八分之一|achtel/i, 16],
  [/quarter|\bqf|[8八] ?[强強]|1\/4|四分之一|半[准準][决決]|viertel/i, 8],
  [/semi|\bsf|[4四] ?[强強]|1\/2|[半准準][决決][赛賽]|halbfinal/i, 4],
  [/\bfinale?\b|[决決][赛賽](?![圈阶階])/i, 2],
];

/** How many teams are left in a knock-out round, by its name: 2 in the final. Null for third place, or if it does not say. */
export const teamsLeftIn = (round: string): number | null =>
  isThirdPlace(round) ? null : (roundSizes.find(([pattern]) => pattern.test(round))?.[1] ?? null);

export interface KnockoutMatch {
  readonly stage: Stage;
  readonly leg: Leg | null;
  /** On a second leg: the goals of its home side, then of its away side, in the first. */
  readonly firstLeg: Score | null;
  readonly result: MatchResult;
}

const leaderOf = ([home, away]: Score): Side | null => (home === away ? null : home > away ? 'home' : 'away');

/** Who went through, by aggregate, extra time and shoot-out. Null unless this match decided a knock-out tie. */
export function winnerOf({ stage, leg, firstLeg, result }: KnockoutMatch): Side | null {
  const { status, score, extraTime, penalties, through, retired } = result;
  if (stage !== 'knockout' || leg === 1 || status === 'scheduled' || status === 'postponed') return null;
  if (through) return through;
  if (status === 'void' || !score) return null;
  if (retired) return retired === 'home' ? 'away' : 'home';
  if (penalties) return leaderOf(penalties);
  if (leg === 2 && !firstLeg) return null;
  const [home, away] = extraTime ?? score;
  return leaderOf([home + (firstLeg?.[0] ?? 0), away + (firstLeg?.[1] ?? 0)]);
}
