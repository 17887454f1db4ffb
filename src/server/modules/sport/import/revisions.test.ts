import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '#rules/core/calendar.ts';
import { range } from '#rules/core/collections.ts';
import { importInto, realMatches } from '#tests/support/fixtures.ts';
import { hostOf, startQuietSite } from '#tests/support/host.ts';

const NOW_MS = Date.parse('2027-06-01T00:00:00Z');
const utc = { timeZone: 'UTC' };

/** Two groups of three, of which one place awaits a play-off, then two semi-finals and a final. */
const firstList = () => [
  // No edit touches this one, since a past match that a list no longer reaches back to is not dropped.
  { round: 'Opening match', day: -60, sides: [0, 3] },
  ...['A', 'B'].flatMap((group, side) =>
    [
      [0, 1],
      [1, 2],
      [2, 0],
    ].map(([home, away], round) => ({
      round: `Matchday ${round + 1}`,
      group,
      day: 4 * round + side,
      sides: [3 * side + home, 3 * side + away],
    })),
  ),
  { round: 'Semi-final', day: 20, sides: [6, 7] },
  { round: 'Semi-final', day: 21, sides: [8, 9] },
  { round: 'Final', day: 30, sides: [10, 11] },
];
const FIRST_NAMES = [
  'Ash',
  'Birch',
  'Cedar',
  'Deal',
  'Elm',
  'Play-off A winner',
  'TBD',
  'TBD',
  'TBD',
  'TBD',
  'TBD',
  'TBD',
];

const row = fc.integer({ min: 1, max: 9 });
const edit = fc.oneof(
  fc.record({ kind: fc.constant('move'), row, days: fc.integer({ min: -3, max: 3 }) }),
  fc.record({ kind: fc.constant('time'), row, hour: fc.integer({ min: 12, max: 21 }) }),
  fc.record({ kind: fc.constantFrom('swap', 'restore'), row }),
  fc.record({ kind: fc.constant('drop'), row }),
  fc.record({ kind: fc.constant('score'), row, score: fc.tuple(fc.nat(3), fc.nat(3)) }),
  fc.record({ kind: fc.constant('rename'), team: fc.nat(4) }),
  fc.record({ kind: fc.constant('fill'), team: fc.integer({ min: 5, max: 11 }) }),
  fc.record({ kind: fc.constantFrom('reorder', 'number') }),
);

/** Each revision of the list, as a sheet. */
function revisionsOf(edits, competition) {
  const rows = firstList().map((match, index) => ({ ...match, number: index + 1, hour: undefined, score: undefined }));
  const names = [...FIRST_NAMES];
  const known = [...FIRST_NAMES.slice(0, 5)];
  const dropped = new Set();
  let [isReversed, isNumbered] = [false, false];
  const sheet = () =>
    [
      'League,Match Number,Round,Group,Date,Time,Home,Away,Score',
      ...(isReversed ? rows.toReversed() : rows)
        .filter((match) => !dropped.has(match))
        .map(({ number, round, group = '', day, hour, sides, score }) =>
          [
            competition,
            isNumbered ? number : '',
            round,
            group,
            addDays('2027-03-01', day),
            hour ? `${hour}:00` : '',
            ...sides.map((side) => names[side]),
            score?.join('-') ?? '',
          ].join(),
        ),
    ].join('\n');
  const first = sheet();
  const later = edits.map((ofRevision) => {
    for (const change of ofRevision) {
      const match = rows[change.row];
      if (change.kind === 'move') Object.assign(match, { day: match.day + change.days, hour: match.hour });
      if (change.kind === 'time') match.hour = change.hour;
      if (change.kind === 'swap')
        Object.assign(match, { sides: match.sides.toReversed(), score: match.score?.toReversed() });
      if (change.kind === 'score' && match.sides.every((side) => !/TBD|winner/.test(names[side])))
        match.score = change.score;
      if (change.kind === 'rename') names[change.team] = `${known[change.team]} Town`;
      if (change.kind === 'fill') names[change.team] = `Side ${String.fromCharCode(65 + change.team)}`;
      if (change.kind === 'drop' && dropped.size < 3) dropped.add(match);
      if (change.kind === 'restore') dropped.delete([...dropped][0]);
      if (change.kind === 'reorder') isReversed = !isReversed;
      if (change.kind === 'number') isNumbered = true;
    }
    return sheet();
  });
  return [first, ...later];
}

test('any run of revisions of one list ends in the same matches as its last alone', async () => {
  const site = await startQuietSite({ nowMs: NOW_MS });
  const host = await hostOf(site);
  let run = 0;
  const endOf = async (sheets, competition) => {
    for (const sheet of sheets) expect(await importInto(site, sheet, utc)).toMatchObject({ errorCount: 0, held: 0 });
    // A dropped match that has a score, or that ended the list, waits for the host's word.
    for (const { id } of (await host.do('fixtures/held')).rows) await host.do('fixtures/answer', { id, choice: 0 });
    return (await realMatches(site))
      .filter((match) => match.competition.en === competition)
      .map(({ round, group, matchNumber, kickoffMs, dateOnly, home, away, result }) =>
        JSON.stringify([round, group, matchNumber, kickoffMs, dateOnly, home.en, away.en, result]),
      )
      .sort();
  };
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.array(edit, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 4 }),
      async (edits) => {
        const [stepwise, direct] = range(2).map(() => `Cup ${++run}x`);
        expect(await endOf(revisionsOf(edits, stepwise), stepwise)).toEqual(
          await endOf(revisionsOf(edits, direct).slice(-1), direct),
        );
      },
    ),
    { numRuns: 40, endOnFailure: true },
  );
});

