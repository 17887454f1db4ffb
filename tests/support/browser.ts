import { AxeBuilder } from '@axe-core/playwright';
import { expect as playwrightExpect } from '@playwright/test';
import { afterAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from './chromium.ts';

const TIMEOUT_MS = 30_000;

/** Playwright's retrying assertions: `await see(page.getByRole('alert')).toHaveText('…')`. */
export const see = playwrightExpect.configure({ timeout: TIMEOUT_MS });

export const DESKTOP = { width: 1440, height: 900 };
export const PHONE = { width: 390, height: 844 };

/** Call once at the top of a test file. Returns the function that opens a page on a site, as a visitor or `as` a client. */
export function useBrowser(args = []) {
  let launching;
  afterAll(async () => (await launching)?.close());

  return async function openPage(
    site,
    path,
    { as, viewport = DESKTOP, edition = 'classic', language = 'zh-CN', ...options } = {},
  ) {
    launching ??= launchChromium(args);
    const context = await (await launching).newContext({
      baseURL: site.url,
      viewport,
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
      storageState: {
        cookies: [],
        origins: [{ origin: site.url, localStorage: [{ name: 'edition', value: edition }] }],
      },
      ...options,
    });
    context.setDefaultTimeout(TIMEOUT_MS);
    await context.addCookies(
      [...(as?.cookies ?? []), ['language', language]].map(([name, value]) => ({ name, value, url: site.url })),
    );

    const crashes = [];
    context.on('weberror', (failure) => crashes.push(failure.error().stack));
    onTestFinished(async () => {
      await context.close();
      expect(crashes).toEqual([]);
    });
    const page = await context.newPage();
    await page.goto(path);
    return page;
  };
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(
    serious.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`)),
  ).toEqual([]);
}
