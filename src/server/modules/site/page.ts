import type { App } from '../../module.ts';
import type { RenderPage } from '../../platform/http/pages.ts';
import { preInfoFor } from './pre-info.ts';

/** Puts the pre-info in the page, so that the first paint waits for no call. */
export const pageRenderer =
  (app: App): RenderPage =>
  async (html, request) => {
    const preInfo = JSON.stringify(await preInfoFor(app, request)).replaceAll('<', '\\u003c');
    return html.replace('</head>', () => `<script type="application/json" id="pre-info">${preInfo}</script></head>`);
  };
