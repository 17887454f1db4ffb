import { expect, it } from 'vitest';
import { range, sum } from '#rules/core/collections.ts';
import { DAY_MS, HOUR_MS } from '#rules/core/duration.ts';
import { drawBelow, drawOne, seededRandom } from '#rules/core/random.ts';
import { league, termsOn } from '#tests/support/league.ts';
import { modelPoints, scoresOf } from '#tests/support/pool-model.ts';
import { engines, startSite } from '#tests/support/site.ts';
import { changeMatch, storeMatches } from '#tests/support/sport.ts';

const SEED = Number(process.env.SIMULATION_SEED ?? 1);
const TURNS = Number(process.env.SIMULATION_TURNS ?? 36);
const STAGES = { 'Matchday 1': null, 'Matchday 2': null, 'Round of 16': 'early', 'Semi-final': 'late' };
const extras = { throughPoints: 2, jokers: 1, risingPoints: true, oddsPoints: true };
const LEAGUES = [
  { mode: 'tipping', ...extras, defaultTip: 'favourite' },
  { mode: 'margin', ...extras, closeMargin: 1, defaultTip: 'none' },
  { mode: 'winner', ...extras, risingPoints: false, defaultTip: 'draw' },
];

/** Members tip, in time and too late, while matches are played, corrected, cancelled, postponed, moved and turned round. */
class Pools {
  matches = [];
  counts = {};

  constructor(site) {
    this.site = site;
    this.random = seededRandom(SEED);
  }

  async open() {
    this.members = await Promise.all(range(4).map((index) => this.site.member(`player${index}`, { remember: true })));
    this.leagues = [];
    for (const terms of LEAGUES) {
      const made = await this.members[0].call(league('create'), termsOn(this.site, terms));
      for (const member of this.members.slice(1)) await member.call(league('join'), { code: made.inviteCode });
      this.leagues.push({ ...made, tips: new Map() });
    }
  }

  one = (items) => drawOne(this.random, items);
  score = () => [drawBelow(this.random, 4), drawBelow(this.random, 4)];
  now = () => this.site.clock.now();
  count(name) {
    this.counts[name] = (this.counts[name] ?? 0) + 1;
  }

  async list() {
    const round = this.one(Object.keys(STAGES));
    const [home, away] = [`Home ${this.matches.length}`, `Away ${this.matches.length}`];
    const forecast = [0.6 + drawBelow(this.random, 20) / 10, 0.6 + drawBelow(this.random, 20) / 10];
    const kickoffMs = this.now() + (1 + drawBelow(this.random, 4)) * HOUR_MS;
    const [id] = await storeMatches(this.site.app, [{ round, home, away, forecast, kickoffMs }]);
    this.matches.push({ id, round, kickoffMs, stage: STAGES[round], status: 'scheduled' });
  }

  async tip() {
    const [member, pool, match] = [this.one(this.members), this.one(this.leagues), this.one(this.matches.slice(-6))];
    const tip = {
      score: this.score(),
      through: this.one(['', 'home', 'away']) || null,
      joker: drawBelow(this.random, 4) === 0,
    };
    const key = ({ id }) => `${member.id} ${id}`;
    const jokers = this.matches.filter(
      (each) => each !== match && each.round === match.round && pool.tips.get(key(each))?.joker,
    );
    const isLocked = ({ status, kickoffMs }) =>
      status === 'finished' || (status === 'scheduled' && kickoffMs <= this.now());
    const isAllowed =
      match.status === 'scheduled' && match.kickoffMs > this.now() && !(tip.joker && jokers.some(isLocked));
    const { status } = await member.send(league('tips'), {
      leagueId: pool.leagueId,
      tips: [{ gameId: match.id, ...tip }],
    });
    expect(status === 200).toBe(isAllowed);
    this.count(isAllowed ? 'tip' : 'refused tip');
    if (!isAllowed) return;
    if (tip.joker) for (const other of jokers) pool.tips.get(key(other)).joker = false;
    pool.tips.set(key(match), tip);
  }

  async withdraw() {
    const [member, pool, match] = [this.one(this.members), this.one(this.leagues), this.one(this.matches.slice(-6))];
    const isAllowed = ['scheduled', 'outside'].includes(match.status) && match.kickoffMs > this.now();
    const { status } = await member.send(league('withdrawTips'), { leagueId: pool.leagueId, gameIds: [match.id] });
    expect(status === 200).toBe(isAllowed);
    if (isAllowed && pool.tips.delete(`${member.id} ${match.id}`)) this.count('withdrawal');
  }

