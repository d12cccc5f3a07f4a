import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareStates } from './compare.ts';
import { copyState } from './copy.ts';
import { digest } from './digest.ts';
import { PathGlobs } from './glob.ts';
import { guessSketch } from './sketch.ts';
import { StateView } from './view.ts';

const hash = (state: unknown, ignore: string[] = []) => digest(new StateView(state, { ignore: new PathGlobs(ignore) }));
const copy = (state: unknown) => copyState(new StateView(state));
const compare = (a: unknown, b: unknown, entities?: string) => compareStates(copy(a), copy(b), entities);

class Bag extends Map {
  gold = 0;
}

function ring(value: number) {
  const world = {
    units: [
      { value: 0, next: {}, world: {} },
      { value, next: {}, world: {} },
    ],
  };
  for (const [index, unit] of world.units.entries()) Object.assign(unit, { world, next: world.units[1 - index] });
  return world;
}

test.each([
  ['balls.1.vx', 2, 3, (n) => ({ balls: [{ vx: 0 }, { vx: n }] })],
  ['players.left.score', 2, 3, (n) => ({ players: new Map([['left', { score: n }]]) })],
  ['seen.1', 2, 3, (n) => ({ seen: new Set([9, n]) })],
  ['seen.size', 2, 3, (n) => ({ seen: new Set([1, 2, 3].slice(0, n)) })],
  ['byId.size', 2, 3, (n) => ({ byId: new Map([1, 2, 3].slice(0, n).map((id) => [id, 0])) })],
  ['list.length', 2, 3, (n) => ({ list: new Array(n).fill(0) })],
  ['heat.1', 2, 3, (n) => ({ heat: Float32Array.of(0, n) })],
  ['memory.0', 2, 3, (n) => ({ memory: Uint8Array.of(n).buffer })],
  ['owners.0.key.id', 2, 3, (n) => ({ owners: new Map([[{ id: n }, 1]]) })],
  ['units.1.value', 2, 3, ring],
  ['shared.0', 2, 3, (n) => ({ shared: new Uint8Array(new SharedArrayBuffer(1)).fill(n).buffer })],
  ['bag.gold', 2, 3, (n) => ({ bag: Object.assign(new Bag(), { gold: n }) })],
  ['wide.0', '2n', '3n', (n) => ({ wide: BigInt64Array.of(BigInt(n)) })],
  ['grid.2999', 2, 3, (n) => ({ grid: new Int16Array(3000).fill(n, 2999) })],
  ['bare.x', 2, 3, (n) => ({ bare: Object.assign(Object.create(null), { x: n }) })],
  ['at', 2, 3, (n) => ({ at: new Date(n) })],
  ['big', '2n', '3n', (n) => ({ big: BigInt(n) })],
  ['x', 0, '-0', (n) => ({ x: n === 2 ? 0 : -0 })],
  ['x', 'NaN', 'Infinity', (n) => ({ x: n === 2 ? Number.NaN : Infinity })],
  ['target', 'undefined', '(an object)', (n) => ({ target: n === 2 ? undefined : {} })],
  [
    'order',
    '(key a in place 0)',
    '(key b in place 0)',
    (n) => ({
      order: new Map(
        n === 2
          ? [
              ['a', 0],
              ['b', 0],
            ]
          : [
              ['b', 0],
              ['a', 0],
            ],
      ),
    }),
  ],
])('a difference at %s changes the checksum and is named', (path, expected, actual, make) => {
  expect(hash(make(2))).toBe(hash(make(2)));
  expect(hash(make(2))).not.toBe(hash(make(3)));
  expect(compare(make(2), make(3)).fields[0]).toMatchObject({ path, expected, actual });
});

test('checksums differ exactly when a difference can be named', () => {
  const value = fc.anything({
    maxDepth: 3,
    withMap: true,
    withSet: true,
    key: fc.constantFrom('a', 'b'),
    values: [fc.constantFrom(0, -0, 1, 'x', null)],
  });
  fc.assert(
    fc.property(value, value, (a, b) => {
      const { fields, layout } = compare(a, b);
      expect(hash(a) === hash(b)).toBe(fields.length + layout.length === 0);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('the order of properties, classes, functions and sharing change no checksum', () => {
  class Point {
    y = 2;
    x = 1;
    draw = () => {};
  }
  const shared = new Point();
  expect(hash({ b: shared, a: shared })).toBe(hash({ a: { x: 1, y: 2 }, b: { x: 1, y: 2 } }));
});

test('nor do the type of an array, and the bits of a NaN', () => {
  const odd = new Float64Array(Int32Array.of(1, -1).buffer);
  expect(hash([Int8Array.of(1, -2), odd])).toBe(hash([[1, -2], [Number.NaN]]));
});

test('small changes to many numbers do not cancel out', () => {
  const values = [0, -0, 1, -1, 2, 0.5, -0.5, true, false, null, '', '0'];
  const triples = values.flatMap((x) => values.flatMap((y) => values.map((z) => ({ x, y, z }))));
  expect(new Set(triples.flatMap((triple) => [hash(triple), hash(Object.values(triple))])).size).toBe(2 * 12 ** 3);
});

test('what is ignored by one path is ignored by all, and cycles end', () => {
  expect(hash(ring(1), ['units.0.next.value'])).toBe(hash(ring(2), ['units.0.next.value']));
  expect(hash(ring(1), ['**.value'])).toBe(hash(ring(2), ['**.value']));
  expect(hash(ring(1), ['units.0.value'])).not.toBe(hash(ring(2), ['units.0.value']));
});

test('a chain far deeper than the stack is hashed', () => {
  const chain = (last: number) => Array.from({ length: 30_000 }).reduce((next) => ({ next }), { last });
  expect(hash(chain(1))).not.toBe(hash(chain(2)));
});

test('a new property is layout, unless it is an entity', () => {
  const [before, after] = [{ all: { a: { x: 1 } } }, { all: { a: { x: 1 }, b: { x: 1 } } }];
  expect(compare(before, after)).toMatchObject({ fields: [], layout: [{ path: 'all.b' }] });
  expect(compare(before, after, 'all')).toMatchObject({ fields: [{ path: 'all.b', entity: 'b' }], layout: [] });
});

test.each([
  ['engine.timing.*', true],
  ['engine.timing', true],
  ['**.last*', true],
  ['*.*.lastMs', true],
  ['engine.*.other', false],
  ['timing.lastMs', false],
])('ignoring %s leaves out engine.timing.lastMs: %s', (glob, isIgnored) => {
  const state = (lastMs: number, x = 0) => ({ x, engine: { timing: { lastMs } } });
  expect(hash(state(1), [glob]) === hash(state(2), [glob])).toBe(isIgnored);
  expect(hash(state(1, 1), [glob])).not.toBe(hash(state(1), [glob]));
});

test('a game with no sketch is drawn from its positions, under the names of its entities', () => {
  const sketch = guessSketch(copy({ balls: [{ x: 1, y: 2 }], ship: { position: { x: 3, y: 4 }, radius: 5 } }));
  expect(sketch?.shapes).toMatchObject([
    { id: 'ship', x: 3, y: 4, radius: 5 },
    { id: 'balls.0', x: 1, y: 2 },
  ]);
});
