import { messages } from '#messages/sport/import-problems';
import { narrowDigits } from '#rules/core/money.ts';
import type { TwoSidedType } from '#rules/sport/game-types.ts';
import type { MatchResult, Score } from '#rules/sport/result.ts';
import { unreadable } from './problems.ts';

const text = messages.cell;

/** A header or keyword without its case, width, spaces or punctuation. */
export const wordKey = (word: string): string =>
  word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}<>]/gu, '');

/** Looks a meaning up by any of its words, which are listed with spaces between, in English and both Chinese scripts. */
export function vocabulary<Meaning extends string>(
  words: Record<Meaning, string>,
): (word: string) => Meaning | undefined {
  const meanings = new Map(
    Object.entries<string>(words).flatMap(([meaning, list]) =>
      list.split(' ').map((word) => [wordKey(word), meaning as Meaning] as const),
    ),
  );
  return (word) => meanings.get(wordKey(word));
}

/** Empty, or one of the things that people and programs write for "nothing yet". */
export const isBlank = (cell: string): boolean =>
  /^(|[-–—－:：/?]+|#?n\/?a|nan|null|none|tb[acd]|vs?\.?|待定|无|無)$/i.test(cell);

export function readCount(cell: string): number {
  const [, count] = /^(\d{1,3})(?:[.,]0{1,2})?$/.exec(narrowDigits(cell)) ?? [];
  if (count === undefined) throw unreadable(text.score, cell);
  return Number(count);
}

/** `1-Mar`, `3月1日` or `2026-03-01`, which is what a spreadsheet makes of a typed 3-1. */
const DATED_SCORE = /^(\d\d?[- ][a-z]{3}|[a-z]{3}[- ]\d\d?|\d\d?月\d\d?日|\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|4\d{4})$/i;

/** `2-1`, `2:1` or `2比1`. A spreadsheet saves 98:55 as 98:55:00. */
export function readScore(cell: string): Score {
  const [, home, away] = /^(\d{1,3}) ?[-–—−:比] ?(\d{1,3})(?::00)?$/.exec(narrowDigits(cell)) ?? [];
  if (home === undefined) throw unreadable(DATED_SCORE.test(cell) ? text.datedScore : text.score, cell);
  return [Number(home), Number(away)];
}

/** `6-4 3-6 7-6(5)`: a tie-break's points are dropped. */
export const readPeriods = (cell: string): Score[] =>
  narrowDigits(cell)
    .replace(/\(\d+\)/g, '')
    .split(/[\s,;/、]+/)
    .map(readScore);

const statusOf = vocabulary({
  scheduled:
    'scheduled upcoming notstarted ns fixture timed live inplay 进行中 未开赛 未开始 未赛 待赛 進行中 未開賽 未開始 未賽 待賽',
  finished:
    'finished played final fulltime ft aet pen pens aot complete completed 完场 已完场 完赛 已完赛 结束 已结束 完 完場 已完場 完賽 已完賽 結束 已結束',
  postponed: 'postponed pp pst 延期 推迟 改期 推遲',
  cancelled: 'cancelled canceled void 取消 已取消 作废 作廢',
  abandoned: 'abandoned abd 中断 腰斩 中止 中斷 腰斬',
  awarded: 'awarded awd forfeit 判负 判胜 判定胜负 判負 判勝 判定勝負',
  walkover: 'walkover wo 弃权 不战而胜 棄權 不戰而勝',
  homeRetired: 'homeretired 主队退赛 主方退赛 主隊退賽 主方退賽',
  awayRetired: 'awayretired 客队退赛 客方退赛 客隊退賽 客方退賽',
});

export type StatusWord = NonNullable<ReturnType<typeof statusOf>>;

export const isStatus = (cell: string): boolean => statusOf(cell) !== undefined;

export function readStatus(cell: string): StatusWord | undefined {
  const status = statusOf(cell);
  if (status === undefined && !isBlank(cell)) throw unreadable(text.status, cell);
  return status;
}

export type Scores = Pick<MatchResult, 'score' | 'halfTime' | 'periods' | 'extraTime' | 'penalties'>;

/** An awarded score was never played, so it is dropped. A row marked as not yet played has no score, even 0-0. */
export function resultOf(status: StatusWord | undefined, scores: Scores): MatchResult {
  switch (status) {
    case 'scheduled':
    case 'postponed':
      return { status };
    case 'cancelled':
    case 'awarded':
    case 'walkover':
      return { status: 'void', reason: status };
    case 'abandoned':
      return { status: 'void', reason: status, ...scores };
    case 'homeRetired':
    case 'awayRetired':
      return { status: 'finished', ...scores, retired: status === 'homeRetired' ? 'home' : 'away' };
    default:
      return scores.score ? { status: 'finished', ...scores } : { status: 'scheduled' };
  }
}

/** The first of each is its English name. */
export const sportWords: Record<Exclude<TwoSidedType, 'VF'>, string> = {
  FT: 'football soccer ft 足球',
  BK: 'basketball bk 篮球 籃球',
  TN: 'tennis tn 网球 網球',
  SK: 'snooker sk 斯诺克 台球 司諾克 撞球 斯諾克 檯球',
  BS: 'baseball bs 棒球',
  VB: 'volleyball vb 排球',
  TT: 'tabletennis pingpong tt 乒乓球 桌球',
  OP: 'badminton other op 羽毛球 羽球 其他',
  DJ: 'esports dj 电竞 电子竞技 電競 電子競技',
};

const sportOf = vocabulary(sportWords);

export function readSport(cell: string): TwoSidedType {
  const gameType = sportOf(cell);
  if (gameType === undefined) throw unreadable(text.sport, cell);
  return gameType;
}

const answerOf = vocabulary({
  yes: '1 y yes true t x 是 有 中立 中 neutral aet et ot 加时 加時',
  no: '0 n no false f 否 不是',
});

/** Undefined for a blank cell. */
export function readYesOrNo(cell: string): boolean | undefined {
  if (isBlank(cell)) return undefined;
  const answer = /^[✓✔√]$/.test(cell) ? 'yes' : answerOf(cell.replace(/\.0+$/, ''));
  if (!answer) throw unreadable(text.yesOrNo, cell);
  return answer === 'yes';
}

/** `73`, `M73` or `第73场`. Any other label, such as a lottery's `周六001`, is no number in the competition. */
export function readMatchNumber(cell: string): number | undefined {
  const [, figures] = /^(?:m|match|no\.?|#|第)? ?(\d{1,6})(?:\.0+)?[场場]?$/i.exec(narrowDigits(cell)) ?? [];
  return figures === undefined ? undefined : Number(figures);
}
