import { catalogue } from '#web/lib/catalogue.ts';

export const text = catalogue({
  symbols: {
    W: '元宝（百搭）',
    F: '发财',
    Z: '红中',
    B: '白板',
    w: '八万',
    P: '五筒',
    T: '五条',
    p: '二筒',
    t: '二条',
  },
  note: '相同的牌从左起连续 3 轴即消除',
});
