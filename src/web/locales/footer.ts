import { catalogue } from '#web/lib/catalogue.ts';

export const text = catalogue({
  adultsOnly: '仅限年满 18 周岁的成年人',
  columns: [
    {
      heading: '新手上路',
      links: [
        ['/app/help/kh', '如何开户'],
        ['/app/help/ck', '领取模拟币'],
        ['/app/help/tytzjc', '投注计算器'],
        ['/download', '安装到手机'],
      ],
    },
    {
      heading: '玩法规则',
      links: [
        ['/app/help/rqgl', '让球攻略'],
        ['/app/help/dxqgl', '大小球攻略'],
        ['/app/help/tywt', '体育问题'],
        ['/app/help/qtwt', '理性游戏'],
      ],
    },
    {
      heading: '关于本站',
      links: [
        ['/app/help/gywm', '关于我们'],
        ['/app/help/gztk', '规则与条款'],
        ['/app/help/ysgz', '隐私规则'],
        ['/log', '公开日志'],
        ['/app/help/zxkf', '在线客服'],
      ],
    },
  ] as const,
});
