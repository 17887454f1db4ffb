import MagicString from 'magic-string';
import { type Plugin, parseSync, Visitor } from 'vite';

/**
 * On Node 20, `{ ...a, b }` gives each result a hidden class of its own when `a` lacks `b`: ten times the cost, and
 * every function that then reads it slows too. A literal that does not start with the spread takes another path.
 */
export function steadySpreads(): Plugin {
  return {
    name: 'chouma:steady-spreads',
    enforce: 'pre',
    applyToEnvironment: ({ name }) => name === 'ssr',
    transform: {
      filter: { id: /\/src\/(rules|server|cli)\/.*(?<!\.test)\.ts$/, code: /\{\s*\.\.\./ },
      handler(code, id) {
        const edited = new MagicString(code);
        new Visitor({
          ObjectExpression({ properties: [first, second] }) {
            if (first?.type === 'SpreadElement' && second)
              edited.appendLeft(first.start, '__proto__: Object.prototype, ');
          },
        }).visit(parseSync(id, code).program);
        return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
      },
    },
  };
}
