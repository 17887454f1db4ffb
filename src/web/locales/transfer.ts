import { catalogue } from '#web/lib/catalogue.ts';

export const text = catalogue({
  dialogTitle: (wallet: string) => `转账 · ${wallet}`,
  from: '转出',
  to: '转入',
  swap: '调换方向',
  amount: '转账金额',
  placeholder: '输入转账金额',
  required: '请输入转账金额',
  all: '全部',
  submit: '立即转账',
  done: '转账成功',
  goOn: '继续转入',
  maintenance: '该场馆维护中，暂时只能转出。',
  locked: (amount: string) => `其中 ${amount} 被活动锁定，完成流水后可转出`,
  skip: '暂不转账，直接进入',
});
