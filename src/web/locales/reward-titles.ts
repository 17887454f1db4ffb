import { catalogue } from '#web/lib/catalogue.ts';

/** Apart from the screens' text, since titles are part of every first load. */
export const text = catalogue({
  promotions: '优惠活动',
  promotion: '活动详情',
  vip: 'VIP 特权',
  vipDetail: 'VIP 详情',
  welfare: '福利中心',
  exchange: '积分兑换',
  giftRecord: '礼品记录',
  messages: '消息中心',
  feedback: '意见反馈',
  letters: '站内信',
  unread: (count: number) => `消息中心，${count} 条未读`,
});
