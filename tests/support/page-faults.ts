import { AxeBuilder } from '@axe-core/playwright';
import { simplifiedCharactersIn } from './chinese.ts';

/** Collects what a page logs as an error, and what it asks of another origin. */
export function watchForFaults(page, origin) {
  const faults = [];
  const elsewhere = (url) =>
    /^(http|ws)/.test(url) && new URL(url).host !== new URL(origin).host && faults.push(`request to ${url}`);
  page.on(
    'console',
    (message) => message.type() === 'error' && faults.push(`console: ${message.text()} ${message.location().url}`),
  );
  page.on('pageerror', (error) => faults.push(`crash: ${error.message}`));
  page.on('request', (request) => elsewhere(request.url()));
  page.on('websocket', (socket) => elsewhere(socket.url()));
  return faults;
}

/** Waits until the page at the present address is the one on screen, and no skeleton is left. */
export const pageSettled = (page) =>
  page.waitForFunction(
    () =>
      document.querySelector('[data-path]')?.dataset.path === location.pathname &&
      document.querySelector('main').textContent &&
      !document.querySelector('[data-loading]'),
  );

/** What a reader would find wrong with the page as it stands. `within` limits axe to a part. */
export async function faultsOnScreen(page, { language, within }) {
  const { words, overflowPx, brokenImages } = await page.evaluate(() => {
    const labels = [...document.querySelectorAll('[aria-label], [placeholder], [title]')].flatMap((element) =>
      ['aria-label', 'placeholder', 'title'].map((name) => element.getAttribute(name) ?? ''),
    );
    return {
      words: [document.title, document.body.textContent.replaceAll('简体中文', ''), ...labels].join('\n'),
      overflowPx: document.documentElement.scrollWidth - document.documentElement.clientWidth,
      brokenImages: [...document.images]
        .filter((image) => image.complete && image.naturalWidth === 0)
        .map(({ src }) => src),
    };
  });
  const axe = new AxeBuilder({ page }).options({ resultTypes: ['violations'] }).setLegacyMode();
  const { violations } = await (within ? axe.include(within) : axe).analyze();

  return [
    ...(
      words.match(
        /.{0,20}(undefined|NaN|\bnull\b|\[object |\$\{|加[载載]失[败敗]|載入失敗|出了[点點][问問][题題]).{0,20}/g,
      ) ?? []
    ).map((found) => `broken text: ${found}`),
    ...(language === 'zh-TW' ? simplifiedCharactersIn(words) : []).map(
      (one) => `untranslated: ${words.match(new RegExp(`.{0,10}${one}.{0,10}`))}`,
    ),
    ...(/模[拟擬][币幣]，[无無][现現]金[价價]值/.test(words) ? [] : ['no play-money notice']),
    ...(overflowPx > 0 ? [`scrolls sideways by ${overflowPx} px`] : []),
    ...brokenImages.map((source) => `broken image: ${source}`),
    ...violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `axe ${id}: ${html.slice(0, 200)} ${failureSummary}`),
      ),
  ];
}
