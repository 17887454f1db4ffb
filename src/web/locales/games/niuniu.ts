import { catalogue } from '#web/lib/catalogue.ts';

export const text = catalogue({
  print: ['牛牛', '翻倍：牛七至牛九 2 倍 · 牛牛 3 倍'] as const,
  mode: '玩法',
  held: (amount: string) => `先扣 ${amount}`,
});
