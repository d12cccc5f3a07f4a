import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isConvex, MISS, Overlap, overlapPolygon, sweepCircle, sweepPolygon } from './geometry.ts';

const BOX = [
  [1, -2],
  [1, 2],
  [-1, 2],
  [-1, -2],
];
const gapToBox = (x, y) => Math.hypot(Math.max(0, Math.abs(x) - 1), Math.max(0, Math.abs(y) - 2));
const number = (least, most) => fc.integer({ min: least * 997, max: most * 997 }).map((whole) => whole / 997);
const sweeps = fc.tuple(number(-6, 6), number(-6, 6), number(-20, 20), number(-20, 20), number(1, 2));

function sweepBox(x, y, dx, dy, radius) {
  const out = Object.assign(new Overlap(), { x, y, dx, dy, radius });
  sweepPolygon(BOX, out);
  return out.time;
}

test.each([
  ['a circle', Math.hypot, sweepCircle],
  ['a polygon', gapToBox, sweepBox],
])('a sweep against %s finds the first touch, and misses none', (_, gapAt, sweep) => {
  const agrees = ([x, y, dx, dy, radius]) => {
    const time = sweep(x, y, dx, dy, radius);
    const clearance = (at) => gapAt(x + dx * at, y + dy * at) - radius;
    const before = Array.from({ length: 200 }, (_, index) => (index / 200) * Math.min(1, time));
    if (time > 0) expect(Math.min(...before.map(clearance))).toBeGreaterThan(-1e-9);
    if (time !== MISS) expect(clearance(time)).toBeLessThan(1e-9);
  };
  fc.assert(fc.property(sweeps, agrees), { seed: 1, numRuns: 600 });
});

test('the way out of a polygon leaves a circle just touching it, from inside too', () => {
  const out = new Overlap();
  const clears = (x, y) => {
    overlapPolygon(BOX, Object.assign(out, { x, y, radius: 0.5 }));
    expect(gapToBox(x + out.normalX * out.depth, y + out.normalY * out.depth)).toBeCloseTo(0.5, 9);
  };
  fc.assert(fc.property(number(-2, 2), number(-3, 3), clears), { seed: 1, numRuns: 500, examples: [[1, 0]] });
});

test('a polygon must be convex and run anticlockwise', () => {
  expect([BOX, BOX.toReversed(), [...BOX, [0, 0]]].map(isConvex)).toEqual([true, false, false]);
});
