import { catalogue } from '#web/lib/catalogue.ts';

export const text = catalogue({
  venues: '场馆',
  venueTitle: (name: string) => `${name}场馆`,
  enter: '进入场馆',
  play: (name: string) => `进入${name}`,
  playShort: '进入',
  starting: '正在启动…',
  maintenance: '维护中',
  show: '显示',
  shelves: { all: '全部', collected: '我的收藏', recent: '最近玩过' },
  search: '搜索游戏',
  searchHint: '搜索名称或拼音',
  none: { all: '没有找到相关游戏', collected: '还没有收藏', recent: '最近没有玩过' },
  noneHint: {
    all: '换个名称或拼音首字母试试。',
    collected: '点游戏封面上的星标即可收藏。',
    recent: '进入过的游戏会出现在这里。',
  },
  collect: (name: string) => `收藏${name}`,
  rulesOf: (name: string) => `${name}的规则`,
  rules: '规则',
  returns: (best: string, worst: string) => `返还率 ${best === worst ? best : `${worst}–${best}`}%`,
  fairness: '每局都可验证',
  jackpot: '累积奖池',
  jackpotHint: '每次旋转的 1% 进入奖池，从零开始累积。',
});
