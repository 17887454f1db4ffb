import postcss, { type AtRule, type Declaration, type Root } from 'postcss';
import type { Plugin } from 'vite';
import { browserFloor } from '#rules/site/browser-floor.ts';

export const browserTargets = Object.entries(browserFloor).map(([browser, version]) => `${browser}${version}`);

/** What the oldest browsers lack, and neither the compiler lowers nor web/lib/polyfills.ts fills in. */
const TOO_NEW = new RegExp(
  [
    /\.(with|toSpliced|requestSubmit|roundRect|showModal|checkVisibility|isWellFormed)\(/,
    /\.(isSubsetOf|isSupersetOf|isDisjointFrom|symmetricDifference|intersection|difference)\(/,
    /\.(keys|values|entries)\(\)\s*\.(map|filter|find|some|every|reduce|flatMap|forEach|take|drop|toArray)\(/,
    /\b(Object|Map)\.groupBy\(|\bArray\.fromAsync\(|\bPromise\.(withResolvers|try)\(/,
    /\bAbortSignal\.(timeout|any)\(|\bURL\.(canParse|parse)\(|\bcrypto\.randomUUID\(|\bnavigator\.locks\./,
    /["'`]\((width|height) ?[<>]|\.(querySelector|querySelectorAll|matches|closest)\([^)]*:has\(/,
    /\bhas-checked:/,
    /\bIntl\.(Segmenter|DurationFormat|supportedValuesOf)\(/,
    /\b(structuredClone|requestIdleCallback|BroadcastChannel|OffscreenCanvas|CompressionStream)\(/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);
const LOOKBEHIND = /\(\?<[=!]/g;

/** A library tests for a feature before it calls one, so only its regular expressions count. */
export const tooNewIn = (code: string, isOurs: boolean): string[] => [
  ...(code.match(LOOKBEHIND) ?? []),
  ...((isOurs && code.match(TOO_NEW)) || []),
];

const MOVES = ['translate', 'rotate', 'scale'];

/** Repeats the declaration's rule, with other declarations, for browsers that lack a feature. */
function whereUnsupported(feature: string, { parent }: Declaration, declarations: string): void {
  if (parent?.type === 'rule') parent.after(`@supports not (${feature}){${parent.selector}{${declarations}}}`);
}

/** Chrome has `translate`, `rotate` and `scale` only from 104. */
function addTransforms(root: Root): void {
  const moves: Declaration[] = [];
  root.walkDecls((declaration) => {
    const isKeyframe = (declaration.parent?.parent as AtRule | undefined)?.name === 'keyframes';
    if (MOVES.includes(declaration.prop) && !isKeyframe) moves.push(declaration);
  });
  const transform = `transform:${MOVES.map((move) => `var(--old-${move},)`).join('')}`;
  for (const move of moves) {
    const value = move.value === 'none' ? 'initial' : `${move.prop}(${postcss.list.space(move.value).join()})`;
    whereUnsupported('scale:1', move, `--old-${move.prop}:${value};${transform}`);
  }
  const reset = MOVES.map((move) => `--old-${move}:initial`).join(';');
  if (moves.length > 0) root.prepend(`@supports not (scale:1){*,:before,:after{${reset}}}`);
}

const MOSTLY_OPAQUE = /^color-mix\(in oklab, ?(var\(--color-(?!black|white)[\w-]+\)) ?[5-9]\d%/;

/** Tailwind's fallback for `text-ink/85` is the light edition's colour, even in the dark. The opaque token is nearer. */
function followEdition(root: Root): void {
  root.walkAtRules('supports', (supports) => {
    supports.walkDecls(({ prop, value, parent }) => {
      const [, token] = MOSTLY_OPAQUE.exec(value) ?? [];
      if (token && parent?.type === 'rule') supports.before(`${parent.selector}{${prop}:${token}}`);
    });
  });
}

/** Lowers what Tailwind writes and Lightning CSS leaves. */
export function lowerStyles(css: string): string {
  const root = postcss.parse(css);
  // Before iOS 15.4 a layer's rules are all dropped. Tailwind writes the layers in their order.
  root.walkAtRules('layer', (layer) => void layer.replaceWith(layer.nodes ?? []));
  root.walkDecls((declaration) => {
    const { prop, value } = declaration;
    const older = prop.startsWith('overflow') ? value.replace('clip', 'hidden') : value.replace(/(\d)[dsl]v/g, '$1v');
    if (older === value) return;
    if (prop.startsWith('--')) declaration.value = older;
    // A value with a variable is only found wrong once it has won over the older one.
    else if (value.includes('var(')) whereUnsupported('height:1dvh', declaration, `${prop}:${older}`);
    else declaration.cloneBefore({ value: older });
  });
  // A container is never wider than the window.
  root.walkAtRules('container', (rule) => {
    const [, width] = /^not \((?:width ?>= ?|min-width: ?)(.+)\)$/.exec(rule.params) ?? [];
    if (width) rule.after(`@supports not (container-type:size){@media (max-width:${width}){${rule.nodes?.join('')}}}`);
  });
  addTransforms(root);
  followEdition(root);
  return root.toString();
}

/** Lowers the styles to the browser floor, and fails the build on a script that needs more. */
export function holdBrowserFloor(): Plugin {
  return {
    name: 'chouma:browser-floor',
    applyToEnvironment: ({ name }) => name === 'client',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const problems: string[] = [];
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk')
            for (const [id, { code }] of Object.entries(file.modules))
              for (const found of new Set(tooNewIn(code ?? '', !id.includes('node_modules'))))
                problems.push(`${id}: ${found} is too new for ${browserTargets.join(', ')}`);
          else if (file.fileName.endsWith('.css')) file.source = lowerStyles(Buffer.from(file.source).toString());
        }
        if (problems.length > 0) this[this.environment.config.mode === 'draft' ? 'warn' : 'error'](problems.join('\n'));
      },
    },
  };
}
