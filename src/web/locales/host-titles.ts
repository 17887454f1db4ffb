import { catalogue } from '#web/lib/catalogue.ts';

/** Apart from the screens' text, since titles are part of every first load. */
export const text = catalogue({
  setup: '创建站长账号',
  overview: '总览',
  settings: '站点设置',
  log: '操作日志',
  publicLog: '公开日志',
  matches: '赛事管理',
  results: '录入赛果',
  import: '上传赛程',
  subscriptions: '赛程订阅',
  members: '会员管理',
});
