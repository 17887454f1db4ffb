import { Code } from '#contract/codes.ts';
import { siteSettings } from '#contract/settings.ts';
import { parseSecondPassword } from '#rules/profile.ts';
import type { Platform } from '../../platform/platform.ts';
import { Refusal } from '../../platform/refusal.ts';
import { confirmSecret, credentialsOf } from '../auth/confirm.ts';

/** Passes at once while the host's switch is off. Call it before your transaction: a wrong try must be committed. */
export async function checkSecondPassword(
  platform: Platform,
  memberId: number,
  typed = '',
  field = 'secondPassword',
): Promise<void> {
  if (!platform.settings.get(siteSettings).switches.withdrawPassword) return;
  if ((await credentialsOf(platform.db, memberId)).secondPasswordHash === null)
    throw new Refusal(Code.withdrawalProtection);
  const parsed = parseSecondPassword(typed);
  if (!parsed.ok) throw new Refusal(Code.passwordCheckFailed, parsed.problem, { field });
  await confirmSecret(platform, memberId, 'secondPasswordHash', parsed.value, field);
}
