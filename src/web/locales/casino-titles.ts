import { catalogue } from '#web/lib/catalogue.ts';

export const text = catalogue({ game: '游戏', fairness: '公平性验证' });
