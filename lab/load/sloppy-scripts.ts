import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'rolldown';
import { parseSync, Visitor } from 'rolldown/utils';
import { type Manifest, readCached } from './bundle.ts';
import { foldersUpFrom } from './package.ts';

/** CommonJS files that did not ask for strict mode, by the name of the function that holds each. */
export type Scripts = Map<string, { source: string; code: string }>;

function isCommonJs(file: string): boolean {
  if (file.endsWith('.cjs')) return true;
  const manifests = foldersUpFrom(dirname(file)).map((folder) => join(folder, 'package.json'));
  return readCached<{ type?: string }>(manifests.find(existsSync) ?? '')?.type !== 'module';
}

/** The code that loads each module that a script requires by name, or nothing if the script belongs in the bundle. */
function requiresOf(file: string, code: string): Map<string, string> | undefined {
  const parsed = parseSync(file, code, { sourceType: 'commonjs' });
  if (parsed.errors.length > 0 || parsed.module.hasModuleSyntax || parsed.module.dynamicImports.length > 0)
    return undefined;
  // Reading this builds the whole tree.
  const { program } = parsed;
  if (program.body.some((line) => 'directive' in line && line.directive === 'use strict')) return undefined;
  const requires = new Map<string, string>();
  let guards = 0;
  const guarding = ['TryStatement', 'FunctionDeclaration', 'FunctionExpression', 'ArrowFunctionExpression'];
  new Visitor({
    ...Object.fromEntries(guarding.map((type) => [type, () => guards++])),
    ...Object.fromEntries(guarding.map((type) => [`${type}:exit`, () => guards--])),
    CallExpression({ callee, arguments: [first] }) {
      const isRequire = callee.type === 'Identifier' && callee.name === 'require';
      const isPlainTemplate = first?.type === 'TemplateLiteral' && first.expressions.length === 0;
      const name = isPlainTemplate ? first.quasis[0].value.cooked : first?.type === 'Literal' && first.value;
      if (!isRequire || typeof name !== 'string') return;
      const load = `return require(${JSON.stringify(name)});`;
      // The bundler lets a module be missing inside a `try`. A function may never be called, or have its own `require`.
      requires.set(name, guards > 0 ? `try { ${load} } catch (error) { throw error; }` : load);
    },
  }).visit(program);
  return requires;
}

/**
 * ES modules are strict, and nothing inside strict code can be sloppy. So each script that may need implicit globals,
 * `with` or the like goes into `scripts`, to stand beside the bundle, and leaves a module that calls it.
 */
export function sloppyScripts(scripts: Scripts): Plugin {
  return {
    name: 'sloppy-scripts',
    transform: {
      filter: { id: /^[^\0?]+\.c?js$/, code: { exclude: /^(import|export)[ {*]/m } },
      handler(text, source) {
        const requires = isCommonJs(source) && requiresOf(source, text);
        if (!requires) return undefined;
        const code = text.replace(/^\uFEFF?#!/, '//');
        const name = `__labScript${createHash('sha256').update(code).digest('hex').slice(0, 12)}`;
        scripts.set(name, { source, code });
        const cases = [...requires].map(([wanted, load]) => `case ${JSON.stringify(wanted)}: ${load}`);
        const find = `Object.assign((name) => { switch (name) { ${cases.join(' ')} } return require(name); }, __labHost.require)`;
        // Paths would make the same code differ by where it was checked out.
        const place = /__(dir|file)name/.test(code) ? '__filename, __dirname' : '';
        return { code: `${name}.call(exports, exports, ${find}, module, ${place});`, map: { mappings: '' } };
      },
    },
  };
}

/** Adds the scripts to the end of some code as functions, line for line, and says on which line each starts. */
export function withScripts(start: string, scripts: Scripts): { code: string; scripts: Manifest['scripts'] } {
  const linesIn = (text: string): number => text.split(/\r\n|[\n\r\u2028\u2029]/).length;
  const placed = { code: start, scripts: [] as Manifest['scripts'] };
  let lines = linesIn(start);
  for (const [name, { source, code }] of [...scripts].sort(([a], [b]) => (a < b ? -1 : 1))) {
    placed.scripts.push({ source, line: lines + 2 });
    const more = `\nfunction ${name}(exports, require, module, __filename, __dirname) {\n${code}\n}`;
    placed.code += more;
    lines += linesIn(more) - 1;
  }
  return placed;
}
