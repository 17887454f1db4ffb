import { see } from './browser.ts';

/** The chat's panel in a browser, or its sheet on a phone. */
export const chatPanelOf = (page) =>
  page.getByRole('complementary', { name: '聊天室' }).or(page.getByRole('dialog', { name: '聊天室' }));

export const chatLogOf = (page) => chatPanelOf(page).getByRole('log');

export const chatBoxOf = (page) => chatPanelOf(page).getByRole('textbox', { name: '消息' });

export async function showChat(page) {
  await page.getByRole('button', { name: '聊天', exact: true }).click();
  await see(chatLogOf(page)).toBeVisible();
}

export async function typeInChat(page, words) {
  await chatBoxOf(page).fill(words);
  await chatBoxOf(page).press('Enter');
}
