import { expect, test } from 'vitest';
import { range } from '#rules/core/collections.ts';
import { Problems } from '../problems.ts';
import { readFeed } from './read-feed.ts';

function read(content) {
  const problems = new Problems();
  const fixtures = readFeed(typeof content === 'string' ? content : JSON.stringify(content), {}, problems);
  return {
    fixtures,
    results: fixtures.map(({ result }) => result),
    problems: problems.listed.map(({ text }) => text.en),
  };
}

const WAITS = { status: 'scheduled' };

test('football-data.org: running scores, unfixed times, undecided sides and extra time', () => {
  const pair = (home, away) => ({ home, away });
  const match = (id, status, score, rest) => ({
    id,
    status,
    score,
    utcDate: '2027-05-01T19:00:00Z',
    season: { startDate: '2026-08-15', endDate: '2027-05-30' },
    stage: 'GROUP_STAGE',
    group: 'GROUP_A',
    matchday: 2,
    homeTeam: { name: 'Aldby' },
    awayTeam: { name: 'Brinton' },
    ...rest,
  });
  const { fixtures, results } = read({
    competition: { name: 'Primera Division', code: 'PD' },
    matches: [
      match(1, 'IN_PLAY', { duration: 'REGULAR', fullTime: pair(1, 0) }),
      match(
        2,
        'SCHEDULED',
        { fullTime: pair(null, null) },
        { utcDate: '2027-05-02T00:00:00Z', stage: 'LAST_16', group: null, homeTeam: { name: null } },
      ),
      match(3, 'FINISHED', {
        duration: 'EXTRA_TIME',
        fullTime: pair(2, 1),
        regularTime: pair(1, 1),
        extraTime: pair(1, 0),
      }),
      match(4, 'FINISHED', {
        duration: 'PENALTY_SHOOTOUT',
        fullTime: pair(7, 6),
        extraTime: pair(1, 1),
        penalties: pair(5, 4),
      }),
      match(5, 'AWARDED', { fullTime: pair(3, 0) }),
    ],
  });
  expect(fixtures.slice(0, 2)).toMatchObject([
    { sourceId: '1', competition: 'La Liga', season: '2026/27', round: 'Matchday 2', group: 'GROUP_A' },
    { round: 'Round of 16', home: 'TBD', day: '2027-05-02', time: undefined },
  ]);
  expect(results).toMatchObject([
    WAITS,
    WAITS,
    { score: [1, 1], extraTime: [2, 1] },
    { score: [1, 1], extraTime: [2, 2], penalties: [5, 4] },
    { status: 'void', reason: 'awarded' },
  ]);
});

test('football-data.org: every status is read in any case, and an unknown one is reported', () => {
  const withStatus = (status) =>
    read({
      competition: { name: 'Harbour Cup' },
      matches: [
        {
          id: 1,
          status,
          score: { fullTime: { home: 1, away: 0 } },
          utcDate: '2027-05-01T19:00:00Z',
          homeTeam: { name: 'Aldby' },
          awayTeam: { name: 'Brinton' },
        },
      ],
    });
  for (const status of ['SCHEDULED', 'TIMED', 'IN_PLAY', 'PAUSED', 'EXTRA_TIME', 'PENALTY_SHOOTOUT', 'SUSPENDED'])
    expect(withStatus(status).results, status).toEqual([WAITS]);
  expect(withStatus(' Finished').results).toMatchObject([{ status: 'finished', score: [1, 0] }]);
  expect(withStatus('POSTPONED').results).toEqual([{ status: 'postponed' }]);
  expect(withStatus('CANCELLED').results).toEqual([{ status: 'void', reason: 'cancelled' }]);
  expect(withStatus('REPLAYED')).toMatchObject({ results: [], problems: [expect.stringContaining('"REPLAYED"')] });
});

