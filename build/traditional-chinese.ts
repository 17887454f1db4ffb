import MagicString from 'magic-string';
import { Converter } from 'opencc-js/cn2t';
import { type Plugin, parseSync, Visitor } from 'vite';
import { glossary } from './glossary.ts';

const openCc = Converter({ from: 'cn', to: 'twp' });
const terms = Object.keys(glossary).sort((a, b) => b.length - a.length);
const glossaryTerm = new RegExp(`(${terms.join('|')})`);

export function toTraditional(simplified: string): string {
  return simplified
    .split(glossaryTerm)
    .map((part, index) => (index % 2 === 1 ? glossary[part] : openCc(part)))
    .join('');
}

const catalogueMakers = ['bilingual', 'phrases', 'catalogue'];

/** Gives each one-argument catalogue call its zh-TW twin, so that OpenCC never ships. */
export function traditionalChinese(): Plugin {
  return {
    name: 'chouma:traditional-chinese',
    enforce: 'pre',
    transform: {
      filter: { id: /\/src\/.*\.tsx?$/, code: new RegExp(`\\b(${catalogueMakers.join('|')})[(<]`) },
      handler(code, id) {
        const edited = new MagicString(code);
        new Visitor({
          CallExpression({ callee, arguments: [simplified, traditional] }) {
            if (callee.type !== 'Identifier' || !catalogueMakers.includes(callee.name)) return;
            if (!simplified || traditional) return;
            edited.appendLeft(simplified.end, `, ${toTraditional(code.slice(simplified.start, simplified.end))}`);
          },
        }).visit(parseSync(id, code).program);
        return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
      },
    },
  };
}
