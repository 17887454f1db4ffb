import { catalogue } from '#web/lib/catalogue.ts';

export const text = catalogue({
  centre: '中心钱包',
  venueTotal: '场馆钱包合计',
  openBets: '未结算注单',
  promotions: '活动锁定',
  orders: '处理中的订单',
  venues: '场馆钱包',
  venuesNote: '体育和电竞直接使用中心钱包，无需转账。',
  hideZero: '隐藏无余额场馆',
  noVenueBalance: '各场馆钱包都没有余额',
  recall: '一键回收',
  recalled: (amount: string) => `已回收 ${amount} 到中心钱包`,
  recalledSome: (amount: string, left: string) => `已回收 ${amount}，另有 ${left} 被活动锁定`,
  nothingToRecall: '没有可回收的余额',
  autoTransfer: '自动转账',
  autoTransferHint: '场馆钱包不够下注时，自动从中心钱包补足差额。',
  maintenance: '维护中',
  locks: '活动锁定',
  locksNote: '这部分余额可以照常投注，完成流水或到期后即可取出。走水和取消的注单不计流水。',
  lockProgress: (done: string, required: string) => `流水 ${done} / ${required}`,
  lockExpiry: (when: string) => `${when} 自动解锁`,
  transferIntro: '在中心钱包和您自己的场馆钱包之间转账，即时到账。',

  maintenanceIntro:
    '维护期间，场馆不接受新的投注和转入；已下的注照常结算，余额随时可以转出。每次变更都会记入公开日志。',
  underMaintenance: (venue: string) => `${venue}维护`,
  closed: '维护中，不接受新投注',
  open: '正常开放',
});
