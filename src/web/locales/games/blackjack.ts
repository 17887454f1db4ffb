import { catalogue } from '#web/lib/catalogue.ts';

export const text = catalogue({
  print: ['黑杰克 2 赔 3', '庄家 17 点停牌 · 保险 1 赔 2'] as const,
  hand: (nth: number) => `第 ${nth} 手`,
  insured: '已买保险',
  results: { blackjack: '黑杰克', win: '赢', push: '平局', lose: '输', bust: '爆牌' },
});
