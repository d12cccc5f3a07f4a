import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { parseAst } from 'rolldown/parseAst';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { ROOT } from './root.ts';

const EXPORTS = { 'bullet-heaven/engine': 'engine/index.ts', 'bullet-heaven/lab': 'lab/index.ts' };

function nodesOf(node) {
  if (typeof node !== 'object' || node === null) return [];
  return [...(node.type ? [node] : []), ...Object.values(node).flatMap(nodesOf)];
}

function parse(file, text) {
  const nodes = nodesOf(parseAst(text, { lang: file.endsWith('x') ? 'tsx' : 'ts' }));
  const targets = nodes.map(({ source }) => source?.value).filter((target) => typeof target === 'string');
  const resolve = (target) => (target[0] === '.' ? posix.join(file, '..', target) : (EXPORTS[target] ?? target));
  return { file, nodes, imports: targets.map(resolve) };
}

const ignore = ['**/*.{test,long}.ts', 'lab/init/template'];
const sources = globSync('{engine,game,lab,scenarios,content}/**/*.{ts,tsx}', { cwd: ROOT, ignore }).map((file) =>
  parse(file, readFileSync(join(ROOT, file), 'utf8')),
);
const under = (pattern) => sources.filter(({ file }) => pattern.test(file));

test.each([
  [
    'the engine imports only itself and pure libraries',
    /^engine/,
    /^(?!engine\/|(zod|xstate|jsonc-parser|fastest-levenshtein|fflate|fzstd|@rgrove\/parse-xml)$)/,
  ],
  ['the shared engine imports neither game', /^engine\/(?!arena|platformer)/, /^engine\/(arena|platformer)/],
  ['the arena does not import the platformer', /^(?!lab).*\/arena\//, /platformer/],
  ['the platformer does not import the arena', /^(?!lab).*\/platformer\//, /arena/],
  ['the client does not import the lab', /^game/, /^(lab|scenarios)/],
  [
    "the lab's core knows no game",
    /^lab\/(?!games)/,
    /^(game|content|scenarios|lab\/games|engine\/(arena|platformer))\//,
  ],
  ['what screens use does not import them', /^game\/(render|input|audio|storage)/, /^game\/(ui|app)\//],
])('%s', (_, from, banned) => {
  expect(under(from).length).toBeGreaterThan(5);
  const faults = under(from).flatMap(({ file, imports }) =>
    imports.filter((target) => banned.test(target)).map((target) => `${file} imports ${target}`),
  );
  expect(faults).toEqual([]);
});

/** Each of these gives the same bits in every JavaScript engine. */
const EXACT = 'abs ceil clz32 floor fround imul max min round sign sqrt trunc PI LN2 SQRT2 SQRT1_2'.split(' ');
const IMPURE =
  /^(Date|performance|window|navigator|globalThis|process|crypto|fetch|Intl|console|set(Timeout|Interval)|localeCompare|toLocale.*)$/;

function impuritiesIn({ nodes }) {
  return nodes.flatMap(({ type, object, property, operator, name, init }) => {
    if (object?.name === 'Math') return EXACT.includes(property.name) ? [] : [`Math.${property.name}`];
    if (init?.name === 'Math') return ['Math'];
    if (operator?.startsWith('**')) return ['**'];
    return type === 'Identifier' && IMPURE.test(name) ? [name] : [];
  });
}

test('the engine reads no clock, locale or host, and uses only exact arithmetic', () => {
  const planted = parse('planted.ts', 'const { cos } = Math; Math.sin(Date.now() ** Math.sqrt(a.localeCompare(b)))');
  expect(impuritiesIn(planted)).toEqual(['Math', 'Math.sin', '**', 'Date', 'localeCompare']);
  expect(under(/^engine/).flatMap((source) => impuritiesIn(source).map((use) => `${source.file}: ${use}`))).toEqual([]);
});

test('no rule of the arena names a piece of content', () => {
  const isId = ({ value }) => typeof value === 'string' && /^(?!tuning|text)[a-z]+:[a-z_/]+$/.test(value);
  const named = under(/^engine\/arena/).flatMap(({ file, nodes }) => nodes.filter(isId).map(() => file));
  expect(named).toEqual([]);
});
