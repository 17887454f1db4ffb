import { see } from './browser.ts';

export const SPORT_SCREEN = '/game/sport/crty';

/** The slip beside the board, or its sheet on a phone. */
export const slipOf = (page) =>
  page.getByRole('region', { name: '投注单' }).or(page.getByRole('dialog', { name: '投注单' }));

/** A price, named by its market and choice, such as `独赢 Harbour`. */
export const priceOf = (scope, name) => scope.getByRole('button', { name: new RegExp(`^${name} `) });

/** Types a stake into a slip with one stake field, and places it. */
export async function stake(page, amount) {
  await slipOf(page).getByRole('textbox').fill(amount);
  await slipOf(page).getByRole('button', { name: '确认投注' }).click();
}

/** Waits for text that a push brings. A test site's jobs, which push, run only when told to. */
export const seePushed = (site, locator, text) =>
  see(async () => {
    await site.advance();
    await see(locator).toContainText(text, { timeout: 500 });
  }).toPass({ timeout: 30_000 });
