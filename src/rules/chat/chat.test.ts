import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MAX_MESSAGE_LINES, tidyMessage } from './messages.ts';
import { parseRoom } from './rooms.ts';

it.each([
  ['lobby', { kind: 'lobby' }],
  ['table:sicBo', { kind: 'table', gameCode: 'sicBo' }],
  ['league:12', { kind: 'league', id: 12 }],
  ...['', 'lobby:1', 'league:012', 'league:0', 'league:1e1', 'league:1\n', 'match:9007199254740993', 'table:'].map(
    (rid) => [rid, undefined],
  ),
])('reads the room %j', (rid, room) => {
  expect(parseRoom(rid)).toEqual(room);
});

it('drops blank lines and characters that hide or reverse text, and keeps joined emoji', () => {
  expect(tidyMessage(' 好\u202e球\u200b \r\n\n\n👨\u200d👩\u200d👧 ')).toBe('好球\n👨\u200d👩\u200d👧');
});

it('keeps every visible character on at most ten lines, and has nothing to do a second time', () => {
  const typed = fc.string({ unit: fc.constantFrom('a', '球', ' ', '\n', '\u200b'), maxLength: 80, size: 'max' });
  const visible = (words) => words.replace(/[^a球]/g, '');
  fc.assert(
    fc.property(typed, (words) => {
      const tidy = tidyMessage(words);
      expect(tidy.split('\n').length).toBeLessThanOrEqual(MAX_MESSAGE_LINES);
      expect([visible(tidy), tidyMessage(tidy)]).toEqual([visible(words), tidy]);
    }),
  );
});