test('OpenLigaDB: the score at 90 minutes, however its league keeps results', () => {
  const match = (results, goals = [], matchIsFinished = true) => ({
    matchID: 7,
    leagueName: 'DFB-Pokal 2026/2027',
    matchDateTimeUTC: '2026-10-27T19:45:00Z',
    group: { groupName: 'Achtelfinale' },
    team1: { teamName: 'Aldby' },
    team2: { teamName: 'Brinton' },
    matchIsFinished,
    matchResults: results.map(([resultTypeID, pointsTeam1, pointsTeam2]) => ({
      resultTypeID,
      pointsTeam1,
      pointsTeam2,
    })),
    goals: goals.map(([matchMinute, scoreTeam1, scoreTeam2]) => ({ matchMinute, scoreTeam1, scoreTeam2 })),
  });
  const { results, problems } = read([
    match([
      [1, 0, 1],
      [2, 2, 1],
    ]),
    match([[2, 1, 0]], [], false),
    match([
      [2, 2, 2],
      [4, 3, 3],
      [5, 8, 9],
    ]),
    match(
      [
        [2, 2, 1],
        [4, 2, 1],
      ],
      [
        [10, 1, 0],
        [80, 1, 1],
        [112, 2, 1],
      ],
    ),
    match([
      [2, 2, 1],
      [4, 2, 1],
    ]),
  ]);
  expect(results).toMatchObject([
    { score: [2, 1], halfTime: [0, 1] },
    WAITS,
    { score: [2, 2], extraTime: [3, 3], penalties: [8, 9] },
    { score: [1, 1], extraTime: [2, 1] },
    WAITS,
  ]);
  expect(problems).toEqual([expect.stringMatching(/^match 5: the 90-minute score is missing/)]);
});

test('TheSportsDB: its score includes extra time, which only football leaves out', () => {
  const event = (strStatus, intHomeScore, intAwayScore, rest) => ({
    idEvent: '9',
    dateEvent: '2026-12-01',
    strTime: '19:00:00',
    strSport: 'Soccer',
    strHomeTeam: 'Aldby',
    strAwayTeam: 'Brinton',
    intRound: '150',
    strStatus,
    intHomeScore,
    intAwayScore,
    ...rest,
  });
  const { fixtures, results } = read({
    events: [
      event('2H', '1', '0'),
      event('AET', '2', '1'),
      event('PEN', '0', '0', { intHomeScoreExtra: '3', intAwayScoreExtra: '4' }),
      event('AOT', '110', '108', { strSport: 'Basketball' }),
      event('NS', null, null, { strPostponed: 'yes' }),
    ],
  });
  expect(fixtures[0]).toMatchObject({ round: 'Semi-finals', time: { minuteOfDay: 1140, offsetMinutes: 0 } });
  expect(results).toMatchObject([
    WAITS,
    WAITS,
    { score: [0, 0], penalties: [3, 4] },
    { score: [110, 108] },
    { status: 'postponed' },
  ]);
});

test('fixturedownload: the rounds after the groups are named by their size', () => {
  const rounds = [1, 4, 4, 5, 5];
  const { fixtures, results } = read(
    range(5).map((index) => ({
      MatchNumber: index + 1,
      RoundNumber: rounds[index],
      DateUtc: '2026-12-01 19:00:00Z',
      HomeTeam: 'Aldby',
      AwayTeam: 'Brinton',
      Group: index === 0 ? 'Group A' : null,
      HomeTeamScore: 2,
      AwayTeamScore: 1,
    })),
  );
  expect(fixtures.map(({ round }) => round)).toEqual(['1', 'Semi-finals', 'Semi-finals', 'Third place', 'Final']);
  expect(results.slice(0, 2)).toMatchObject([{ score: [2, 1] }, WAITS]);
});

