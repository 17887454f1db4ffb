import { betInput } from '#contract/sport-tickets.ts';
import { range } from '#rules/collections.ts';
import { Staking } from '#server/ledger/staking.ts';
import { betHandler } from '#server/modules/sport/betting.ts';
import { Catalogue } from '#server/modules/sport/catalogue.ts';
import { betOf } from '#tests/support/sport.ts';

/** Has every member place this many tickets on a match through the staking path, half of them on the home side. */
export async function placeTickets(platform, members, matchId, ticketsEach) {
  const bet = betHandler({ ...platform, staking: new Staking(platform) }, new Catalogue(platform.settings));
  const inputs = ['home', 'away'].map((side) =>
    betInput.parse(betOf([{ selectionId: `${matchId}_winner_${side}`, odds: '2' }], '10', { acceptOdds: 'any' })),
  );
  for (const round of range(ticketsEach))
    await Promise.all(
      members.map((member) => bet({ input: inputs[(round + member.id) % 2], member, language: 'zh-CN' })),
    );
}
