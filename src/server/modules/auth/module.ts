import type { authCalls } from '#contract/auth.ts';
import { Code } from '#contract/codes.ts';
import { refuseFrozen } from '../../ledger/staking.ts';
import type { App, Module } from '../../module.ts';
import { Refusal } from '../../platform/refusal.ts';
import { beginLogin, endLogins, LOGIN_COOKIE, setLoginCookie } from './logins.ts';
import { createMember } from './members.ts';
import { hashNewPassword, isRightPassword } from './passwords.ts';

export function createModule(app: App): Module<typeof authCalls> {
  const { db, clock, events } = app;
  return {
    handlers: {
      'POST /site/api/v1/user/register': async (context) => {
        const { name, password, iCode, rCode } = context.input;
        const passwordHash = await hashNewPassword(password);
        const { userId, login } = await db.transaction(async (trx) => {
          const userId = await createMember(trx, app, { name, passwordHash, invitationCode: iCode || rCode });
          return { userId, login: await beginLogin(trx, userId, false, clock.now()) };
        });
        setLoginCookie(context, login);
        return { userId, name };
      },

      'POST /site/api/v1/user/login': async (context) => {
        const { name, password, remember } = context.input;
        const member = await db.query
          .selectFrom('members')
          .innerJoin('credentials', 'credentials.memberId', 'members.id')
          .select(['id', 'name', 'frozenReason', 'passwordHash'])
          .where('nameKey', '=', name.toLowerCase())
          .executeTakeFirst();
        if (!(await isRightPassword(member?.passwordHash, password)) || !member)
          throw new Refusal(Code.invalidCredentials);
        refuseFrozen(member);
        setLoginCookie(context, await db.transaction((trx) => beginLogin(trx, member.id, remember, clock.now())));
        return { userId: member.id, name: member.name };
      },

      'POST /site/api/v1/user/logout': async ({ member, reply }) => {
        if (member) await db.transaction((trx) => endLogins(trx, member.id, { only: member.loginId }));
        await events.catchUp();
        reply.clearCookie(LOGIN_COOKIE, { path: '/' });
        return {};
      },

      'POST /site/api/v1/user/member/info': ({ member }) => ({
        userId: member.id,
        name: member.name,
        isHost: member.isHost,
        mustBind: false,
      }),
    },
  };
}
