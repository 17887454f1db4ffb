import { catalogue } from '#web/lib/catalogue.ts';

/** Apart from the screens' text, since titles are part of every first load. */
export const text = catalogue({
  wallet: '我的钱包',
  deposit: '充值',
  transfer: '转账',
  withdrawal: '取款',
  accounts: '练习账户',
  ewallets: '练习电子钱包',
  coins: '练习币地址',
  account: '账户管理',
  maintenance: '场馆维护',
  betRecord: '投注记录',
  transRecord: '交易记录',
});
