import { expect, test } from 'vitest';
import { type Sandbox, toy } from './sandbox.ts';

// (module (func (export "add") (param i32 i32) (result i32) local.get 0 local.get 1 i32.add))
const ADDER = Buffer.from('0061736d0100000001070160027f7f017f030201000707010361646400000a09010700200020016a0b', 'hex');

/** What the game's `value` is, which it reports by throwing. */
async function valueIn(box: Sandbox) {
  const { first, error } = await box.lab('fuzz toy --runs 1 --steps 1');
  return error ?? first.invariant;
}
const reporting = (top: string, files = {}, config = '') =>
  toy('throw new Error(String(value))', { top, files, config });

test.each([
  [
    'tsconfig paths',
    "import value from '@rules/n';",
    {
      'tsconfig.json': '{ "compilerOptions": { "paths": { "@rules/*": ["./src/*"] } } } // paths',
      'src/n.ts': 'export default 5',
    },
  ],
  [
    'jsconfig paths',
    "import value from '@rules/n';",
    {
      'jsconfig.json': '{ "compilerOptions": { "paths": { "@rules/*": ["./src/*"] } } }',
      'src/n.js': 'export default 5',
    },
  ],
  [
    "Vite's aliases",
    "import value from '~/n';",
    { 'vite.config.js': "export default { resolve: { alias: { '~': '/src' } } }", 'src/n.ts': 'export default 5' },
  ],
  [
    'CommonJS',
    "import { value } from './n.cjs';",
    {
      'package.json': '{ "type": "commonjs" }',
      'n.cjs': "exports.value = require('node:fs').readFileSync(__dirname + '/n.txt')",
      'n.txt': '5',
    },
  ],
  [
    'sloppy CommonJS',
    "import { value } from './n.js';",
    {
      'n.js':
        "#!/usr/bin/env node\nrequire('./two.js'); try { require('absent'); } catch {} exports.later = () => require('./absent.js');\nwith (Math) this.value = two + sqrt(011);",
      'two.js': "(function () { this.one = +require(`./one.json`); })(); two = one + 1; if (false) require('node:fs');",
      'one.json': '1',
    },
  ],
  [
    'strict code beside it',
    "import './a.cjs'; import b from './b.cjs'; const value = (function () { return this; })() ?? b;",
    {
      'a.cjs': 'a = 1',
      'b.cjs': "'use strict'; module.exports = __dirname && ((function () { return this; })() ?? 5);",
    },
  ],
  [
    'workers',
    "import A from './w.ts?worker'; import B from './w.ts?sharedworker&inline'; import url from './w.ts?worker&url'; new A().postMessage(1); new B().port.addEventListener('message', () => {}); const value = url && 5;",
    { 'w.ts': 'self.onmessage = () => {};' },
  ],
  ['JSON', "import data from './n.json'; const value = data.n;", { 'n.json': '\uFEFF{ "n": 5 }' }],
  ['?raw', "import value from './n.md?raw';", { 'n.md': '5' }],
  [
    'stubs',
    "import './a.css'; import a from './a.png'; import b from './a.ogg?url'; import c from './a.tga?w=200&flip'; const value = a && b && c && 5;",
    { 'a.css': 'a{}', 'a.png': 'x', 'a.ogg': 'x', 'a.tga': 'x' },
  ],
  ['import.meta.env', 'const value = import.meta.env.DEV && !import.meta.hot && await 5;', {}],
  ['a WebAssembly module', "import { add } from './a.wasm'; const value = add(2, 3);", { 'a.wasm': ADDER }],
  [
    'WebAssembly with ?init',
    "import init from './a.wasm?init'; const value = (await init()).exports.add(2, 3);",
    { 'a.wasm': ADDER },
  ],
  [
    'fetched WebAssembly',
    "const value = (await WebAssembly.instantiateStreaming(fetch(new URL('./a.wasm', import.meta.url)))).instance.exports.add(2, 3);",
    { 'a.wasm': ADDER },
  ],
])('a game loads with %s', async (_, top, files) => {
  expect(await valueIn(reporting(top, files))).toBe('5');
});

test("the config's aliases apply, and an import that leads nowhere is named", async () => {
  const [top, files] = ["import value from 'rules/n';", { 'src/n.ts': 'export default 5' }];
  expect(await valueIn(reporting(top, files, "alias: { rules: './src' }"))).toBe('5');
  expect(await valueIn(reporting(top, files))).toMatch(/cannot be built.*rules\/n/);
});

