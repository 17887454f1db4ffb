import fc from 'fast-check';
import { expect, it } from 'vitest';
import { beadPlate, derivedRoad, layOut, streaksOf } from './roads.ts';

const winners = (letters) => [...letters].map((letter) => ({ R: 'red', B: 'blue', T: 'tie' })[letter]);
const letters = (streaks) =>
  streaks
    .flat()
    .map(({ colour }) => colour[0].toUpperCase())
    .join('');

it('fills the bead plate down, then across', () => {
  expect(beadPlate(winners('RRRRRRB')).at(-1)).toEqual({ column: 1, row: 0, mark: 'blue' });
});

it('marks ties on the win before them, and early ones on the first', () => {
  expect(streaksOf(winners('TRTTRB'))).toEqual([
    [
      { colour: 'red', ties: 3 },
      { colour: 'red', ties: 0 },
    ],
    [{ colour: 'blue', ties: 0 }],
  ]);
});

it('derives the three roads', () => {
  // Columns of 2, 4, 1, 1 and 2.
  const bigRoad = streaksOf(winners('RRBBBBRBRR'));
  expect([1, 2, 3].map((back) => letters(derivedRoad(bigRoad, back)))).toEqual(['RBRBBRB', 'BBB', 'BR']);
});

it('turns a long run into a tail, and the next above it', () => {
  const cells = layOut(streaksOf(winners('RRRRRRRRBBBBBB'))).map(({ column, row }) => `${column}${row}`);
  expect(cells.join(' ')).toBe('00 01 02 03 04 05 15 25 10 11 12 13 14 24');
});

it('never puts two marks in one cell', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 14 }), { maxLength: 14 }), (runs) => {
      const placed = layOut(streaksOf(winners(runs.map((length, index) => 'RB'[index % 2].repeat(length)).join(''))));
      expect(new Set(placed.map(({ column, row }) => `${column} ${row}`)).size).toBe(placed.length);
    }),
    { numRuns: 500 },
  );
});
