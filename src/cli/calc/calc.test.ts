import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { chouma } from '#tests/support/command.ts';

const examples = readFileSync(new URL('../../../tests/fixtures/settlement.jsonl', import.meta.url), 'utf8');
const linesOf = (jsonLines) => jsonLines.trim().split('\n').map(JSON.parse);
const calc = (tickets) => chouma(['calc'], { input: tickets.map((ticket) => JSON.stringify(ticket)).join('\n') });

it('settles every published example to the fen', async () => {
  const published = linesOf(examples);
  const { code, stdout } = await calc(published.map(({ ticket }) => ticket));
  expect(linesOf(stdout).map((answer, index) => [answer, published[index].source])).toEqual(
    published.map((example) => [example.expect, example.source]),
  );
  expect([code, published.length]).toEqual([0, 50]);
});

it('reads a long file of examples as Windows saves it, in order', async () => {
  const { stdout } = await chouma(['calc'], { input: `\uFEFF${`${examples}\n`.replaceAll('\n', '\r\n').repeat(40)}` });
  expect(linesOf(stdout)).toEqual(linesOf(examples.repeat(40)).map((example) => example.expect));
});

it('settles systems, voids, winner markets and in-play totals', async () => {
  const legs = [
    { odds: 2, result: 'W' },
    { odds: 3, market: 'winner', side: 'draw', score: [1, 1] },
    { odds: 4, result: 'D1' },
  ];
  const total = { odds: '-0.8', market: 'total', side: 'over', line: '2/2.5', score: [2, 1], scoreAtBet: [2, 0] };
  const { stdout } = await calc([
    ...['3串4', '2x1', '3x1'].map((system) => ({ oddsType: 'E', stake: 10, system, legs })),
    { oddsType: 'M', stake: '1,000', legs: [total] },
  ]);
  expect(linesOf(stdout)).toEqual([
    { risk: '40.00', return: '170.00', results: ['W', 'W', 'D1'] },
    { risk: '30.00', return: '110.00', results: ['W', 'W', 'D1'] },
    { risk: '10.00', return: '60.00', results: ['W', 'W', 'D1'] },
    { risk: '800.00', return: '1800.00', results: ['W'] },
  ]);
});

it('names the line and the cause of each fault, and answers the other lines', async () => {
  const won = { odds: '0.95', result: 'W' };
  const good = { oddsType: 'M', stake: '10', legs: [won] };
  const handicap = { odds: '0.95', market: 'handicap', side: 'home', line: '0', score: [1, 0] };
  const withLeg = (leg) => ({ ...good, legs: [leg] });
  const faults = [
    [[], 'the ticket must be an object'],
    [{ ...good, oddsType: 'US' }, 'oddsType must be one of E, H, M, I, not "US"'],
    [{ ...good, stake: '-1' }, 'stake must be an amount above 0'],
    [{ ...good, stake: '1.005' }, 'two decimals'],
    [{ ...good, stake: undefined }, 'stake is missing'],
    [{ ...good, legs: Array(11).fill(won) }, 'legs must be a list of 1 to 10 legs'],
    [{ ...good, legs: [won, { ...won, odds: '-0.9' }] }, 'legs[1].odds is negative'],
    [{ ...good, legs: [won, won, won], system: '4x11' }, 'one of 3x1, 2x1, 3x4 for 3 legs'],
    [withLeg({ ...won, odds: '1.5' }), 'legs[0].odds must be a Malay price'],
    [withLeg({ ...won, result: 'won' }), 'legs[0].result must be one of W'],
    [withLeg({ ...won, deadHeat: { places: 3, tied: 2 } }), 'more places than tied'],
    [withLeg({ odds: '0.95' }), 'needs a result'],
    [withLeg({ ...handicap, result: 'L' }), 'takes no market'],
    [withLeg({ ...handicap, side: 'over' }), 'side must be one of home, away'],
    [withLeg({ ...handicap, line: '0.3' }), 'multiple of 0.25'],
    [withLeg({ ...handicap, line: undefined }), 'line is missing'],
    [withLeg({ ...handicap, score: [1, -1] }), 'legs[0].score[1] must be 0 or more'],
    [withLeg({ ...handicap, scoreAtBet: [2, 0] }), 'higher than the final score'],
    [withLeg({ ...handicap, scoreAtbet: [1, 0] }), 'unknown field "scoreAtbet"'],
  ];
  const { code, stdout, stderr } = await calc([...faults.map(([ticket]) => ticket), good]);
  expect(linesOf(stdout)).toEqual([
    ...faults.map(([, cause]) => ({ error: expect.stringContaining(cause) })),
    { risk: '10.00', return: '19.50', results: ['W'] },
  ]);
  expect(stderr).toContain('line 3: stake must be');
  expect(code).toBe(1);
});

it('refuses what is not JSON, and stops at a line with no end', async () => {
  const { code, stderr } = await chouma(['calc'], { input: `stake,odds\n${'x'.repeat(300_000)}` });
  expect(stderr).toMatch(/line 1: not one ticket in JSON.*\nA line is longer than 65536 characters/);
  expect(code).toBe(1);
});
