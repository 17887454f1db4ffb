import { messages } from '#messages/core/screening';
import type { Text } from './language.ts';

// The chat box runs these in browsers that have no lookbehind.
const text = messages.paymentDetails;

const ID_NUMBERS = [
  // The mainland's, with its date of birth; then Taiwan's and Hong Kong's.
  /(^|\D)\d{6}[ -]?(19|20)\d\d(0[1-9]|1[0-2])[0-3]\d[ -]?\d{3}[\dx](?!\d)/i,
  /\b[A-Z][1289]\d{8}\b/,
  /\b[A-Z]{1,2}\d{6}\([\dA]\)/,
];

const CARD_NUMBERS = [
  /(^|[^\d.]|(^|\D)\.)\d{15,19}(?!\d)/,
  /(^|\D)\d{4}([ .,_/-]{1,3}\d{4}){3}/,
  /(^|\D)\d{4}[ -]\d{6}[ -]\d{4,5}(?!\d)/,
  /(^|\D)\d{6}[ -]\d{10,13}(?!\d)/,
  // An IBAN.
  /\b[A-Z]{2}\d\d( ?[A-Z\d]{4})( ?\d{4}){2,6}( ?[A-Z\d]{1,4})?\b/,
];

const WALLET_ADDRESSES = [/0x[\da-f]{40}\b/i, /\b(bc|ltc|bnb)1[ac-hj-np-z\d]{25,87}\b/i];
/** As Bitcoin, Tron and Solana write addresses. */
const BASE58 = /\b[1-9A-HJ-NP-Za-km-z]{26,44}\b/g;

const PAYMENT_HOSTS = [
  'alipay(hk)?.(com|hk)',
  'tenpay.com',
  '(pay|payapp).(weixin|wechatpay)',
  '95516.com',
  'paypal.(me|com)',
  'venmo.com',
  'cash.app',
  '(revolut|monzo|bunq|tikkie).me',
  'wise.com/pay',
  '(buy|checkout|donate).stripe.com',
  'square.link',
  'payme.hsbc',
  'jkopay.com',
  'ko-fi.com',
  'buymeacoffee.com',
  'afdian.(com|net)',
];
const PAYMENT_LINKS = [
  new RegExp(`\\b(${PAYMENT_HOSTS.join('|').replaceAll('.', '[.\\u3002]')})\\b`, 'i'),
  /\b(alipays?|wxp|upi|venmo):\/\/|\bweixin:\/\/wxpay|\b(bitcoin|ethereum|litecoin|tron|solana):\w{20}/i,
];

const PAYMENT_SERVICES = String.raw`支付[宝寶]|微信 ?(支付|收款|[转轉][账帐帳賬]|[红紅]包)|[云雲][闪閃]付|[转轉][数數]快|街口|收款|[汇匯]款|[银銀]行(卡|[账帐帳賬][号號户戶])|\b(alipay|zfb|wechat ?pay|paypal|venmo|zelle|cash ?app|revolut|payme|paynow|line ?pay|sort code|bank account)(?![a-z])`;
const TRANSFER_WORDS = '[转轉][账帐帳賬]|打款|打[钱錢]|付款';
const MOBILE_NUMBER = String.raw`1[3-9]\d[ -]?\d{4}[ -]?\d{4}`;
const ACCOUNT = String.raw`\d{8}|\d{3,4}[ -]\d{3,4}[ -]\d{3,4}|[\w.]@\w+\.\w`;
const near = (one: string, other: string): RegExp =>
  new RegExp(`(${one}).{0,24}(${other})|(${other}).{0,24}(${one})`, 'i');
const PAYMENT_ACCOUNTS = [
  near(PAYMENT_SERVICES, ACCOUNT),
  near(TRANSFER_WORDS, MOBILE_NUMBER),
  /\b(venmo|paypal|cash ?app|revolut)\W{1,3}(me\W{1,3})?[@$][a-z]/i,
];

/** Text with none of these holds no payment details, which spares most fields the patterns. */
const WORTH_A_LOOK = /\d{3}|[^\w -]|\w{26}/;
/** An amount or a price. */
const SHORT_NUMBER = /^-?\d{1,7}(\.\d{1,3})?$/;

/** Members quote seeds, commitments and ids, whose digits may run as long as a card's. */
const HEX_DIGEST = /\b(?=\d{0,63}[a-f])([\da-f]{32}){1,2}\b/g;
const NUMBER_RUN = /\d+([ .,_/-]{1,3}\d+)*/g;

/** Years, round amounts, and the cheers 666… and 2333…. */
const isHarmless = (run: string): boolean =>
  /^(2?3+|(\d)\2*)$/.test(run.replace(/\D/g, '')) ||
  run.split(/\D+/).every((group) => /^((19|20)\d\d|[1-9]\d00)$/.test(group));

const CHINESE_DIGITS = '〇一二三四五六七八九零壹贰叁肆伍陆柒捌玖';
const CHINESE_NUMBER = new RegExp(`[${CHINESE_DIGITS}]{4,}`, 'g');

const plainForm = (typed: string): string =>
  typed
    .normalize('NFKC')
    .replace(/[\p{Cf}\p{Mn}\p{Me}]/gu, '')
    .replace(/\p{Pd}/gu, '-')
    .replace(/\s/g, ' ')
    .replace(CHINESE_NUMBER, (run) => [...run].map((digit) => CHINESE_DIGITS.indexOf(digit) % 10).join(''))
    .replace(HEX_DIGEST, '#');

// A long laugh has the letters of an address, but few different ones and no digit.
const isRandomLooking = (word: string): boolean =>
  /[a-z]/.test(word) && /[A-Z]/.test(word) && (/\d/.test(word) || new Set(word).size > 18);

/** Why text may not be stored, if it holds what looks like an ID number, a bank card, or somewhere to send money. */
export function paymentDetailsProblem(typed: string): Text | undefined {
  if (!WORTH_A_LOOK.test(typed) || SHORT_NUMBER.test(typed)) return undefined;
  const whole = plainForm(typed);
  const plain = whole.replace(NUMBER_RUN, (run) => (run.length >= 15 && isHarmless(run) ? '#' : run));
  const holds = (patterns: readonly RegExp[]): boolean => patterns.some((pattern) => pattern.test(plain));
  if (holds(WALLET_ADDRESSES) || whole.match(BASE58)?.some(isRandomLooking)) return text.walletAddress;
  if (holds(PAYMENT_LINKS)) return text.link;
  if (holds(ID_NUMBERS)) return text.idNumber;
  if (holds(CARD_NUMBERS)) return text.cardNumber;
  return holds(PAYMENT_ACCOUNTS) ? text.account : undefined;
}
