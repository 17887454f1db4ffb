import { describe, expect, it } from 'vitest';
import { partSettings } from '#contract/site/settings.ts';
import { DAY_MS, HOUR_MS } from '#rules/core/duration.ts';
import { gamesById } from '#rules/games/all-games.ts';
import { pipsOf, rankOf } from '#rules/games/cards.ts';
import { holds, verifyProof } from '#rules/games/proof.ts';
import { replay } from '#rules/games/solo.ts';
import { tallyCall } from '#rules/games/zhajinhua/hands.ts';
import {
  BET,
  betInput,
  makeMove,
  newPlayer,
  openRound,
  PROOF,
  playTable,
  ROTATE,
  seedFor,
  startRound,
  TABLE,
  venueBalance,
} from '#tests/support/casino.ts';
import { PASSWORD } from '#tests/support/client.ts';
import { engines, startSite } from '#tests/support/site.ts';

const logIn = (member) => member.call('POST /site/api/v1/user/login', { name: member.name, password: PASSWORD });
const openWagers = (site) => site.db.query.selectFrom('wagers').select('id').where('state', '=', 'open').execute();

describe.each(engines)('on %s', (engine) => {
  it("proves all of a member's bets on a round, by any of them or by the draw", async () => {
    const site = await startSite({ engine });
    const [member, other] = [await newPlayer(site), await newPlayer(site)];
    await playTable(site, member, 'kuai3', { big: '7' });
    const { round, closesAtMs } = await openRound(site, member, 'kuai3');
    const bet = async (who, chips) => (await who.call(BET, betInput('kuai3', round, chips))).wagerId;
    const wagerIds = [await bet(member, { odd: '10' }), await bet(member, { odd: '90', even: '100' })];
    await bet(other, { small: '5' });
    await site.advance(closesAtMs - site.clock.now());

    const proofs = [
      ...(await Promise.all(wagerIds.map((wagerId) => member.call(PROOF, { wagerId })))),
      await member.call('POST /game/api/v1/casino/drawProof', { gameCode: 'kuai3', round }),
    ];
    for (const { proof } of proofs) {
      expect([proof.chips, proof.return]).toEqual([{ odd: '100.00', even: '100.00' }, '194.00']);
      expect(holds(verifyProof(gamesById.get('kuai3'), proof))).toBe(true);
    }
    await openRound(site, member, 'kuai3');
    const { lastBets } = await member.call(TABLE, { gameCode: 'kuai3' });
    expect(lastBets.map(({ wagerId }) => wagerId).sort()).toEqual(wagerIds.sort());
  });

  it('settles what is open in a venue that is switched off, and lists it no more', async () => {
    const site = await startSite({ engine });
    const member = await newPlayer(site);
    const { round } = await openRound(site, member, 'roulette');
    const { wagerId } = await member.call(BET, betInput('roulette', round, { red: '10' }));
    await startRound(member, 'zhajinhua');
    await site.configure(partSettings, { on: { ZR: false, QP: false, DZ: false } });

    const { games } = await member.call('POST /game/api/v1/venue/gameList', {});
    expect(new Set(games.map(({ category }) => category))).toEqual(new Set(['CP', 'BY']));
    expect(await member.call('POST /game/api/v1/venue/getBonusPools')).toEqual({ pools: [] });
    await site.advance(DAY_MS);
    await logIn(member);
    expect(await openWagers(site)).toEqual([]);
    expect(await member.call(PROOF, { wagerId })).toMatchObject({ state: 'revealed' });
  });

  it('finishes a hand with best play, and no further stake, when its venue is switched off', async () => {
    const site = await startSite({ engine });
    const pips = (cards) => cards.map(pipsOf).sort((a, b) => a - b);
    const cases = [
      // Three of a kind, which would have been folded.
      ['zhajinhua', ({ player }) => new Set(player.map(rankOf)).size === 1, 'paidOut'],
      ['zhajinhua', ({ player }) => tallyCall(player).mean < -1, 'fold'],
      ['blackjack', ({ hands, dealer }) => String(pips([...hands[0].cards, ...dealer])) === '5,5,6', 'paidOut'],
      ['blackjack', ({ hands, dealer }) => String([pips(hands[0].cards), pips(dealer)]) === '2,3,7', 'hit'],
    ];
    const hands = [];
    for (const [gameCode, isWanted] of cases) {
      const [member, game] = [await newPlayer(site), gamesById.get(gameCode)];
      await seedFor(site, member, (random) => isWanted(replay(game, random, { stakeFen: 1000, picks: [] }, []).shown));
      hands.push({ member, game, round: await startRound(member, gameCode) });
    }
    await site.configure(partSettings, { on: { QP: false } });
    await expect(makeMove(hands[3].member, hands[3].round, 'hit')).rejects.toThrow('没有开放');
    await site.advance();

    expect(await openWagers(site)).toEqual([]);
    for (const [index, { member, game, round }] of hands.entries()) {
      await member.call(ROTATE, { clientSeed: 'next' });
      const { proof } = await member.call(PROOF, { wagerId: round.roundId });
      expect([proof.bet.moves[0], holds(verifyProof(game, proof))]).toEqual([cases[index][2], true]);
      expect(Number(await member.balance()) + Number(await venueBalance(member, 'QP'))).toBeCloseTo(
        9990 + Number(proof.return),
      );
      hands[index].back = Number(proof.return);
    }
    // Three of a kind all but always wins the ante, the call and the bonus. Doubling 10 or 11 gains about 0.6.
    expect(hands[0].back).toBeGreaterThan(50);
    expect(hands[2].back).toBeCloseTo(16, -0.5);
    const letters = await site.db.query.selectFrom('letters').select('content').execute();
    expect(letters.filter(({ content }) => content.includes('finishedTitle'))).toHaveLength(4);
  });

  it('opens a table again, on new seeds, when a clock that was days ahead is put right', async () => {
    const site = await startSite({ engine });
    const member = await newPlayer(site);
    const before = await playTable(site, member, 'roulette', { red: '10' });
    const early = await openRound(site, member, 'roulette');
    site.setSystemClock(3 * DAY_MS);
    await site.advance();
    await logIn(member);
    const ahead = await openRound(site, member, 'roulette');
    const { wagerId } = await member.call(BET, betInput('roulette', ahead.round, { black: '10' }));
    await startRound(member, 'lanterns');
    site.setSystemClock(-3 * DAY_MS);
    await site.advance();
    await site.advance();

    expect(await openWagers(site)).toEqual([]);
    expect((await member.call(PROOF, { wagerId })).proof.commitment).toBe(ahead.commitment);
    expect((await member.call(PROOF, { wagerId: before.wagerId })).proof.serverSeed).toBe(before.serverSeed);
    const again = await openRound(site, member, 'roulette');
    expect(again.nowMs - early.nowMs).toBeLessThan(HOUR_MS);
    expect([early.commitment, early.nextCommitment]).not.toContain(again.commitment);
    expect(await playTable(site, member, 'roulette', { red: '10' })).toMatchObject({ commitment: again.commitment });
    expect(await startRound(member, 'lanterns')).toMatchObject({ staked: '10.00' });
  });

  it("pays the others at a table when one member's bet cannot be read", async () => {
    const site = await startSite({ engine });
    const members = [await newPlayer(site), await newPlayer(site)];
    const { round, closesAtMs } = await openRound(site, members[0], 'roulette');
    const bets = [];
    for (const member of members) bets.push(await member.call(BET, betInput('roulette', round, { red: '10' })));
    const id = bets[0].wagerId;
    const { detail } = await site.db.query
      .selectFrom('wagers')
      .select('detail')
      .where('id', '=', id)
      .executeTakeFirst();
    const store = (json) => site.db.transaction((trx) => trx.updateRows('wagers', ['id'], [{ id, detail: json }]));
    await store('{');
    await site.advance(closesAtMs - site.clock.now());
    expect(await openWagers(site)).toEqual([{ id }]);
    await store(detail);
    await site.advance(HOUR_MS);
    expect(await openWagers(site)).toEqual([]);
  });
});
