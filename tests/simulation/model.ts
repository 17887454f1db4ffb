// What every balance should be, worked out apart from the product: this file imports none of it.

const GRANT_FEN = 1_000_000;
const DAILY_FEN = 200_000;
const CARD_CAP_FEN = 2_000_000;
const ORDER_DELAY_MS = 6000;
const ORDER_LIFE_MS = 900_000;

export const shanghaiDay = (atMs) => Math.floor((atMs + 8 * 3_600_000) / 86_400_000);

/** What a leg multiplies the risk by, in two-thousandths. A quarter line is two half-stakes on the lines beside it. */
function factorOf({ type, side, line, odds }, result) {
  if (result === 'void') return 2000;
  const [home, away] = result;
  if (type === 'winner') return side === ['away', 'draw', 'home'][Math.sign(home - away) + 1] ? 2 * odds : 0;
  const marginAt = (at) =>
    ({ home: home - away + at, away: away - home + at, over: home + away - at, under: at - home - away })[side];
  const half = (at) => [0, 1000, odds][Math.sign(marginAt(at)) + 1];
  return Number.isInteger(line * 2) ? 2 * half(line) : half(line - 0.25) + half(line + 0.25);
}

export class Purse {
  accounts = { wallet: GRANT_FEN, card: DAILY_FEN };
  orders = {};

  held(account) {
    return this.accounts[account] ?? 0;
  }

  add(account, fen) {
    this.accounts[account] = this.held(account) + fen;
    if (this.accounts[account] < 0) throw new Error(`The server let ${account} go below zero`);
  }

  move(from, to, fen) {
    this.add(from, -fen);
    this.add(to, fen);
  }

  canStakeIn(venue, fen) {
    return this.held(`venue:${venue}`) + this.held('wallet') >= fen;
  }

  stakeIn(venue, fen) {
    this.move('wallet', `venue:${venue}`, Math.max(0, fen - this.held(`venue:${venue}`)));
    this.add(`venue:${venue}`, -fen);
  }

  openOrder(direction, order) {
    const [source, target] = direction === 'deposit' ? ['card', 'wallet'] : ['wallet', 'card'];
    this.move(source, 'pending', order.fen);
    this.orders[direction] = { ...order, source, target };
  }

  closeOrder(direction, completed) {
    const { source, target, fen } = this.orders[direction];
    this.move('pending', completed ? target : source, fen);
    delete this.orders[direction];
  }

  passTime(fromMs, toMs) {
    for (let day = shanghaiDay(fromMs); day < shanghaiDay(toMs); day++)
      this.add('card', Math.max(0, Math.min(DAILY_FEN, CARD_CAP_FEN - this.held('card'))));
    for (const [direction, { atMs }] of Object.entries(this.orders))
      if (toMs >= atMs + ORDER_DELAY_MS) this.closeOrder(direction, toMs < atMs + ORDER_LIFE_MS);
  }

  /** Takes back as much of `fen` as there is, and returns that. */
  recover(account, fen) {
    const venues = Object.keys(this.accounts).filter((name) => name.startsWith('venue:'));
    let takenFen = 0;
    for (const from of account === 'wallet' ? ['wallet', ...venues.sort(), 'card'] : [account]) {
      const partFen = Math.min(fen - takenFen, this.held(from));
      this.add(from, -partFen);
      takenFen += partFen;
    }
    return takenFen;
  }
}

export class Ticket {
  state = 'open';
  returnFen = 0;
  paidFen = 0;
  timesSettled = 0;

  /** Each leg has its `match`, whose `result` is a score, 'void' or undefined. */
  constructor(id, purse, account, riskFen, legs) {
    Object.assign(this, { id, purse, account, riskFen, legs });
    purse.add(account, -riskFen);
    for (const { match } of legs) match.tickets.push(this);
  }

  close(fen) {
    this.state = 'closed';
    this.timesSettled++;
    this.purse.add(this.account, fen);
  }

  settle() {
    if (this.state === 'closed') return;
    const decided = this.legs.filter(({ match }) => match.result);
    const factors = decided.map((leg) => factorOf(leg, leg.match.result));
    const isOpen = decided.length < this.legs.length && !factors.includes(0);
    const product = factors.reduce((all, factor) => all * BigInt(factor), BigInt(this.riskFen));
    const returnFen = isOpen ? 0 : Number(product / 2000n ** BigInt(factors.length));
    const state = isOpen ? 'open' : decided.every(({ match }) => match.result === 'void') ? 'void' : 'settled';
    if (state === this.state && returnFen === this.returnFen) return;

    Object.assign(this, { state, returnFen });
    this.timesSettled++;
    if (returnFen < this.paidFen) this.paidFen -= this.purse.recover(this.account, this.paidFen - returnFen);
    else {
      this.purse.add(this.account, returnFen - this.paidFen);
      this.paidFen = returnFen;
    }
  }
}

export function applyResult(match, result) {
  match.result = result;
  for (const ticket of match.tickets.toSorted((a, b) => a.id - b.id)) ticket.settle();
}

const REDS = [1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36];

export const rouletteReturn = (colour, fen, pocket) =>
  pocket !== 0 && REDS.includes(pocket) === (colour === 'red') ? 2 * fen : 0;
