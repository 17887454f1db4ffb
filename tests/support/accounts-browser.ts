import { PASSWORD } from './client.ts';

export const dialogOf = (page, name) => page.getByRole('dialog', { name, exact: true });

export const accountMenu = (page) => page.getByRole('button', { name: '账号菜单' });

export const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

/** Fills fields by their exact labels. */
export async function fill(scope, values) {
  for (const [label, value] of Object.entries(values)) await scope.getByLabel(label, { exact: true }).fill(value);
}

/** In the open auth modal. */
export async function submitLogin(page, name, password = PASSWORD) {
  const modal = dialogOf(page, '欢迎来到筹码');
  await fill(modal, { 用户名: name, 密码: password });
  await press(modal, '登录');
}
