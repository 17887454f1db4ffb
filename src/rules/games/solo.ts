import { sum } from '#rules/core/collections.ts';
import type { Fen } from '#rules/core/money.ts';
import type { Random } from '#rules/core/random.ts';
import type { Bet, Ending, HandGame, Offer, SoloGame, Turn } from './game.ts';

/** The site's own last move, where its venue has closed and best play needs a further stake. No member is offered it. */
export const PAID_OUT = 'paidOut';

export interface Progress<Shown = unknown> {
  readonly shown: Shown;
  /** The costs of the moves that had one. */
  readonly raisesFen: readonly Fen[];
  /** Empty once the round is over. */
  readonly offers: readonly Offer[];
  readonly ending?: Ending<Shown>;
}

/** What the site plays for a member who is shut out. It never stakes for them, and costs them nothing on average. */
export function moveForAbsent<Shown>(game: HandGame<Shown>, turn: Turn<Shown>): string {
  const best = game.bestMove(turn);
  return turn.offers.some(({ move, costFen }) => move === best && costFen === 0) ? best : PAID_OUT;
}

/** What the hand returns on average with best play, less the further stake that this would take. */
function worthOf<Shown>(game: HandGame<Shown>, turn: Turn<Shown>, stakeFen: Fen): Fen {
  const { expectedLossFen } = game.outlookAfter(turn.shown, game.bestMove(turn), stakeFen);
  return Math.max(0, Math.round(stakeFen - expectedLossFen));
}

/** Plays a round from its start. Undefined if one of the moves was not on offer. */
export function replay<Shown>(
  game: SoloGame<Shown>,
  random: Random,
  bet: Bet,
  moves: readonly string[],
): Progress<Shown> | undefined {
  const raisesFen: Fen[] = [];
  const over = (ending: Ending<Shown>) => ({ shown: ending.shown, raisesFen, offers: [], ending });
  if (game.kind === 'instant') return moves.length === 0 ? over(game.play(random, bet)) : undefined;

  const deal = game.deal(random, bet);
  let step = deal.next();
  for (const [index, move] of moves.entries()) {
    if (step.done) return undefined;
    const turn = step.value;
    if (move === PAID_OUT && index === moves.length - 1 && moveForAbsent(game, turn) === move)
      return over({ shown: turn.shown, returnsFen: [worthOf(game, turn, bet.stakeFen), ...raisesFen.map(() => 0)] });
    const offer = turn.offers.find((each) => each.move === move);
    if (!offer) return undefined;
    if (offer.costFen > 0) raisesFen.push(offer.costFen);
    step = deal.next(move);
  }
  return step.done ? over(step.value) : { ...step.value, raisesFen };
}

/**
 * What each of a member's stakes in one round counts toward VIP, rebates and promotions. Together they count no more
 * than the round won or lost, so stakes that offset each other, and pushes, count for nothing.
 */
export function netTurnovers(risksFen: readonly Fen[], returnsFen: readonly Fen[]): Fen[] {
  let leftFen = Math.abs(sum(returnsFen) - sum(risksFen));
  return risksFen.map((riskFen) => {
    const countedFen = Math.min(riskFen, leftFen);
    leftFen -= countedFen;
    return countedFen;
  });
}
