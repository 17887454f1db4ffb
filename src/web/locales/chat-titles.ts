import { catalogue } from '#web/lib/catalogue.ts';

export const text = catalogue({ moderation: '聊天管理', support: '客服消息' });
