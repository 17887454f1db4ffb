import { sum, unique } from '#rules/core/collections.ts';
import { commitmentOf, fairRandom } from '#rules/core/fairness.ts';
import { formatFen } from '#rules/core/money.ts';
import { gamesById } from '#rules/games/all-games.ts';
import type { SoloGame, TableGame } from '#rules/games/game.ts';
import { holds, verifyProof } from '#rules/games/proof.ts';
import { replay } from '#rules/games/solo.ts';
import { stakeOfChips } from '#rules/games/spots.ts';
import { closingOf } from '#rules/games/timetable.ts';
import { casinoVenues } from '#rules/wallet/venues.ts';
import type { Reader } from '#server/db/reader.ts';
import { type Auditor, MAX_AUDIT_PROBLEMS, wagerPages } from '#server/ledger/audit.ts';
import type { Wager } from '#server/ledger/wagers.ts';
import { detailOf, type RoundDetail, type TableDetail } from './details.ts';
import { jackpotShareOf, readJackpot } from './jackpot.ts';
import { readPlayers } from './players.ts';
import { soloProof, tableProof } from './proofs.ts';
import { readTables, seedsOf, type TableRow } from './tables.ts';
import { readWagers } from './wager-reads.ts';

const UNPROVEN = 'its result or return does not follow from its seeds';

function tableProblem(game: TableGame, wager: Wager, table: TableRow): string | undefined {
  const { round, generation = 0, chips } = detailOf<TableDetail>(wager);
  if (stakeOfChips(chips) !== wager.riskFen) return 'its risk is not the sum of its chips';
  if (wager.placedAtMs >= closingOf(game, round)) return 'it was placed after betting closed';
  if (wager.state === 'open') return undefined;
  return holds(verifyProof(game, tableProof([wager], seedsOf(table, round, generation)))) ? undefined : UNPROVEN;
}

function soloProblem(
  game: SoloGame,
  wagers: readonly Wager[],
  detail: RoundDetail,
  serverSeed: string,
): string | undefined {
  const progress = replay(game, fairRandom({ ...detail, serverSeed }), detail.bet, detail.moves);
  const risksFen = [game.price(detail.bet)?.riskFen, ...(progress?.raisesFen ?? [])];
  if (!progress || String(risksFen) !== String(wagers.map(({ riskFen }) => riskFen)))
    return 'its stakes do not follow from its moves';
  if (wagers.some(({ state }) => (state === 'open') === Boolean(progress.ending)))
    return 'its state does not follow from its moves';
  if (!progress.ending) return undefined;
  const isPaid = sum(wagers.map(({ returnFen }) => returnFen)) === detail.returnFen;
  return isPaid && holds(verifyProof(game, soloProof(game.id, detail, serverSeed))) ? undefined : UNPROVEN;
}

/** The server seeds of these rounds, revealed or not, by their commitments. */
async function readServerSeeds(
  reader: Reader,
  rounds: readonly { wager: Wager; detail: RoundDetail }[],
): Promise<Map<string, string>> {
  const players = await readPlayers(reader, unique(rounds.map(({ wager }) => wager.memberId)));
  const revealed = await reader.query
    .selectFrom('revealedSeeds')
    .select('serverSeed')
    .where(reader.oneOf('commitment', unique(rounds.map(({ detail }) => detail.commitment))))
    .execute();
  return new Map([...players.values(), ...revealed].map(({ serverSeed }) => [commitmentOf(serverSeed), serverSeed]));
}

/** Deals every casino round again from its seeds, and recomputes the jackpot pool from the spins. */
export const audit: Auditor = async (reader) => {
  const problems: string[] = [];
  const tables = await readTables(reader);
  const claimedRaises = new Set<number>();
  let poolFen = 0;
  for await (const wagers of wagerPages(reader, casinoVenues)) {
    if (problems.length >= MAX_AUDIT_PROBLEMS) return problems;
    const page = wagers.map((wager) => ({ wager, detail: detailOf(wager) }));
    const rounds = page.flatMap(({ wager, detail }) => ('shown' in detail ? [{ wager, detail }] : []));
    const seeds = await readServerSeeds(reader, rounds);
    const raiseIds = rounds.flatMap(({ detail }) => detail.raiseIds);
    const raises = new Map((await readWagers(reader, raiseIds)).map((raise) => [raise.id, raise]));
    for (const id of raiseIds) claimedRaises.add(id);

    for (const { wager, detail } of page) {
      const game = gamesById.get(wager.game);
      const table = tables.get(wager.game);
      let problem: string | undefined = 'its game or seed is missing';
      if ('roundId' in detail) problem = claimedRaises.delete(wager.id) ? undefined : 'it belongs to no round';
      else if (game?.kind === 'table') problem = table ? tableProblem(game, wager, table) : problem;
      else if (game && 'shown' in detail) {
        const seed = seeds.get(detail.commitment);
        const own = [wager, ...detail.raiseIds.flatMap((id) => raises.get(id) ?? [])];
        if (seed) problem = soloProblem(game, own, detail, seed);
        if (game.hasJackpot) poolFen += jackpotShareOf(wager.riskFen) - detail.jackpotFen;
      }
      if (problem) problems.push(`Wager ${wager.id}: ${problem}.`);
    }
  }
  const storedFen = await readJackpot(reader);
  if (storedFen !== poolFen)
    problems.push(`The jackpot pool holds ${formatFen(storedFen)}, but the spins give ${formatFen(poolFen)}.`);
  return problems;
};