test('iCalendar: zones of every kind, folded lines, scores, and events that are no match', () => {
  const event = (summary, start, ...more) => [
    'BEGIN:VEVENT',
    `UID:${summary.length}`,
    `SUMMARY:${summary}`,
    `DTSTART${start}`,
    ...more,
    'END:VEVENT',
  ];
  const zone = [
    'TZID:China Standard Time',
    'BEGIN:STANDARD',
    'DTSTART:16010101T000000',
    'TZOFFSETFROM:+0800',
    'TZOFFSETTO:+0800',
    'END:STANDARD',
  ];
  const { fixtures, problems } = read(
    [
      ...['BEGIN:VCALENDAR', 'VERSION:2.0', 'X-WR-CALNAME:Harbour Cup', 'BEGIN:VTIMEZONE', ...zone, 'END:VTIMEZONE'],
      ...event('⚽️ Aldby - Brinton-on-Sea (2-1)', ':20261201T190000Z'),
      ...event('Corwick vs Dun\r\n mere - Harbour Cup Round 3', ';TZID=Europe/London:20260701T150000'),
      ...event('东港VS西岭', ';TZID="China Standard Time":20261203T193500', 'STATUS:CANCELLED'),
      ...event('Brinton @ Aldby', ';VALUE=DATE:20261204'),
      ...event('Annual dinner', ':20261205T190000Z'),
      'END:VCALENDAR',
    ].join('\r\n'),
  );
  expect(fixtures).toMatchObject([
    { competition: 'Harbour Cup', away: 'Brinton-on-Sea', time: { offsetMinutes: 0 }, result: { score: [2, 1] } },
    { away: 'Dunmere', round: 'Round 3', time: { minuteOfDay: 900, zone: 'Europe/London' } },
    { home: '东港', time: { minuteOfDay: 1175, offsetMinutes: 480 }, result: { status: 'void' } },
    { home: 'Aldby', day: '2026-12-04', time: undefined },
  ]);
  expect(problems).toEqual([expect.stringContaining('"Annual dinner" does not name two sides')]);
});

test('iCalendar: spaces at the end of a line change nothing, but one before a fold is text', () => {
  const event = [
    'BEGIN:VEVENT',
    'SUMMARY:Aldby v \r\n Brinton',
    'DTSTART;TZID=Europe/London:20261201T190000',
    'END:VEVENT',
  ];
  const calendar = (ending) => read(['BEGIN:VCALENDAR', ...event, 'END:VCALENDAR'].join(ending));
  expect(calendar('\r\n').fixtures).toMatchObject([{ home: 'Aldby', away: 'Brinton' }]);
  for (const ending of [' \r\n', ' \t \n']) expect(calendar(ending)).toEqual(calendar('\r\n'));
});

test('openfootball: a level shoot-out is dropped, and extra time may be given as its own goals', () => {
  const match = (score) => ({ date: '2026-12-01', team1: 'Aldby', team2: 'Brinton', score });
  const { results } = read({
    matches: [match({ ft: [0, 1], et: [0, 1], p: [4, 4] }), match({ ft: [2, 2], et: [1, 0] })],
  });
  expect(results).toEqual([
    { status: 'finished', score: [0, 1], extraTime: [0, 1] },
    { status: 'finished', score: [2, 2], extraTime: [3, 2] },
  ]);
});

test('fixturedownload: ties follow a league phase, and only a second leg or a final may hide extra time', () => {
  const sizes = [18, 18, 8, 8, 8, 8, 4, 4, 2, 2, 1];
  const feed = sizes.flatMap((size, round) =>
    range(size).map((tie) => {
      const sides = [`Club ${tie}`, `Side ${tie + Math.floor(round / 2)}`];
      const [HomeTeam, AwayTeam] = round % 2 ? sides.toReversed() : sides;
      return {
        RoundNumber: round + 1,
        DateUtc: '2026-12-01 19:00:00Z',
        HomeTeam,
        AwayTeam,
        HomeTeamScore: 2,
        AwayTeamScore: 1,
      };
    }),
  );
  const { fixtures } = read(feed.map((match, index) => ({ ...match, MatchNumber: index + 1 })));
  expect([...new Set(fixtures.map(({ round, result }) => `${round} ${result.status}`))]).toEqual([
    '1 finished',
    '2 finished',
    ...['Play-offs', 'Round of 16', 'Quarter-finals', 'Semi-finals'].flatMap((round) => [
      `${round} finished`,
      `${round} scheduled`,
    ]),
    'Final scheduled',
  ]);
});

