import fc from 'fast-check';
import { zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { Problems } from '#rules/import/problems.ts';
import { bytesOf, sampleSheet } from '#tests/support/fixtures.ts';
import { readFixtures } from './read-file.ts';

async function read(content, options = {}) {
  const problems = new Problems();
  const { fixtures, columns } = await readFixtures(bytesOf(content), options, problems);
  return { fixtures, columns, problems: problems.listed.map(({ text }) => text.en), listed: problems.listed };
}

const essence = ({ fixtures, problems }) => ({
  problems,
  fixtures: fixtures.map(({ place: _, zone: __, ...fixture }) => fixture),
});
const cleanText = sampleSheet('clean.csv').toString();

describe('the same three matches', () => {
  test('clean.csv', async () => {
    const { fixtures, problems } = await read(cleanText);
    expect(problems).toEqual([]);
    expect(fixtures.map(({ result }) => result.score)).toEqual([[2, 1], [0, 0], undefined]);
    expect(fixtures[0]).toMatchObject({
      competition: '城市联赛',
      home: '北城雄鹰',
      away: '南湾海豚',
      day: '2026-09-01',
      time: { minuteOfDay: 19 * 60 + 35 },
      prices: [{ type: 'winner', line: null, odds: { home: 2100, draw: 3300, away: 3400 } }],
    });
  });

  test.each([
    ...['same-excel-gbk.csv', 'same-title-bom.csv', 'same-utf16-tabs.txt'].map((name) => [name, sampleSheet(name)]),
    ['semicolons and decimal commas', `sep=;\n${cleanText.replaceAll(',', ';').replaceAll('.', ',')}`],
    ['every cell quoted, with old Mac line ends', cleanText.replace(/[^,\r\n]+/g, '"$&"').replace(/\r?\n/g, '\r')],
    ['the header repeated', cleanText + cleanText.split('\n')[0]],
    [
      'traditional Chinese headers',
      cleanText.replace(/^.*/, '聯賽,日期,時間（台北）,主隊,客隊,主隊得分,客隊得分,主勝,和局,客勝'),
    ],
    [
      'English headers',
      cleanText.replace(/^.*/, 'League,DATE,Kick-off,Home team,away_team,Home Score,Away Score,1,X,2'),
    ],
  ])('%s', async (_name, content) => {
    expect(essence(await read(content))).toEqual(essence(await read(cleanText)));
  });

  test('a workbook with real dates, times and numbers, after a sheet of notes', async () => {
    const [titles, ...rows] = cleanText
      .trim()
      .split(/\r?\n/)
      .map((line) => line.split(','));
    const typed = rows.map(([league, day, time, home, away, ...numbers]) => [
      league,
      { value: new Date(day), type: Date, format: 'yyyy/m/d' },
      { value: Date.parse(`1970-01-01T${time}Z`) / 86_400_000, type: Number, format: 'hh:mm' },
      home,
      away,
      ...numbers.map((number) => (number === '' ? null : Number(number))),
    ]);
    const book = await writeXlsxFile([
      { sheet: '说明', data: [['每周更新']] },
      { sheet: '赛程', data: [[null], titles, ...typed] },
    ]).toBuffer();
    const fromBook = await read(book);
    expect(essence(fromBook)).toEqual(essence(await read(cleanText)));
    expect(fromBook.fixtures[0].place).toEqual({ sheet: '赛程', row: 3 });
  });
});

test('a Big5 sheet is read when its encoding is named', async () => {
  const big5 = iconv.encode('日期,主隊,客隊\n2026/9/1,北城雄鷹,南灣海豚\n', 'big5');
  expect((await read(big5, { encoding: 'big5' })).fixtures[0].home).toBe('北城雄鷹');
});

describe("football-data.co.uk's layouts", () => {
  const handicaps = (fixtures) => fixtures.map(({ prices }) => prices.find(({ type }) => type === 'handicap'));

  test('the old one: day first, split lines, and a bad line that costs only its market', async () => {
    const { fixtures, problems, listed } = await read(sampleSheet('odds-old-layout.csv'));
    expect(fixtures.map(({ day, home }) => `${day} ${home}`)).toEqual([
      '2010-08-14 Miller’s Ford',
      '2010-09-01 Köln Nord',
      '2010-09-02 Easton',
    ]);
    expect(handicaps(fixtures).map((market) => market?.line)).toEqual([-0.75, 0.25, undefined]);
    expect(fixtures.map(({ prices }) => prices.map(({ type }) => type).join())).toEqual([
      'winner,handicap',
      'handicap',
      'winner',
    ]);
    expect(problems).toEqual(['row 4, column K (BbAHh): "-225" is not a plausible line, so this market is left out']);
    expect(listed[0].text['zh-CN']).toMatch(/^第 4 行，K \(BbAHh\) 列：/);
  });

  test('the new one: opening and closing prices each keep their own line', async () => {
    const { fixtures, problems } = await read(sampleSheet('odds-new-layout.csv'));
    expect(problems).toEqual([]);
    expect(fixtures[0]).toMatchObject({ day: '2022-09-01', result: { score: [1, 1], halfTime: [0, 1] } });
    expect(fixtures[0].prices).toContainEqual({ type: 'total', line: 2.5, odds: { over: 1950, under: 1870 } });
    expect(handicaps(fixtures)).toEqual([
      { type: 'handicap', line: -0.25, odds: { home: 1910, away: 1970 } },
      { type: 'handicap', line: 0.25, odds: { home: 1800, away: 2080 } },
    ]);
  });
});

test('other sports bring their periods, retirements and two-way prices', async () => {
  const { fixtures, problems } = await read(
    [
      '项目,比赛时间,主队,客队,比分,局分,状态,主胜,平局,客胜',
      '网球,2026-09-01 14:00,甲,乙,1-0,7-6(5) 2-1,客方退赛,,,',
      '篮球,2026-09-02 19:30,丙,丁,VS,,,1.80,,2.05',
      '排球,2026-09-03,戊,己,延期,,,,,',
    ].join('\n'),
  );
  expect(problems).toEqual([]);
  expect(fixtures).toMatchObject([
    {
      gameType: 'TN',
      time: { minuteOfDay: 840 },
      result: {
        score: [1, 0],
        periods: [
          [7, 6],
          [2, 1],
        ],
        retired: 'away',
      },
    },
    { gameType: 'BK', result: { status: 'scheduled' }, prices: [{ odds: { home: 1800, away: 2050 } }] },
    { gameType: 'VB', time: undefined, result: { status: 'postponed' } },
  ]);
});

test('the whole column decides the order of a date, or the host must', async () => {
  const days = async (dates, options = {}) => {
    const { fixtures, problems } = await read(
      `Date,Home,Away\n${dates.map((date) => `${date},A,B`).join('\n')}`,
      options,
    );
    return problems[0] ?? fixtures.map(({ day }) => day);
  };
  expect(await days(['01/02/2026', '13/02/2026'])).toEqual(['2026-02-01', '2026-02-13']);
  expect(await days(['01/02/2026', '01/13/2026'])).toEqual(['2026-01-02', '2026-01-13']);
  expect(await days(['01/02/2026'])).toMatch(/^row 2, column A \(Date\): "01\/02\/2026" is ambiguous .*--date-order/);
  expect(await days(['26/9/1'], { dateOrder: 'ymd' })).toEqual(['2026-09-01']);
  expect(await days(['26/09/01'])).toContain('2001-09-26 / 2026-09-01');
});

test.each([
  ['', 'the file is empty'],
  ['a,b\n1,2', 'no header row'],
  ['Date,Home,Away\n', 'the file has no matches'],
  ['Date,Home,Away\n2026-02-30,A,B', 'row 2, column A (Date): "2026-02-30" is not a date'],
  ['Date,Time,Home,Away\n2026-02-03,25:00,A,B', 'row 2, column B (Time): "25:00" is not a time'],
  [
    'Date,Home,Away,Home score,Away score\n\n2026-02-03,A,B,2',
    'row 3, column E (Away score): only one side has a score',
  ],
  ['Date,Home,Away,Home score,Away score\n2026-02-03,A,B,-1,2', '"-1" is not a score'],
  ['Date,Home,Away,Score\n2026-02-03,A,B,2月1日', '"2月1日" is not a score'],
  ['Date,Home,Away,Status\n2026-02-03,A,B,soon', '"soon" is not a status'],
  ['Date,Home,Away\n2026-02-03,A, Ltd,B', 'row 2, column D: this cell is beyond the header'],
  ['Date,Home,Away\n2026-02-03,"A,B\n2026-02-04,C,D', 'row 2: a quotation mark'],
  ['Date,Home,Away\n2026-02-03,\x1b[32mA,B', '"\\u001b[32mA" is garbled'],
  ['Date,Home,Away,Date\n2026-02-03,A,B,2026-02-04', 'row 2, column D (Date): an earlier column'],
  ['{"matches": [{"date": "2026-02-03", "team1": "A"}]}', 'match 1, team2: a value is missing'],
  [
    '{"matches": [{"date": "2026-02-03", "team1": "A", "team2": "B", "score": {"ft": [1]}}]}',
    'match 1, score: "[1]" is not a score',
  ],
  ['[{"date": "2026-02-03"}]', 'no known format'],
  ['PK\x03\x04 and no more', 'not a readable .xlsx'],
])('%j is refused with its cause', async (content, cause) => {
  expect((await read(content)).problems).toEqual([expect.stringContaining(cause)]);
});

test('a small workbook that unpacks to too much is refused unopened', async () => {
  const archive = Buffer.from(zipSync({ 'xl/workbook.xml': new Uint8Array(51 * 2 ** 20) }, { level: 1 }));
  expect((await read(archive)).problems).toEqual([expect.stringContaining('unpacks to over 50 MB')]);
});

test('a file with a fault in every row gives a short report', async () => {
  const { problems } = await read(`Date,Home,Away\n${'never,A,B\n'.repeat(500)}`);
  expect(problems).toHaveLength(50);
});

test('any damage to a file gives matches or a problem, and never a crash', async () => {
  const json = JSON.stringify({
    name: 'Cup',
    matches: [{ date: '2026-09-01', time: '19:35', team1: 'A', team2: 'B', score: { ft: [1, 0] } }],
  });
  const samples = fc.constantFrom(sampleSheet('clean.csv'), sampleSheet('odds-old-layout.csv'), Buffer.from(json));
  await fc.assert(
    fc.asyncProperty(
      samples,
      fc.nat(400),
      fc.nat(8),
      fc.uint8Array({ maxLength: 4 }),
      async (sample, place, cut, noise) => {
        const at = place % sample.length;
        const { fixtures, problems } = await read(
          Buffer.concat([sample.subarray(0, at), noise, sample.subarray(at + cut)]),
        );
        expect(fixtures.length + problems.length).toBeGreaterThan(0);
      },
    ),
    { numRuns: 300 },
  );
});

test.each([
  ['1-1 (4-3 pens)', { score: [1, 1], penalties: [4, 3] }],
  ['1(4)-1(3)', { score: [1, 1], penalties: [4, 3] }],
  ['1-1（点球 4-3）', { score: [1, 1], penalties: [4, 3] }],
  ['1-1 (4-3)', { score: [1, 1], penalties: [4, 3] }],
  ['2-1 (HT 0-1)', { score: [2, 1], halfTime: [0, 1] }],
  ['2-1 a.e.t. (1-1, 0-1)', { score: [1, 1], halfTime: [0, 1], extraTime: [2, 1] }],
  ['2-1 aet', { status: 'scheduled' }],
  ['2:1(加时)', { status: 'scheduled' }],
])('the score %s', async (score, result) => {
  expect((await read(`Date;Home;Away;Score\n2026-02-03;A;B;${score}`)).fixtures).toMatchObject([{ result }]);
});

test.each([
  'Date,Away,Home,Score\n2026-02-03,[12]Brinton,Aldby [英超3],1-2',
  '日期,客队,得分,得分,主队\n2026-02-03,Brinton,1,2,Aldby',
  'Date,Game,Result\n2026-02-03,Brinton @ Aldby,1-2',
  'Date,Fixture\n2026-02-03,Aldby 2-1 Brinton',
])('a score follows the order of its sides in %j', async (sheet) => {
  expect((await read(sheet)).fixtures).toMatchObject([{ home: 'Aldby', away: 'Brinton', result: { score: [2, 1] } }]);
});

test('a column that is ignored is pointed out, and can be mapped', async () => {
  const sheet = 'Date,Anpfiff,Home,Away,Ground\n2026-02-03,19:30,A,B,North Park';
  const { columns, problems } = await read(sheet);
  expect(columns.map(({ meaning }) => meaning)).toEqual(['date', 'ignored', 'home', 'away', 'ignored']);
  expect(problems).toEqual([expect.stringContaining('--column B=time')]);
  expect(await read(sheet, { columns: { B: 'time' } })).toMatchObject({
    fixtures: [{ time: { minuteOfDay: 1170 } }],
    problems: [],
  });
});

test('pasted rows with no header are read once their columns are mapped', async () => {
  const rows = '2026-02-03\tA\tB\n2026-02-04\tC\tD';
  expect((await read(rows)).columns.map(({ letter }) => letter)).toEqual(['A', 'B', 'C']);
  const { fixtures } = await read(rows, { columns: { A: 'date', B: 'home', C: 'away' } });
  expect(fixtures.map(({ home }) => home)).toEqual(['A', 'C']);
});

test.each(
  [
    ['%PDF-1.7', 'this is PDF'],
    ['<!DOCTYPE html><p>Sign in', 'this is HTML'],
    ['{"get": "fixtures", "parameters": {}, "response": []}', 'this is API-Football'],
    ['{"matches": [{"utcDate": "", "score": {"fullTime": {"homeTeam": 1}}}]}', 'this is football-data.org v2'],
    [Buffer.from(zipSync({ 'content.xml': new Uint8Array(1) })), 'this is OpenDocument'],
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'an old .xls workbook'],
    [`Date,Home,Away\n${'2026-02-03,A,B\n'.repeat(101_001)}`, 'over the limit of 100,000 rows'],
    ['League,Date,Home,Away\nPay 6222020200112233445,2026-02-03,A,B', 'row 2, column A (League): '],
  ].map(([content, cause]) => [cause, content]),
)('a file is refused: %s', async (cause, content) => {
  expect((await read(content)).problems).toEqual([expect.stringContaining(cause)]);
});

test('a yes or no that a program saved as 1.0 or 0.0', async () => {
  const sheet = (yes, no) =>
    `League,Date,Home,Away,Score,Neutral,Extra time\nCup,2027-05-01,A,B,2-1,${yes},${no}\nCup,2027-05-02,C,D,2-1,${no},${yes}`;
  const saved = await read(sheet('1.0', '0.0'));
  expect(saved.fixtures).toMatchObject([{ result: { score: [2, 1] } }, { result: { status: 'scheduled' } }]);
  expect(essence(saved)).toEqual(essence(await read(sheet('yes', 'no'))));
});
