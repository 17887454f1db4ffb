import { catalogue } from '#web/lib/catalogue.ts';

export const text = catalogue({
  unreachable: '网络连接失败，请检查网络后重试',
});
