import { catalogue } from '#web/lib/catalogue.ts';

export const text = catalogue({
  agent: '私人联赛',
  myLeagues: '我的联赛',
  newLeague: '发起联赛',
  joinLeague: '加入联赛',
  league: '联赛',
  editLeague: '修改联赛规则',
});