const hoops = (...rows) =>
  ['League,Sport,Round,Date,Time,Home,Away,Score', ...rows.map((cells) => `Hoops 2027,baseball,Finals,${cells}`)].join(
    '\n',
  );
const scores = async (site) => (await realMatches(site)).map(({ result }) => result.score?.join('-') ?? 'open');

test('the games of a doubleheader stay apart, in one file or two, with or without times', async () => {
  const site = await startQuietSite({ nowMs: NOW_MS });
  await importInto(site, hoops('2027-05-01,13:00,A,B,3-2'), utc);
  expect(await importInto(site, hoops('2027-05-01,18:00,A,B,5-1'))).toMatchObject({ added: 1, corrected: 0 });
  const untimed = hoops('2027-05-20,,C,D,1-0', '2027-05-20,,C,D,0-4');
  expect(await importInto(site, untimed)).toMatchObject({ added: 2 });
  expect(await importInto(site, untimed)).toMatchObject({ unchanged: 2 });
  expect(await scores(site)).toEqual(['3-2', '5-1', '1-0', '0-4']);
});

test('numbers that start again in each file overwrite nothing', async () => {
  const site = await startQuietSite({ nowMs: NOW_MS });
  const week = (cells) => `League,Match Number,Date,Home,Away,Score\nCup 2027,1,${cells}`;
  await importInto(site, week('2027-05-01,A,B,1-0'), utc);
  expect(await importInto(site, week('2027-05-08,A,C,2-2'))).toMatchObject({ added: 1 });
});

test.each([
  [0, ['5-1', '9-8']],
  [1, ['open', '5-1', '9-8']],
  [null, ['open', '9-8']],
])('an ambiguous row is held while the rest go in, and answer %s is kept', async (choice, expected) => {
  const site = await startQuietSite({ nowMs: NOW_MS });
  const host = await hostOf(site);
  await importInto(site, hoops('2027-05-01,19:00,A,B,'), utc);
  const next = hoops('2027-05-03,19:00,A,B,5-1', '2027-05-04,19:00,C,D,9-8');
  expect(await importInto(site, next)).toMatchObject({ added: 1, held: 1, errorCount: 0 });
  const { rows } = await host.do('fixtures/held');
  expect(rows).toMatchObject([
    { match: { home: 'A', score: '5-1' }, choices: [{ kind: 'sameMatch' }, { kind: 'newMatch' }] },
  ]);

  await host.do('fixtures/answer', { id: rows[0].id, choice });
  expect(await importInto(site, next)).toMatchObject({ added: 0, held: 0 });
  expect(await scores(site)).toEqual(expected);
  expect(await host.do('fixtures/held')).toEqual({ rows: [] });
  expect(await host.refusal('fixtures/answer', { id: rows[0].id, choice })).toContain('处理过');
});

test('one tap says that a new name is a stored team', async () => {
  const site = await startQuietSite({ nowMs: NOW_MS });
  const host = await hostOf(site);
  await importInto(site, hoops('2027-05-01,19:00,Easton,B,'), utc);
  await importInto(site, hoops('2027-05-01,19:00,东城,B,2-0'));
  const [{ id, choices }] = (await host.do('fixtures/held')).rows;
  expect(choices[0]).toEqual({ kind: 'sameTeam', alias: '东城', team: 'Easton' });
  await host.do('fixtures/answer', { id, choice: 0 });
  expect(await realMatches(site)).toMatchObject([{ home: { en: 'Easton' }, result: { score: [2, 0] } }]);
});

test('a round, group and ground that the host typed are logged, and outlast the file', async () => {
  const site = await startQuietSite({ nowMs: NOW_MS });
  const host = await hostOf(site);
  const sheet = (score) => `League,Round,Group,Neutral,Date,Home,Away,Score\nCup 2027,3,A,no,2027-05-01,A,B,${score}`;
  await importInto(site, sheet(''), utc);
  const [{ id: gameId }] = await realMatches(site);
  await host.do('matches/setDetails', { gameId, round: 'Round of 16', group: '', neutral: true, reason: 'Misprint' });
  expect(JSON.stringify(await host.do('log/list', {}))).toContain('改为十六强，中立场');
  expect(await importInto(site, sheet('2-0'))).toMatchObject({ results: 1, problems: [] });
  expect(await realMatches(site)).toMatchObject([{ round: 'Round of 16', stage: 'knockout', group: null, neutral: 1 }]);
});

test('a name with another number is not taken for a shorter one', async () => {
  const site = await startQuietSite({ nowMs: NOW_MS });
  await importInto(site, hoops('2027-05-01,19:00,Class 1,B,'), utc);
  expect(await importInto(site, hoops('2027-05-01,19:00,Class 12,B,'))).toMatchObject({ held: 1 });
});
