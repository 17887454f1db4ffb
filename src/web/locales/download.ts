import { catalogue } from '#web/lib/catalogue.ts';

export const text = catalogue({
  title: (name: string) => `把${name}装进口袋`,
  description: '不用应用商店，也没有安装包。把本站添加到主屏幕，就能全屏打开，账号和余额与电脑上完全一致。',
  install: '立即安装',
  installed: '已经安装到这台设备',
  scan: '用手机扫码打开',
  qrCode: (address: string) => `${address} 的二维码`,
  loopback: '这个地址只有本机能打开。要让手机访问，站长需要把站点开放到局域网或公网，并设置 PUBLIC_URL。',
  insecure: '本站没有使用 HTTPS。您仍可以添加主屏幕快捷方式，但浏览器不会提供完整安装和离线提示页。',
  guides: [
    { device: 'iPhone 和 iPad', steps: ['用 Safari 打开本站。', '点按工具栏里的“分享”。', '选择“添加到主屏幕”。'] },
    {
      device: 'Android 手机',
      steps: [
        '用 Chrome 或系统浏览器打开本站。在微信里，请先选择“在浏览器打开”。',
        '点按浏览器的菜单。',
        '选择“安装应用”或“添加到主屏幕”。',
      ],
    },
    { device: '电脑', steps: ['用 Chrome 或 Edge 打开本站。', '点击地址栏右侧的安装图标。', '确认后即可从桌面启动。'] },
  ],
});
