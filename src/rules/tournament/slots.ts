import { messages } from '#messages/sport/tournament-rules';
import { type Text, verbatim } from '#rules/core/language.ts';

/** How an undecided side will be decided. */
export type Slot =
  /** A place in one group, or in whichever of several groups the format assigns. */
  | { readonly kind: 'place'; readonly place: number; readonly groups: readonly string[] }
  | { readonly kind: 'winner' | 'loser'; readonly matchNumber: number }
  /** By something outside the competition's results, such as a draw or a play-off. */
  | { readonly kind: 'open' };

const text = messages.slots;

const PLACE_WORDS = [
  /^(?:1|1st|first|winners?|一|头名|頭名|冠军|冠軍)$/i,
  /^(?:2|2nd|second|runners?[- ]?up|二|次名|亚军|亞軍)$/i,
  /^(?:3|3rd|third|三)$/i,
  /^(?:4|4th|fourth|四)$/i,
];
const PLACE = '(?<place>[1-4]|1st|2nd|3rd|4th|first|second|third|fourth|winners?|runners?[- ]?up)(?:[- ]placed?)?';
const GROUPS = '(?<groups>[A-L](?: ?[/,、] ?[A-L])*)';
const placePatterns = [
  new RegExp(`^(?<place>[1-4]) ?${GROUPS}$`),
  /^(?<place>3) ?(?<groups>[A-L]{3,6})$/,
  new RegExp(`^(?:best )?${PLACE}(?: team)?(?: of| in| from)? groups? ${GROUPS}$`, 'i'),
  new RegExp(`^(?:best )?(?<place>3rd|third)(?:[- ]placed?)? \\(?${GROUPS}\\)?$`, 'i'),
  new RegExp(`^groups? ${GROUPS} ${PLACE}$`, 'i'),
  new RegExp(`^${GROUPS} ?小?[组組] ?第? ?(?<place>[1-4一二三四]|[头頭次]名|[冠亚亞][军軍])名?$`, 'i'),
];
const matchPatterns = [
  /^(?<outcome>W|L|RU) ?(?<number>\d{1,3})$/,
  /^(?<outcome>winner|loser|runner-up)s?(?: of)? ?(?:match|game|m)? ?#?(?<number>\d{1,3})$/i,
  /^(?:match|game) ?#?(?<number>\d{1,3}) (?<outcome>winner|loser)s?$/i,
  /^(?:第|[场場]次|比[赛賽])? ?(?<number>\d{1,3}) ?[场場]?(?:比[赛賽])?(?<outcome>[胜勝负負败敗])[者方队隊]$/,
  /^(?:[场場]次)?(?<outcome>[胜勝负負败敗])[者方] ?(?<number>\d{1,3})$/,
];
const UNNAMED = /^(?:tb[acd]|t\.b\.[acd]\.?|to be (?:announced|confirmed|decided|determined)|n\.n\.|\?+|[待未]定)$/i;
const DESCRIBED = [
  /^tb[acd][ -]?\d+$/i,
  / (?:winner|loser|runner-up)(?: [a-z\d]{1,2})?$/i,
  /^(?:winner|loser|runner-up)s?\b.*\b(?:match|game|group|play-?offs?|path|semi|quarter|round|final|[qs]f ?\d|po)/i,
  /^(?:(?:uefa|fifa|ic|afc) )?(?:play-?off|qualifier)(?: path)? [a-z\d]$/i,
  /^best (?:3rd|third)/i,
  /.[胜勝负負败敗][者方]$/,
];

function groupsOfFirst(patterns: readonly RegExp[], label: string): Partial<Record<string, string>> | undefined {
  return patterns.map((pattern) => pattern.exec(label)?.groups).find(Boolean);
}

/** The slot that a side's name stands for, or undefined for a team. */
export function parseSlot(name: string): Slot | undefined {
  const label = name.normalize('NFKC').trim();
  const { place, groups } = groupsOfFirst(placePatterns, label) ?? {};
  if (place && groups)
    return {
      kind: 'place',
      place: PLACE_WORDS.findIndex((words) => words.test(place)) + 1,
      groups: [...new Set(groups.toUpperCase().match(/[A-L]/g))].sort(),
    };
  const { outcome, number } = groupsOfFirst(matchPatterns, label) ?? {};
  if (outcome) return { kind: /^[w胜勝]/i.test(outcome) ? 'winner' : 'loser', matchNumber: Number(number) };
  return [UNNAMED, ...DESCRIBED].some((pattern) => pattern.test(label)) ? { kind: 'open' } : undefined;
}

/** One spelling for each slot, which is how it is stored: `A组第二` is `2A`. An open slot keeps its description. */
export function slotCode(label: string): string {
  const slot = parseSlot(label);
  if (slot?.kind === 'place') return `${slot.place}${slot.groups.join('/')}`;
  if (slot && slot.kind !== 'open') return `${slot.kind === 'winner' ? 'W' : 'L'}${slot.matchNumber}`;
  return label.trim() === '' || UNNAMED.test(label.normalize('NFKC').trim()) ? 'TBD' : label;
}

/** A stored slot as members read it. */
export function slotName(code: string): Text {
  const slot = parseSlot(code);
  if (slot?.kind === 'place') return text.place({ place: slot.place, group: slot.groups.join('/') });
  if (slot && slot.kind !== 'open') return text[slot.kind]({ number: slot.matchNumber });
  return code === 'TBD' ? text.undecided : verbatim(code);
}
