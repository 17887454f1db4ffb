import { catalogue } from '#web/lib/catalogue.ts';

export const text = catalogue({
  title: '新手教程',
  description: '用一场虚构的比赛练习下第一注，不消耗模拟币。',
  steps: ['选一个赔率', '填写金额', '看看赛果'],
  match: '练习赛',
  home: '青龙',
  away: '白虎',
  pickHint: '数字是香港盘赔率：猜中时每 ¥1 能赢多少。点一个试试。',
  markets: { winner: '猜 90 分钟的胜平负。', handicap: '青龙较强，要先让出半球到一球。', total: '猜两队一共进几球。' },
  picked: (choice: string, odds: string) => `您选了“${choice}”，赔率 ${odds}`,
  stake: '投注金额',
  stakeHint: (best: string) => `全赢时连本金共返还 ${best}。真正的注单一经接受就不能修改。`,
  place: '模拟下注',
  scoreHint: '换几个完场比分，看看这张注单会怎样结算。',
  finalScore: '完场比分',
  settled: '结算结果',
  cost: '赔率里含有抽水，默认是 4%。下得越多，平均输得越多，所以把它当作游戏就好。',
  back: '上一步',
  again: '再练一次',
  setLimits: '先设个限额',
  start: '去下第一注',
});
