import { once } from 'node:events';
import { createServer } from 'node:http';
import { range } from '#rules/core/collections.ts';
import { DAY_MS, HOUR_MS } from '#rules/core/duration.ts';
import { bytesOf, realSeason } from '#tests/support/fixtures.ts';
import { legOf, placeBet } from '#tests/support/sport.ts';
import { until } from '../../harness.ts';

const seasonNamed = (name) => bytesOf({ ...realSeason('2024-25_en.1'), name: `${name} 2024/25` });

async function settings(host, member) {
  const { site, sport } = await host.do('settings/read');
  await host.do('settings/saveSite', site);
  await host.do('settings/saveSport', sport);
  await host.do('settings/announceAllowances', { registrationFen: 1_000_000 + member.id * 100 });
  await host.do('access/save', { entry: 'open' });
  await host.do('access/invite', { count: 10 });
  await host.do('access/revokeInvitation', (await host.do('access/invitations')).invitations[0]);
  for (const on of [true, false]) {
    await host.do('venue/setMaintenance', { venue: 'BY', maintenance: on });
    await host.do('members/freeze', { memberId: member.id, frozen: on, reason: '核对' });
  }
}

async function notices(host) {
  const { id } = await host.do('announcements/save', { kind: 'notice', title: '新赛季' });
  await host.do('announcements/move', { id, direction: 'up' });
  await host.do('announcements/delete', { id });
  const startsAtMs = Date.now() + 2 * DAY_MS;
  const terms = { kind: 'activityLandPage', amount: '10' };
  const promotion = { title: '中秋礼', summary: '人人有份', terms, startsAtMs, ending: startsAtMs + DAY_MS };
  await host.do('promotions/stop', await host.do('promotions/create', promotion));
}

async function matches({ host, lap }, member) {
  const common = { competition: `公司杯 ${lap}`, kickoffMs: Date.now() + 3 * HOUR_MS };
  const create = (home) => host.do('matches/create', { ...common, gameType: 'FT', home, away: '销售' });
  const runners = ['研发', '销售'].map((name) => ({ name, odds: '1.9' }));
  await host.do('matches/createOutright', { ...common, title: '冠军', runners });
  const priced = await create('研发');
  const prices = [{ type: 'winner', odds: { home: '2.5', draw: '3.2', away: '2.8' } }];
  await host.do('matches/setPrices', { ...priced, prices });
  for (const suspended of [true, false]) await host.do('matches/suspend', { ...priced, suspended });
  await host.do('matches/voidMarket', { ...priced, type: 'halfWinner', reason: '不记半场比分' });
  await host.do('matches/detail', priced);

  const { gameId } = await create('市场');
  await placeBet(member, [await legOf(member, gameId)]);
  await host.do('matches/reschedule', { gameId, kickoffMs: Date.now(), reason: '提前开赛' });
  await host.do('matches/setResults', { results: [{ gameId, result: { status: 'finished', score: [1, 0] } }] });
  const entry = await until(async () => (await member.do('hostLog/list', { kind: 'gains', gameId })).entries[0]);
  await member.do('hostLog/gains', entry);
}

async function tournaments({ host, lap }) {
  const firstDay = new Date(Date.now() + 3 * DAY_MS).toISOString().slice(0, 10);
  const teams = range(48).map((index) => `Side ${lap}-${index}`);
  const cup = { gameType: 'FT', competition: `Built ${lap}`, format: 'worldCup', teams, firstDay, daysApart: 4 };
  const { competitionId, season } = await host.do('tournaments/create', cup);
  await host.do('tournaments/setTieBreak', { competitionId, season, tieBreak: 'goalDifference' });
  await host.do('tournaments/list');
  await host.call('GET /game/api/v1/sport/season', { competitionId, season });

  const add = (away, days) =>
    host.do('matches/create', { ...cup, home: teams[0], away, kickoffMs: Date.now() + days * DAY_MS });
  const [kept, duplicate] = [await add(`Guests ${lap}`, 1), await add(`Visitors ${lap}`, 2)];
  const listed = await host.do('teams/list', { competitionId });
  const idOf = (name) => listed.teams.find((team) => team.name === `${name} ${lap}`).teamId;
  await host.do('teams/merge', { teamId: idOf('Visitors'), intoId: idOf('Guests') });
  await host.do('matches/merge', { ...duplicate, intoId: kept.gameId, reason: '重复' });
  await host.do('matches/setTeams', { ...kept, away: teams[1] });
  await host.do('matches/setDetails', { ...kept, round: 'Final', group: '', neutral: true, reason: 'Moved' });
  await host.do('matches/delete', kept);
}

async function fixtures({ host, lap }) {
  const file = new File([seasonNamed(`Uploaded ${lap}`)], 'season.json');
  for (const path of ['fixtures/preview', 'fixtures/import']) await host.do(path, { timeZone: 'UTC' }, { file });

  const source = createServer((_, response) => response.end(seasonNamed(`Subscribed ${lap}`)));
  await once(source.listen(0, '127.0.0.1'), 'listening');
  try {
    await host.do('fixtures/subscribe', { url: `http://127.0.0.1:${source.address().port}/`, timeZone: 'UTC' });
    const [{ id }] = (await host.do('fixtures/subscriptions')).subscriptions;
    for (const path of ['fixtures/poll', 'fixtures/unsubscribe']) await host.do(path, { id });
  } finally {
    source.close();
  }
}

/** The console's writes. */
export async function journey(tour) {
  await settings(tour.host, tour.member());
  await notices(tour.host);
  await matches(tour, tour.member());
  await tournaments(tour);
  await fixtures(tour);
  // Once is enough for a call that reads the whole site.
  if (tour.lap === 0) await tour.host.do('host/audit');
}
