import { catalogue } from '#web/lib/catalogue.ts';

export const text = catalogue({
  symbols: {
    W: '灯笼（百搭）',
    S: '烟花',
    K: '锦鲤',
    D: '大鼓',
    F: '折扇',
    C: '铜钱',
    f: '福',
    l: '禄',
    s: '寿',
    x: '喜',
  },
  lines: (count: number) => `${count} 条线`,
  note: '3 个烟花送 8 次免费旋转',
  freeSpin: (nth: number, count: number) => `免费旋转 ${nth}/${count} · 奖金翻倍`,
});
