import { catalogue } from '#web/lib/catalogue.ts';

export const text = catalogue({
  played: '今日已玩',
  minutes: (count: number) =>
    count < 60 ? `${count}分钟` : `${Math.floor(count / 60)}小时${count % 60 ? `${count % 60}分` : ''}`,
  net: '输赢',
  resting: '休息中',
});