test('the cache notices a new file in a folder that is globbed, however deep', async () => {
  const top =
    "const value = Object.values(import.meta.glob('./data/**/*.json', { eager: true, query: '?raw', import: 'default' })).join('');";
  const box = reporting(top, { 'data/a.json': '1', 'data/empty/note.md': '' });
  expect(await valueIn(box)).toBe('1');
  box.write('data/empty/b.json', '2');
  expect(await valueIn(box)).toBe('12');
  box.write('data/a.json', '3');
  expect(await valueIn(box)).toBe('32');
});

test('a missing DOM global names the chain of imports, and a stack points at the source', async () => {
  const files = { 'src/game.ts': "import './view.ts';", 'src/view.ts': 'type A = 1;\n\ndocument.title = "x";' };
  const { code, first } = await toy('', { top: "import './src/game.ts';", files }).lab('record toy');
  expect([code, first.message]).toEqual([2, expect.stringContaining('toy.ts -> src/game.ts -> src/view.ts')]);
  expect(first.details[0]).toMatch(/src\/view\.ts:3:1/);
});

test('a stack points at the source of a sloppy script too, and a module that it lacks is named', async () => {
  const files = {
    'a.js': "require('./b.js');\r\n",
    'b.js': "// A comment\r\nrequire('./c.js');\r\n  document.title = 1;",
    'c.js': '',
  };
  const box = toy('', { top: "import './a.js';", files });
  const { first } = await box.lab('record toy');
  expect([first.message, first.details[0]]).toEqual([expect.stringContaining('toy.ts -> a.js -> b.js'), 'at b.js:3:3']);
  box.write('c.js', "require('absent');");
  expect((await box.lab('record toy')).error).toMatch(/c\.js: cannot find "absent"/);
});

test("a game's globals do not leak between runs, even side by side", async () => {
  const files = { 'count.js': "if (typeof total === 'undefined') total = 0; exports.count = () => (total += 1);" };
  const box = toy('state.n = count();', { top: "import { count } from './count.js';", files });
  expect((await box.lab('record toy --steps 5 --workers 1')).first.message).not.toContain('will not');
  box.commit();
  box.edit('count.js', '+= 1', '+= total < 2 ? 1 : 2');
  const { divergence } = (await box.lab('replay --all --workers 1')).first;
  expect(divergence).toMatchObject({ cause: 'changed', step: 3, expected: 3, actual: 4 });
});

test("a module's counter does not leak between runs, and a game may change its input", async () => {
  const box = toy('state.n = nextId++ + input.presses--;', {
    top: 'let nextId = 0;',
    adapter: 'randomInput: () => ({ presses: 1 }),',
  });
  for (const seed of [1, 2])
    expect((await box.lab(`record toy --seed ${seed}`)).first.message).not.toContain('will not');
  expect((await box.lab('replay --all --workers 1')).code).toBe(0);
  expect((await box.lab('bench toy/seed-1 --no-gate')).code).toBe(0);
});

test('the virtual clock and numbers hold from the first line of a module, and follow the steps', async () => {
  const top = 'const [atLoad, now, start] = [Math.random(), Date.now, Date.now()];';
  const step =
    'state.n = atLoad + Math.random(); if (++state.steps === 60 && (now() - start !== 1000 || performance.now() !== 1000)) throw 0;';
  const box = toy(step, {
    top,
    state: '{ n: 0, steps: 0 }',
    adapter: 'virtual: true, randomInput: () => Math.random(),',
  });
  const [one, two] = [await box.lab('record toy --seed 1'), await box.lab('record toy --seed 2')];
  expect(one.first.checksum).not.toBe(two.first.checksum);
  expect((await box.lab('replay --all')).code).toBe(0);
});

test.each([
  ['stepsPerSecond: 0,', 'needs a positive number as stepsPerSecond'],
  ['create: () => ({}),', 'must return an object with step() and state()'],
  ['create: () => ({ step() {}, state() {} }),', 'state() returned nothing'],
])('an adapter with %s is refused', async (adapter, cause) => {
  expect(await toy('', { adapter }).lab('record toy')).toMatchObject({
    code: 2,
    error: expect.stringContaining(cause),
  });
});
