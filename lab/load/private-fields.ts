import type { Plugin } from 'rolldown';
import { Visitor } from 'rolldown/utils';
import { PRIVATE_FIELDS } from '../state/members.ts';

const KEY = `globalThis.Symbol.for(${JSON.stringify(PRIVATE_FIELDS.description)})`;

/** Gives each class with private fields a method that reads them. Without it, a change to one would pass unseen. */
export function privateFields(): Plugin {
  return {
    name: 'private-fields',
    transform: {
      filter: { moduleType: ['js', 'jsx', 'ts', 'tsx'], code: /\.#[\p{L}_$]/u },
      handler(code, _, { moduleType }) {
        const additions: [at: number, text: string][] = [];
        new Visitor({
          ClassBody({ body, end }) {
            const names = body.flatMap((member) =>
              member.type === 'PropertyDefinition' && !member.static && member.key.type === 'PrivateIdentifier'
                ? [`"#${member.key.name}": this.#${member.key.name}`]
                : [],
            );
            // It shares the line of the closing brace, so that every line keeps its number. A Proxy has no fields.
            const reader = `;[${KEY}]() { try { return { ...super[${KEY}]?.(), ${names} }; } catch { return {}; } }`;
            if (names.length > 0) additions.push([end - 1, reader]);
          },
        }).visit(this.parse(code, { lang: moduleType as 'js', sourceType: 'unambiguous' }));
        additions.sort(([a], [b]) => b - a);
        return {
          code: additions.reduce((text, [at, more]) => text.slice(0, at) + more + text.slice(at), code),
          map: null,
        };
      },
    },
  };
}
