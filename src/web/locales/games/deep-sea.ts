import { catalogue } from '#web/lib/catalogue.ts';

export const text = catalogue({
  sea: '渔场：点一条鱼开炮',
  cannon: '炮台',
  cannons: { harpoon: '鱼叉炮', triple: '三连炮', net: '撒网炮' },
  perShot: '每发',
  perVolley: (shots: number, amount: string) => `每次 ${shots} 发，共 ${amount}`,
  targets: '选择目标',
  fireAt: (name: string, multiple: number) => `向${name}开炮，${multiple} 倍`,
  hint: '点一条鱼开炮',
});
