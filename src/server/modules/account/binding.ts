import { Code } from '#contract/codes.ts';
import type { Config } from '../../platform/config.ts';
import type { Reader } from '../../platform/db/transaction.ts';
import { Refusal } from '../../platform/refusal.ts';
import { canReach, contactsOf } from '../auth/contacts.ts';

export interface Binding {
  readonly bindPhone: boolean;
  readonly bindRealName: boolean;
  /** False on a site that cannot send a code to a phone, where the guard is off. */
  readonly mustBind: boolean;
}

export async function bindingOf(reader: Reader, config: Config, memberId: number): Promise<Binding> {
  const profile = await reader.query
    .selectFrom('profiles')
    .select('realName')
    .where('memberId', '=', memberId)
    .executeTakeFirst();
  const bindPhone = (await contactsOf(reader, memberId)).phone !== null;
  const bindRealName = Boolean(profile?.realName);
  return { bindPhone, bindRealName, mustBind: canReach(config, 'phone') && !(bindPhone && bindRealName) };
}

/** The phone-binding guard of account management. */
export async function requireBinding(reader: Reader, config: Config, memberId: number): Promise<void> {
  const { mustBind, bindPhone } = await bindingOf(reader, config, memberId);
  if (mustBind) throw new Refusal(bindPhone ? Code.bindRealName : Code.phoneNotBound);
}
