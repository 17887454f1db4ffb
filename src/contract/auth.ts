import { z } from 'zod';
import { credentialText, parsePassword, parseUserName, tidyUserName } from '#rules/credentials.ts';
import type { CallTable } from './call.ts';
import { id, nothing, parsedWith } from './fields.ts';

const typed = z.string().max(1024);
const invitationCode = z.string().max(64).optional();
const loggedIn = z.object({ userId: id, name: z.string() });

export const newCredentials = z
  .object({
    name: typed.transform(parsedWith(parseUserName)),
    password: typed.transform(parsedWith(parsePassword)),
    secondPassword: typed.describe('The password again'),
    agreeTerms: z
      .boolean()
      .default(false)
      .refine(Boolean, { params: { text: credentialText.agreeTerms } }),
  })
  .refine(({ password, secondPassword }) => password === secondPassword, {
    path: ['secondPassword'],
    params: { text: credentialText.mismatch },
  });

export const authCalls = {
  'POST /site/api/v1/user/register': {
    summary: 'Register and log in',
    access: 'public',
    perMinute: 120,
    input: newCredentials.safeExtend({ iCode: invitationCode, rCode: invitationCode }),
    reply: loggedIn,
  },
  'POST /site/api/v1/user/login': {
    summary: 'Log in',
    access: 'public',
    perMinute: 120,
    input: z.object({ name: typed.transform(tidyUserName), password: typed, remember: z.boolean().default(false) }),
    reply: loggedIn,
  },
  'POST /site/api/v1/user/logout': { summary: 'End this login', access: 'public', input: nothing, reply: nothing },
  'POST /site/api/v1/user/member/info': {
    summary: "The member's own profile",
    access: 'member',
    input: z.object({ isPop: z.boolean().optional() }),
    reply: loggedIn.extend({
      isHost: z.boolean(),
      mustBind: z.boolean().describe('Account management needs a phone and real name that the member has not bound'),
    }),
  },
} as const satisfies CallTable;