  async finish(match) {
    match.score = this.score();
    const isLevel = match.score[0] === match.score[1];
    const penalties =
      match.stage && isLevel
        ? this.one([
            [4, 3],
            [3, 4],
          ])
        : undefined;
    const decisive = penalties ?? match.score;
    match.through = match.stage && (decisive[0] > decisive[1] ? 'home' : 'away');
    this.count(match.status === 'finished' ? 'correction' : 'result');
    match.status = 'finished';
    await changeMatch(this.site, match.id, { result: { status: 'finished', score: match.score, penalties } }, 'typed');
  }

  async swap(match) {
    const { homeId, awayId } = await this.site.db.query
      .selectFrom('matches')
      .selectAll()
      .where('id', '=', match.id)
      .executeTakeFirstOrThrow();
    await changeMatch(this.site, match.id, { home: { id: awayId }, away: { id: homeId } }, 'typed');
    for (const { tips } of this.leagues)
      for (const { id } of this.members) {
        const tip = tips.get(`${id} ${match.id}`);
        if (tip)
          Object.assign(tip, { score: tip.score.toReversed(), through: { home: 'away', away: 'home' }[tip.through] });
      }
  }

  /** One of the things that happen to a match before it is played. */
  async disturb(match, kind) {
    this.count(kind);
    if (kind === 'swap') return this.swap(match);
    const [change, status] = {
      cancellation: [{ result: { status: 'void', reason: 'cancelled' } }, 'void'],
      postponement: [{ result: { status: 'postponed' } }, 'postponed'],
      'move past the end': [{ kickoffMs: this.now() + 40 * DAY_MS }, 'outside'],
      'new date': [{ kickoffMs: this.now() + 2 * HOUR_MS + 1 }, 'scheduled'],
    }[kind];
    await changeMatch(this.site, match.id, change, 'typed');
    Object.assign(match, { status, kickoffMs: change.kickoffMs ?? match.kickoffMs });
  }

  /** The chances are the one thing that the model takes from the site: as a member last saw them before kick-off. */
  async noteChances() {
    const { leagueId } = this.leagues[0];
    for (const { round } of (await this.members[0].call(league('sheet'), { leagueId })).rounds)
      for (const { gameId, chances, state } of (await this.members[0].call(league('sheet'), { leagueId, round }))
        .matches)
        if (state === 'open') this.matches.find(({ id }) => id === gameId).chances = chances;
  }

  async turn(number) {
    await this.list();
    for (const _ of range(12)) await this.tip();
    for (const _ of range(4)) await this.withdraw();
    const having = (status) => this.matches.filter((match) => match.status === status);
    const ahead = having('scheduled').filter(({ kickoffMs }) => kickoffMs > this.now());
    for (const match of having('postponed')) await this.disturb(match, 'new date');
    if (number % 3 === 0 && ahead.length > 0)
      await this.disturb(
        this.one(ahead),
        ['swap', 'postponement', 'cancellation', 'move past the end'][(number / 3) % 4],
      );
    await this.site.advance();
    await this.noteChances();

    this.site.moveClock(HOUR_MS);
    if (number % 4 === 3 && having('finished').length > 0) await this.finish(this.one(having('finished')));
    for (const match of having('scheduled')) if (match.kickoffMs < this.now()) await this.finish(match);
    await this.site.advance();
    for (const pool of this.leagues) {
      const totalOf = (id) =>
        sum(having('finished').map((match) => modelPoints(pool, pool.tips.get(`${id} ${match.id}`), match)));
      expect(await scoresOf(this.members[0], pool.leagueId), `${pool.mode} in turn ${number}`).toEqual(
        Object.fromEntries(this.members.map(({ id }) => [id, totalOf(id)])),
      );
    }
  }
}

it.each(engines)(
  `scores every kind of pool as the model does, on %s (SIMULATION_SEED=${SEED})`,
  async (engine) => {
    const pools = new Pools(await startSite({ engine }));
    await pools.open();
    for (const turn of range(TURNS)) await pools.turn(turn);
    expect(Object.keys(pools.counts)).toEqual(
      expect.arrayContaining([
        'tip',
        'refused tip',
        'withdrawal',
        'result',
        'correction',
        'swap',
        'cancellation',
        'new date',
        'move past the end',
      ]),
    );
  },
  120_000 + TURNS * 2000,
);
