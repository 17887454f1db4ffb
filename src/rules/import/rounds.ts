import { messages } from '#messages/sport/import-rules';
import { type Text, verbatim } from '#rules/core/language.ts';
import { joinTexts } from '#rules/core/text.ts';
import { vocabulary } from './cells.ts';
import { nameKey } from './name-key.ts';

const NUMERALS = '零一二三四五六七八九';
const NUMBERED =
  /^(?:matchday|matchweek|gameweek|round|week|md|gw|r|第)?0*(\d+|[一二三四五六七八九十]{1,3})(?:[轮輪周週]|spieltag)?$/;

function numberOf(figures: string): number {
  if (/\d/.test(figures)) return Number(figures);
  const [tens, units] = figures.split('十').map((numeral) => NUMERALS.indexOf(numeral));
  return units === undefined ? Number(tens) : (tens || 1) * 10 + units;
}

/** 3 for `Matchday 3`, `第三轮` or `3`. */
function roundNumber(round: string): number | undefined {
  const [, figures] = NUMBERED.exec(nameKey(round)) ?? [];
  return figures === undefined ? undefined : numberOf(figures);
}

/** The same for two sources' ways of writing one round. */
export const roundKey = (round: string): string => String(roundNumber(round) ?? stageOf(round) ?? nameKey(round));

const text = messages.rounds;

const stageOf = vocabulary<keyof typeof messages.stages>({
  league: 'league leaguestage leaguephase 联赛阶段 聯賽階段',
  groups: 'group groupstage 小组赛 小組賽',
  regular: 'regular regularseason 常规赛 常規賽',
  qualifying: 'qualifying qualification 资格赛 資格賽',
  preliminary: 'preliminaryround 预赛 預賽',
  playoffs: 'playoffs playoff 附加赛 附加賽',
  finals: 'finals knockout 淘汰赛 淘汰賽',
  relegation: 'relegation 保级组 保級組',
  relegationPlayoff: 'direkterabstieg 降级战 降級戰',
  last64: 'roundof64 last64 六十四强 64强 六十四強 64強',
  last32: 'roundof32 last32 sechzehntelfinale 三十二强 32强 1/16决赛 三十二強 32強 1/16決賽',
  last16: 'roundof16 last16 achtelfinale 十六强 16强 1/8决赛 八分之一决赛 十六強 16強 1/8決賽 八分之一決賽',
  quarterFinals: 'quarterfinals quarterfinal viertelfinale 八强 8强 1/4决赛 四分之一决赛 八強 8強 1/4決賽 四分之一決賽',
  semiFinals: 'semifinals semifinal halbfinale 半决赛 准决赛 四强 半決賽 準決賽 四強',
  thirdPlace:
    'thirdplace matchforthirdplace thirdplacematch thirdplaceplayoff playoffforthirdplace bronze bronzefinal 季军赛 三四名决赛 季軍賽 三四名決賽',
  final: 'final finale 决赛 決賽',
  firstLeg: '1stleg firstleg leg1 首回合',
  secondLeg: '2ndleg secondleg leg2 次回合',
});

const KNOCKOUT_STAGES = ['last64', 'last32', 'last16', 'quarterFinals', 'semiFinals', 'thirdPlace', 'final'];

/** Whether a phrase is the name of a knock-out round, and nothing more. */
export const isKnockoutName = (phrase: string): boolean => KNOCKOUT_STAGES.includes(stageOf(phrase) ?? '');

/** `A`, for a round that is called `Group A` or `A组`, with or without more after it. */
export const groupInRound = (round: string): string | undefined =>
  /^(?:(?:group|gruppe) ([a-l])\b|([a-l])[组組])/i.exec(round)?.slice(1).find(Boolean)?.toUpperCase();

function stageName(stage: string): Text {
  const count = roundNumber(stage);
  if (count !== undefined) return text.round({ count });
  const [, places] = /^([\d.-]+) Platz/.exec(stage) ?? [];
  if (places) return text.places({ places: places.replaceAll('.', '') });
  const group = /^(\w+ \w|\w[组組])$/.test(stage) && groupInRound(stage);
  if (group) return text.group({ group });
  const known = stageOf(stage);
  return known ? messages.stages[known] : verbatim(stage);
}

/** A stored round as members read it: `League, Matchday 3` is `联赛阶段 第3轮`. */
export const roundName = (round: string): Text => joinTexts(round.split(', ').map(stageName), text.separator);
