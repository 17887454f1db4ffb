import { expect, test } from 'vitest';
import { isBelowFloor } from '#rules/site/browser-floor.ts';
import { lowerStyles, tooNewIn } from './browser-floor.ts';

test.each([
  'list.with(0, 1)',
  'matchMedia("(width >= 64rem)")',
  'Object.groupBy(a, f)',
  'AbortSignal.timeout(5)',
  'new BroadcastChannel("a")',
  'map.values().map(f)',
  '"has-checked:border-brand"',
])('%s is refused in our code and left to a library', (code) => {
  expect(tooNewIn(code, true)).toHaveLength(1);
  expect(tooNewIn(code, false)).toEqual([]);
});

test('a lookbehind is refused anywhere, and what is filled in passes', () => {
  expect(tooNewIn('RegExp("(?<!a)b")', false)).toHaveLength(1);
  expect(tooNewIn('[...map.values()].map(f).toSorted().at(-1); /(?<year>a)/', true)).toEqual([]);
});

test.each([
  ['@layer a,b;@layer a{p{color:red}}', 'p{color:red}'],
  ['p{height:88dvh;overflow:clip}', 'p{height:88vh;height:88dvh;overflow:hidden;overflow:clip}'],
  ['p{height:calc(9dvh - var(--x))}', '@supports not (height:1dvh){p{height:calc(9vh - var(--x))}}'],
  [
    '@supports (a:b){p{color:color-mix(in oklab, var(--color-ink) 85%, transparent)}}',
    'p{color:var(--color-ink)}@supports',
  ],
  ['p{translate:var(--x) 2px}', '@supports not (scale:1){p{--old-translate:translate(var(--x),2px);transform:var('],
  ['@container not (min-width:28rem){p{top:0}}', '@media (max-width:28rem){p{top:0}}'],
])('%s is lowered', (css, lowered) => {
  expect(lowerStyles(css)).toContain(lowered);
  expect(lowerStyles(css)).not.toContain('@layer');
});

test.each([
  ['Mozilla/5.0 (iPhone; CPU iPhone OS 14_8 like Mac OS X) Mobile/15E148 MicroMessenger/8.0.40', true],
  ['Mozilla/5.0 (iPhone; CPU iPhone OS 15_0 like Mac OS X) CriOS/94.0 Mobile/15E148 Safari/604.1', false],
  ['Mozilla/5.0 (Linux; Android 10; wv) Version/4.0 Chrome/99.0.4844.88 Mobile Safari/537.36', true],
  ['Mozilla/5.0 (Linux; Android 10; wv) Version/4.0 Chrome/100.0.4896.58 Mobile Safari/537.36', false],
  ['Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/14.1 Safari/605.1.15', true],
  ['Mozilla/5.0 (Windows NT 10.0; Trident/7.0; rv:11.0) like Gecko', true],
  ['curl/8.5.0', false],
])('%s is below the floor: %s', (userAgent, isBelow) => expect(isBelowFloor(userAgent)).toBe(isBelow));
