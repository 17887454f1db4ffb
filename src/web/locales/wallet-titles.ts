import { catalogue } from '#web/lib/catalogue.ts';

/** Apart from the screens' text, since titles are part of every first load. */
export const text = catalogue({
  betRecord: '投注记录',
  transRecord: '交易记录',
});
