import { catalogue } from '#web/lib/catalogue.ts';

export const text = catalogue({
  print: ['庄家 Q 大或以上成局', '奖励：金花 1 倍 · 顺金 4 倍 · 豹子 5 倍'] as const,
  unqualified: '不成局',
  folded: '已弃牌',
});
