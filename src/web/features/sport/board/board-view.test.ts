import { expect, it } from 'vitest';
import { changeView, formatView, parseView } from './board-view.ts';

const read = (search) => parseView(new URLSearchParams(search));
const early = '?gameType=BK&showType=FU&date=2026-09-03&leagueId=4&only=4-5';

it.each([
  [{}, early],
  [{ date: '2026-09-04' }, '?gameType=BK&showType=FU&date=2026-09-04&leagueId=4'],
  [{ competitionId: 5 }, '?gameType=BK&showType=FU&date=2026-09-03&leagueId=5'],
  [{ gameType: 'TN' }, '?gameType=TN&showType=FU&date=2026-09-03'],
  [{ showType: 'FU' }, '?gameType=BK&showType=FU&date=2026-09-03'],
  [{ showType: 'RB' }, '?showType=RB'],
  [{ showType: 'FT' }, '?'],
  [{ match: 7 }, `${early}&match=7`],
])('changes the early basketball view by %j', (change, search) => {
  expect(formatView(changeView(read(early), change))).toBe(search);
});

it('falls back to the defaults for a mangled address', () => {
  expect(read('?page=x&gameType=x&showType=x&date=2026-02-30&leagueId=-1&only=a-0&match=1e3')).toEqual(read(''));
});
