import { catalogue } from '#web/lib/catalogue.ts';

export const text = catalogue({
  states: { ready: '领取', claimed: '已领取', locked: '未达成' },
  paid: (amount: string) => `${amount} 已存入中心钱包`,
  badgeEarned: '徽章已放入您的装扮',
  lockWarning: (amount: string, turnover: string) =>
    `这份 ${amount} 的奖励到账后可以投注，但要完成 ${turnover} 有效流水或满 30 天才能取出。不领取不影响您原有的余额。`,
  accept: '确认领取',
});
