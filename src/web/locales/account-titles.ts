import { catalogue } from '#web/lib/catalogue.ts';

export const text = catalogue({
  userInfo: '个人资料',
  binding: '手机与姓名',
  protection: '理性游戏',
  myPlay: '我的输赢',
  access: '访问控制',
  invitations: '注册邀请码',
  resetLink: '协助重置密码',
});
