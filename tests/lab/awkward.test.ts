import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { readReplay, writeReplay } from '../../engine/replay/index.ts';
import { ROOT } from '../root.ts';
import { type Sandbox, toy } from './sandbox.ts';

const FILE = 'replays/toy/seed-1.replay.json';

async function divergenceAfter(box: Sandbox, file: string, from: string, to: string) {
  expect(await box.lab('record toy --steps 4')).toMatchObject({ code: 0, first: { file: FILE } });
  box.commit();
  box.edit(file, from, to);
  return (await box.lab('replay --all')).first;
}

const SHIP = `// Pièce 🚀
class Body { #mass = 1; static #count = 0; grow() { this.#mass += 1; Body.#count++; } }
class Ship extends Body { #fuel: number = 9; burn() { this.#fuel -= 1 } }`;
const ship = () => toy('state.ship.grow(); state.ship.burn();', { top: SHIP, state: '{ ship: new Ship() }' });

test.each([
  ['#fuel -= 1', '#fuel -= 2', { path: 'ship.#fuel', expected: 8, actual: 7 }],
  ['#mass += 1', '#mass += 2', { path: 'ship.#mass', expected: 2, actual: 3 }],
])('a change to the private field in %s is named', async (from, to, divergence) => {
  expect((await divergenceAfter(ship(), 'toy.ts', from, to)).divergence).toMatchObject({ step: 1, ...divergence });
});

test("a replay from a game's own page verifies without the private fields, which a page cannot read", async () => {
  const [page, box] = [toy('', { state: '{ ship: {} }' }), ship()];
  expect((await page.lab('record toy --steps 4')).first.details[0]).toContain('The state never changed');
  box.write(FILE, writeReplay({ ...readReplay(page.read(FILE), FILE), publicOnly: true }));
  expect((await box.lab('replay --all')).code).toBe(0);
});

test('the far end of a long linked list is named in full, and briefly in the message', async () => {
  const top = 'const tail = { n: 0 }; let head = tail; for (let i = 0; i < 20_000; i++) head = { next: head };';
  const box = toy('tail.n += 1;', { top, state: '{ head }' });
  const { divergence, message } = await divergenceAfter(box, 'toy.ts', 'n += 1', 'n += 2');
  expect(divergence.path).toBe(`head.${'next.'.repeat(20_000)}n`);
  expect(message.length).toBeLessThan(300);
});

test('infinity and -0 in a game of plain objects repeat, and -0 is not 0', async () => {
  const box = toy('state.b = 1 / 0; state.n++; state.c = state.n > 2 ? -0 : 0;');
  expect((await divergenceAfter(box, 'toy.ts', '? -0', '? 0')).divergence).toMatchObject({
    ...{ cause: 'changed', step: 3 },
    ...{ path: 'c', expected: '-0', actual: 0 },
  });
});

test.each([
  ['state.balls[1].x', 'balls.1.x', 'balls.*.x'],
  ['state.heat[2]', 'heat.2', 'heat.*'],
])('a passing NaN in %s fails with its field and step, unless it is ignored', async (place, path, glob) => {
  const state = '{ balls: [{ x: 0 }, { x: 0 }], heat: new Float32Array(3), n: 0 }';
  const box = toy(`${place} = input === 7 ? Number.NaN : ++state.n;`, { state });
  const { code, first } = await box.lab('fuzz toy');
  expect([code, first.message, first.details[0]]).toEqual([
    1,
    `${path} is NaN after step 1`,
    expect.stringContaining(`'${glob}'`),
  ]);
  expect(await box.lab(['replay', first.file])).toMatchObject({ code: 1, first: { message: first.message } });
  expect(await box.lab('record toy')).toMatchObject({ code: 1, first: { invariant: first.invariant } });
  box.edit('toy.ts', 'stepsPerSecond', `ignore: ['${glob}'], stepsPerSecond`);
  expect((await box.lab('fuzz toy --runs 1')).code).toBe(0);
});

test("a game's own invariant goes first, with the NaN that broke it", async () => {
  const box = toy('state.n = input === 7 ? Number.NaN : 0;', { adapter: 'invariants: { small: ({ n }) => n < 9 },' });
  expect((await box.lab('fuzz toy')).first).toMatchObject({
    invariant: 'small',
    details: expect.arrayContaining(['n is NaN after step 1']),
  });
});