test('TheSportsDB: a cup numbers its early rounds by their teams', () => {
  const roundsOf = (strLeague, rounds) =>
    read({
      events: rounds.map((intRound, day) => ({ idEvent: '1', strLeague, intRound, dateEvent: `2026-07-1${day}` })),
    }).fixtures.map(({ round }) => round);
  expect(roundsOf('FIFA World Cup', ['3', '32', '16', '150', '160', '200'])).toEqual([
    '3',
    'Round of 32',
    'Round of 16',
    'Semi-finals',
    'Third place',
    'Final',
  ]);
  expect(roundsOf('English Premier League', ['32'])).toEqual(['32']);
});

test('iCalendar: a title before the sides, and a status or a tag beside them, are no part of a name', () => {
  const calendar = (...summaries) =>
    read(
      `BEGIN:VCALENDAR\n${summaries.map((summary) => `BEGIN:VEVENT\nSUMMARY:${summary}\nDTSTART:20261201T190000Z\nEND:VEVENT\n`).join('')}END:VCALENDAR`,
    ).fixtures.map(({ competition, home, away, result }) => [competition, home, away, result.status].join());
  expect(calendar('Cup - Aldby - Brinton', 'Cup - Brinton - Corwick')).toEqual([
    'Cup,Aldby,Brinton,scheduled',
    'Cup,Brinton,Corwick,scheduled',
  ]);
  expect(calendar('Aldby - Brinton - Round 1', 'Aldby - Corwick - Round 2')).toEqual([]);
  expect(calendar('POSTPONED: Aldby v Brinton', 'Aldby v Corwick (cancelled)', '[Away] Aldby @ Dunmere')).toEqual([
    ',Aldby,Brinton,postponed',
    ',Aldby,Corwick,void',
    ',Dunmere,Aldby,scheduled',
  ]);
});

test.each([
  ['Aldby v Brinton (Group A)', '', { group: 'A', round: '' }],
  ['[Group A] 🇲🇽 Aldby vs Brinton 🇿🇦 [TV]', 'Group A - Match 12', { group: 'A', matchNumber: 12 }],
  ['Group B: Aldby - Brinton (2-1)', '', { group: 'B', result: { score: [2, 1] } }],
  ['Aldby v Brinton (Matchday 3)', 'On the road to the final', { round: 'Matchday 3', group: undefined }],
  ['Aldby v Brinton (Play-off for third place)', '', { round: 'Play-off for third place' }],
  ['R16组 | Aldby vs Brinton', '', { round: '' }],
  ['Aldby - Brinton | Semi-final', '', { round: 'Semi-final' }],
  ['【已完赛】Aldby (2:0) Brinton', '赛事阶段：小组赛 (C组)', { group: 'C', result: { score: [2, 0] } }],
  ['【已完赛】Aldby (2:1) Brinton', '赛事阶段：1/8 决赛', { round: '1/8 决赛', result: WAITS }],
  ['【进行中】Aldby (1:0) Brinton', '', { result: WAITS }],
  ['Aldby 1-0 Brinton (HT)', '', { result: WAITS }],
  ['Aldby (Mass.) vs. 刚果(金)', '', { home: 'Aldby (Mass.)', away: '刚果(金)' }],
])('iCalendar: %s', (summary, description, expected) => {
  const event = `BEGIN:VEVENT\nSUMMARY:${summary}\nDESCRIPTION:${description}\nDTSTART:20261201T190000Z\nEND:VEVENT`;
  expect(read(`BEGIN:VCALENDAR\n${event}\nEND:VCALENDAR`).fixtures).toMatchObject([
    { home: 'Aldby', away: 'Brinton', ...expected },
  ]);
});
