import { messages } from '#messages/sport/odds-rules';
import { narrowDigits } from '#rules/core/money.ts';
import { accept, type Parsed, reject } from '#rules/core/parsed.ts';

/** European (decimal), Hong Kong, Malay and Indonesian. */
export const oddsTypes = ['E', 'H', 'M', 'I'] as const;
export type OddsType = (typeof oddsTypes)[number];

/** A European price in integer thousandths: 1.95 is 1950. */
export type DecimalOdds = number;
/** A price in integer thousandths as one of the four types shows it. Malay and Indonesian ones can be negative. */
export type ShownOdds = number;

export const ODDS_SCALE = 1000;
const MAX_WHOLE_DIGITS = 6;

const inRange: Record<OddsType, (odds: ShownOdds) => boolean> = {
  E: (odds) => odds > ODDS_SCALE,
  H: (odds) => odds > 0,
  M: (odds) => odds !== 0 && Math.abs(odds) <= ODDS_SCALE,
  I: (odds) => Math.abs(odds) >= ODDS_SCALE,
};

export function parseOdds(typed: string, type: OddsType): Parsed<ShownOdds> {
  const [, sign, whole, decimals = ''] = /^([-−+]?)(\d+)(?:\.(\d+))?$/.exec(narrowDigits(typed).trim()) ?? [];
  if (whole === undefined) return reject(messages.notANumber);
  if (/[1-9]/.test(decimals.slice(3))) return reject(messages.tooPrecise);
  if (whole.length > MAX_WHOLE_DIGITS) return reject(messages.tooLarge({ maxWholeDigits: MAX_WHOLE_DIGITS }));
  const size = Number(whole + decimals.slice(0, 3).padEnd(3, '0'));
  const odds = sign === '' || sign === '+' ? size : -size;
  return inRange[type](odds) ? accept(odds) : reject(messages[type]);
}

/** For the wire and the screen: two decimals, or three for a negative price and where the third is not 0. */
export function formatOdds(odds: ShownOdds): string {
  const digits = String(Math.abs(odds)).padStart(4, '0');
  const size = `${digits.slice(0, -3)}.${digits.slice(-3)}`;
  return odds < 0 ? `-${size}` : size.replace(/0$/, '');
}

/** Reads back what `formatOdds` wrote. */
export const oddsOf = (wire: string): ShownOdds => Math.round(Number(wire) * ODDS_SCALE);

/** A negative price has its size rounded up, so that no type pays more than the European price. */
export function showOdds(decimal: DecimalOdds, type: OddsType): ShownOdds {
  if (type === 'E') return decimal;
  const hongKong = decimal - ODDS_SCALE;
  const negative = (type === 'M' && hongKong > ODDS_SCALE) || (type === 'I' && hongKong < ODDS_SCALE);
  return negative ? -Math.ceil(ODDS_SCALE ** 2 / hongKong) : hongKong;
}

/** The European price that a shown one is worth: exact for a positive price, rounded down for a negative one. */
export function decimalOdds(shown: ShownOdds, type: OddsType): DecimalOdds {
  if (type === 'E') return shown;
  return ODDS_SCALE + (shown < 0 ? Math.floor(ODDS_SCALE ** 2 / -shown) : shown);
}

/**
 * How a price of one type has moved for the member. Among prices of one sign the greater pays more,
 * and a negative price pays more than a positive one in Malay odds and less in Indonesian odds.
 */
export function oddsMove(before: ShownOdds, after: ShownOdds, type: OddsType): 'same' | 'better' | 'worse' {
  if (before === after) return 'same';
  const crossesMalayEvens = type === 'M' && before < 0 !== after < 0;
  return after > before !== crossesMalayEvens ? 'better' : 'worse';
}

export const acceptOddsChoices = ['none', 'better', 'any'] as const;
export type AcceptOdds = (typeof acceptOddsChoices)[number];

/** Whether a bet made at the price `seen` may be struck at the price `now` without asking again. */
export function acceptsOdds(choice: AcceptOdds, seen: ShownOdds, now: ShownOdds, type: OddsType): boolean {
  const move = oddsMove(seen, now, type);
  return move === 'same' || choice === 'any' || choice === move;
}