test('an outcome that is not plain still gives a replay that can be read', async () => {
  const outcome = '({ best: 1 / 0, winner: null, scores: [1, 2], kills: 3 })';
  const box = toy('', { adapter: `create: () => ({ step() {}, state: () => 1, outcome: () => ${outcome} }),` });
  await box.lab('record toy --steps 2');
  const { code, first } = await box.lab('replay --all');
  expect([code, first.outcome]).toEqual([0, { best: 'Infinity', winner: 'null', scores: '[1,2]', kills: 3 }]);
});

test('a change is explained even if the game goes on to exit', async () => {
  const box = toy('state.n += 1; if (state.n > 5) process.exit(0);');
  const { divergence } = await divergenceAfter(box, 'toy.ts', 'n += 1', 'n += 2');
  expect(divergence).toMatchObject({ cause: 'changed', step: 1, path: 'n', expected: 1, actual: 2 });
});

test('the ignore line keeps the globs that are there, and covers all that differs in the whole run', async () => {
  const step =
    'state.a = performance.now(); if (++state.n === 9) state.ids.set(crypto.randomUUID(), 1); else state.b = Date.now();';
  const box = toy(step, { state: '{ n: 0, a: 0, b: 0, ids: new Map() }', adapter: "ignore: ['a']," });
  expect((await box.lab('record toy --steps 20')).first.details).toContain("  ignore: ['a', 'b', 'ids'],");
});

test("an old commit runs with its own workspace packages, and not with today's", async () => {
  const files = { 'packages/rules/index.js': 'export default 9', 'node_modules/@game/.keep': '' };
  const box = toy('state.n += gravity', { top: "import gravity from '@game/rules';", files });
  symlinkSync(box.path('packages/rules'), box.path('node_modules/@game/rules'), 'junction');
  const { divergence } = await divergenceAfter(box, 'packages/rules/index.js', '9', '10');
  expect(divergence).toMatchObject({ step: 1, path: 'n', expected: 9, actual: 10 });
});

test.each([
  ['create: () => ({ async step() {}, state: () => 1 }),', 2, 'step() is async'],
  ['create: () => ({ step() {}, state: async () => 1 }),', 2, 'state() is async'],
  ['create: () => ({ step() { Promise.reject(new Error("late")); }, state: () => 1 }),', 1, 'late'],
  ['create: () => ({ step() {}, state: () => 1, outcome() { throw new Error("no score"); } }),', 1, 'no score'],
  ['create: () => Promise.reject(new Error("no assets")),', 1, 'no assets'],
  ['create: () => new Promise(() => {}),', 1, 'hung'],
])('a game with %s never passes', async (adapter, code, cause) => {
  const config = cause === 'hung' ? 'hangSeconds: 0.5' : '';
  expect(await toy('', { adapter, config }).lab('record toy --steps 2')).toMatchObject({
    code,
    first: { message: expect.stringContaining(cause) },
  });
});

test('content that cannot be read is unreadable input, named by its file and with no stack', async () => {
  const top = `import { ContentError } from ${JSON.stringify(join(ROOT, 'engine/content/problem.ts'))};
throw new ContentError([{ file: 'ships.json', path: [], message: 'It is cut short.' }]);`;
  const { code, error, first } = await toy('', { top }).lab('record toy');
  expect([code, error, first.details]).toEqual([2, expect.stringMatching(/ships\.json.*cut short/), []]);
});

test('what a game prints before it exits is not lost', async () => {
  const printed = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  await toy('console.log("one"); console.error("two"); console.log("three"); process.exit(0);').lab('record toy');
  const text = printed.mock.calls.map(([chunk]) => chunk).join('');
  printed.mockRestore();
  expect(text).toBe('one\ntwo\nthree\n');
});

test('fuzzing leaves a replay of a run that exits', async () => {
  const box = toy('if ((state.n += input) > 30) process.exit(0);');
  const { code, first } = await box.lab('fuzz toy');
  expect([code, first.message]).toEqual([1, `called process.exit(0) in step ${first.steps}`]);
  expect(await box.lab(['replay', first.file])).toMatchObject({ code: 1, first: { message: first.message } });
});
