import type { PreInfo } from '#contract/site.ts';
import { present } from '#rules/present.ts';

/** Written into the page by the server. Logging in or out, or changing language, reloads the page. */
export const preInfo: PreInfo = JSON.parse(present(document.getElementById('pre-info')?.textContent));

export const { language, member, siteBaseConfig: site } = preInfo;

const skewMs = preInfo.nowMs - Date.now();

/** The server's time, whatever this device's clock says. */
export const serverNow = (): number => Date.now() + skewMs;
