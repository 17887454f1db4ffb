import { catalogue } from '#web/lib/catalogue.ts';

export const text = catalogue({
  playMoney: '模拟币，无现金价值',
  close: '关闭',
  confirm: '确定',
  cancel: '取消',
  loading: '加载中…',
  loadMore: '加载更多',
  retry: '重试',
  reload: '刷新页面',
  empty: '暂无数据',
  failed: '加载失败',
  crashed: '这部分内容出了点问题',
  crashedHint: '您的余额和注单不受影响，刷新页面即可继续。',
  showPassword: '显示输入内容',
  hidePassword: '隐藏输入内容',
  tipsTitle: '温馨提示',
  loginFirst: '请先登录，了解更多',
  loginAgain: '请重新登录',
  goLogin: '去登录',
  goComplete: '去完善',
  days: (count: number) => `${count}天`,
});
