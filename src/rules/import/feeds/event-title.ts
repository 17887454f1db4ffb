import { groupInRound, isKnockoutName } from '../rounds.ts';

/** What a calendar says of a match's place in its competition. */
export interface EventStage {
  readonly round: string;
  readonly group: string | undefined;
  readonly matchNumber: number | undefined;
}

const PICTURES = /[\p{Extended_Pictographic}\p{Regional_Indicator}\u{e0020}-\u{e007f}]|\ufe0f/gu;
const STATUS = /^(postponed|cancell?ed|延期|取消) ?[:：-] ?| ?[(（[【](postponed|cancell?ed|延期|取消)[)）\]】]/i;
const RUNNING = /^(?:live|ht|half[- ]?time|\d+['’]|[进進]行中|直播中|中[场場]|半[场場])$/i;
const TAG = /(?:^| )\[([^\]]*)\]|【([^】]*)】/g;
const BRACKETED = /[(（]([^()（）]*)[)）]/g;
const LABEL = /^([^:：]*)[:：](?!\d)/g;
/** As in `Aldby vs Brinton - Harbour Cup Round 3`. */
const TRAILING_NOTE = /(?<= vs?\.? .+) - (.*)$/gi;
/** A score after both sides: `Aldby - Brinton (2-1)`. */
const TRAILING_SCORE = / (?:\((\d{1,3} ?[-:] ?\d{1,3})\)|(\d{1,3}[-:]\d{1,3}))$/;
const INNER_SCORE = / ?\((\d{1,3} ?[-:] ?\d{1,3})\) ?(?=\S)/;
const NUMBERED_ROUND = /\b(?:round|matchday|week) \d+\b|第\d+[轮輪]|\d+\. Spieltag/i;
const GROUP = /^(?:group|gruppe) [a-l]$|^[a-l][组組]$/i;
const MATCH_NUMBER = /^match #?([1-9]\d{0,2})$/i;

/** Only a whole phrase counts, since a note may as well say `Winner Group A` or `the road to the final`. */
const phrasesOf = (note: string): string[] => note.split(/[\n|｜·:：()（）]| [-–] /).map((phrase) => phrase.trim());

const isRemark = (note: string): boolean =>
  NUMBERED_ROUND.test(note) ||
  phrasesOf(note).some(
    (phrase) => isKnockoutName(phrase) || [GROUP, MATCH_NUMBER, RUNNING].some((pattern) => pattern.test(phrase)),
  );

export interface EventTitle {
  /** Both sides, with any score between them. */
  readonly pairing: string;
  readonly trailingScore: string | undefined;
  readonly statusWord: string | undefined;
  readonly isRunning: boolean;
  /** What stood around the sides. */
  readonly notes: readonly string[];
}

/** Parts the sides from the flags, tags and remarks that calendars put around them. */
export function readEventTitle(summary: string): EventTitle {
  const plain = summary.replace(PICTURES, '').trim();
  const notes: string[] = [];
  const take = (note: string): string => {
    notes.push(note.trim());
    return ' ';
  };
  const takeRemark = (whole: string, note: string): string => (isRemark(note) ? take(note) : whole);
  const parts = plain
    .replace(STATUS, '')
    .replace(TAG, (_whole, square: string | undefined, wide: string) => take(square ?? wide))
    .replace(BRACKETED, takeRemark)
    .replace(LABEL, takeRemark)
    .split(/[|｜]/);
  const sides = parts.find((part) => / (?:vs?\.?|@) /i.test(part)) ?? parts.find((part) => !isRemark(part)) ?? '';
  for (const part of parts) if (part !== sides) take(part);
  const title = sides.replace(TRAILING_NOTE, (_whole, note: string) => take(note)).trim();
  return {
    pairing: title.replace(TRAILING_SCORE, '').replace(INNER_SCORE, ' $1 '),
    trailingScore: TRAILING_SCORE.exec(title)?.slice(1).find(Boolean),
    statusWord: STATUS.exec(plain)?.slice(1).find(Boolean),
    isRunning: notes.some((note) => RUNNING.test(note)),
    notes,
  };
}

export function stageIn(notes: readonly string[], description: string): EventStage {
  const phrases = [...notes, description.replace(PICTURES, '')].flatMap(phrasesOf);
  const knockout = phrases.find(isKnockoutName);
  const [, number] = phrases.map((phrase) => MATCH_NUMBER.exec(phrase)).find(Boolean) ?? [];
  return {
    round: knockout ?? NUMBERED_ROUND.exec(notes.join('\n'))?.[0] ?? '',
    group: knockout ? undefined : groupInRound(phrases.find((phrase) => GROUP.test(phrase)) ?? ''),
    matchNumber: number ? Number(number) : undefined,
  };
}
