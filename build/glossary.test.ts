import { readdirSync, readFileSync } from 'node:fs';
import { parseSync, Visitor } from 'vite';
import { expect, test } from 'vitest';
import { simplifiedCharactersIn } from '#tests/support/chinese.ts';
import { toTraditional } from './traditional-chinese.ts';

test.each([
  ['独赢、让球、大小球、波胆', '不讓分、讓分、大小分、正確比分'],
  ['注册后下注，注单可备注', '註冊後下注，注單可備註'],
  ['两位地区代码', '兩位地區代碼'],
  ['站长发言后待回复', '站長發言後待回覆'],
  ['八队单循环', '八隊單循環'],
  ['主菜单只显示文字，捕到一只海龟', '主選單只顯示文字，捕到一隻海龜'],
  ['满 30 天后查看，折合 7 元', '滿 30 天後查看，折合 7 元'],
  ['里尔对布雷斯特，就在这里', '里爾對布雷斯特，就在這裡'],
  ['选择“添加到主屏幕”', '選擇「加入主畫面」'],
  ['意见反馈、新手教程、彩票', '意見回饋、新手教學、彩券'],
])('%s reads %s in Taiwan', (simplified, traditional) => {
  expect(toTraditional(simplified)).toBe(traditional);
});

/** Each file's catalogue calls as their zh-TW source, and the Chinese that stands outside any. */
function chineseOf(path) {
  const code = readFileSync(path, 'utf8');
  const catalogues = [];
  const literals = [];
  const noteLiteral = (node) => /\p{Script=Han}/u.test(code.slice(node.start, node.end)) && literals.push(node);
  new Visitor({
    CallExpression: (call) => ['bilingual', 'phrases', 'catalogue'].includes(call.callee.name) && catalogues.push(call),
    Literal: noteLiteral,
    TemplateElement: noteLiteral,
    JSXText: noteLiteral,
  }).visit(parseSync(path, code).program);
  const source = ({ start, end }) => code.slice(start, end);
  return {
    path,
    traditional: catalogues
      .map(({ arguments: [simplified, own] }) => (own ? source(own) : toTraditional(source(simplified))))
      .join('\n'),
    outside: literals
      .filter(({ start }) => !catalogues.some((call) => call.start < start && start < call.end))
      .map(source),
  };
}

const files = readdirSync('src', { recursive: true })
  .filter((path) => /(?<!\.test|\.d)\.tsx?$/.test(path))
  .map((path) => chineseOf(`src/${path}`));

test('no screen has words that the build cannot translate', () => {
  const untranslated = files
    .filter(({ path }) => path.startsWith('src/web/'))
    .flatMap(({ path, outside }) =>
      outside.filter((words) => simplifiedCharactersIn(words).length > 0).map((words) => `${path}: ${words}`),
    );
  expect(untranslated).toEqual([]);
});

// Mainland words in traditional characters, then what OpenCC makes of everyday words and ambiguous characters.
const NOT_TAIWANESE =
  /賬|充值|郵箱|獨贏|讓球|串關|滾球|波膽|默認|登錄|信息|用戶|服務器|設置|鏈接|視頻|軟件|屏幕|專案|型別|繫結|許可權|物件|程式碼|迴圈|引數|釋出|宣告|[投下單加]註|註單|[^一兩每]隻|齣|髮言|回復|臺|檯|“/g;

test('the whole tree’s zh-TW has no simplified character and no mainland or mistaken word', () => {
  const faults = files.flatMap(({ path, traditional }) =>
    [...simplifiedCharactersIn(traditional), ...(traditional.match(NOT_TAIWANESE) ?? [])].map(
      (found) => `${path}: ${found}`,
    ),
  );
  expect(faults).toEqual([]);
  expect(files.filter(({ traditional }) => traditional).length).toBeGreaterThan(50);
});
