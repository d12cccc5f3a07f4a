import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Contacts, layersOf } from './contacts.ts';
import { MISS, sweepCircle } from './geometry.ts';
import { Grid } from './grid.ts';
import { PILE_LIMIT } from './tier.ts';

function gridOf(bodies) {
  const column = (key) => bodies.map((body) => body[key]);
  const layers = bodies.map(({ layer, mask }) => layersOf(layer, mask));
  const colliders = {
    x: column('x'),
    y: column('y'),
    radius: column('radius'),
    layers,
    forceX: bodies.map(() => 0),
    forceY: bodies.map(() => 0),
  };
  const grid = new Grid({ width: 20, height: 14, capacity: bodies.length, smallRadius: 0.5 }, colliders);
  grid.build({ slots: [...bodies.keys()], count: bodies.length });
  return { grid, colliders, contacts: new Contacts(10, 0x8000) };
}

// Eighths land on cell borders and touch exactly, and the range runs past the grid's edge.
const eighths = (most) => fc.integer({ min: -8 * most, max: 8 * most }).map((whole) => whole / 8);
const radius = fc.constantFrom(0.1, 0.25, 0.5, 0.5, 0.5, 0.51, 1.5, 2, 4.5, 11);
const bits = fc.constantFrom(1, 1, 1, 1, 1, 0, 2, 3, 0x8000, 0xffff);
const body = fc.record({ x: eighths(13), y: eighths(9), radius, layer: bits, mask: bits });
const crowd = fc.array(body, { maxLength: 120, size: 'max' });

test('the grid pushes or lists each overlapping pair once, as brute force does', () => {
  const touch = (a, b) =>
    a.layer & b.mask && b.layer & a.mask && (a.x - b.x) ** 2 + (a.y - b.y) ** 2 < (a.radius + b.radius) ** 2;
  const seen = { listed: 0, pushed: 0 };
  const agrees = (bodies) => {
    const { grid, colliders, contacts } = gridOf(bodies);
    grid.separate(contacts);
    const { slots, length } = contacts;
    const listed = Array.from({ length: length / 2 }, (_, at) => String(slots.slice(2 * at, 2 * at + 2).sort()));
    const all = bodies.flatMap((a, i) => bodies.flatMap((b, k) => (i < k && touch(a, b) ? [[i, k]] : [])));
    const unlisted = all.filter((pair) => !listed.includes(String(pair)));
    expect([listed.length, contacts.pushed]).toEqual([all.length - unlisted.length, unlisted.length]);
    for (const [i, k] of unlisted) {
      const [a, b] = [bodies[i], bodies[k]];
      expect([a.layer, a.mask, a.layer & 0x8000]).toEqual([b.layer, b.mask, 0]);
      const scale = 10 * ((a.radius + b.radius) / Math.hypot(b.x - a.x, b.y - a.y) - 1);
      for (const [force, gap] of [
        [colliders.forceX, b.x - a.x],
        [colliders.forceY, b.y - a.y],
      ]) {
        force[i] += gap * scale;
        force[k] -= gap * scale;
      }
    }
    expect(Math.max(0, ...[...colliders.forceX, ...colliders.forceY].map(Math.abs))).toBeLessThan(1e-9);
    seen.listed += listed.length;
    seen.pushed += contacts.pushed;
  };
  fc.assert(fc.property(crowd, agrees), { seed: 1, numRuns: 150 });
  expect(Math.min(seen.listed, seen.pushed)).toBeGreaterThan(200);
});

test('a sweep finds what brute force does, nearest first, and the lower slot wins a tie', () => {
  const sweep = fc.record({ x: eighths(13), y: eighths(9), dx: eighths(15), dy: eighths(15), radius, mask: bits });
  const agrees = (bodies, question) => {
    const { grid } = gridOf(bodies);
    Object.assign(grid.probe, question);
    const probe = grid.search();
    const found = Array.from({ length: probe.count }, (_, at) => {
      probe.bringForward(at);
      return [probe.times[at], probe.slots[at]];
    });
    const { x, y, dx, dy, radius, mask } = question;
    const timeOf = (it) => (it.layer & mask ? sweepCircle(x - it.x, y - it.y, dx, dy, radius + it.radius) : MISS);
    const all = bodies.map((it, slot) => [timeOf(it), slot]).filter(([time]) => time !== MISS);
    expect(found).toEqual(all.sort((a, b) => a[0] - b[0]));
  };
  fc.assert(fc.property(crowd, sweep, agrees), { seed: 1, numRuns: 200 });
});

test('a pile costs its size and not its square, and every body in it is still pushed', () => {
  const { grid, contacts } = gridOf(Array(5000).fill({ x: 0.2, y: 0.2, radius: 0.4, layer: 1, mask: 1 }));
  grid.separate(contacts);
  expect(grid.candidates).toBeLessThanOrEqual(5000 * 2 * PILE_LIMIT);
  expect(new Set(contacts.slots.slice(0, contacts.length)).size).toBe(5000);
});

test('grids that take turns each answer for their own bodies, even after a larger one is made', () => {
  const at = (x) => ({ x, y: 0, radius: 0.5, layer: 1, mask: 1 });
  const foundAt = ({ grid }, x) => {
    Object.assign(grid.probe, { x, y: 0, dx: 0, dy: 0, radius: 0.1, mask: 1 });
    const { slots, count } = grid.search();
    return [...slots.slice(0, count)];
  };
  const [left, right] = [gridOf([at(-5), at(-5.5)]), gridOf([at(0), at(0.5), at(5)])];
  expect([foundAt(left, -4.7), foundAt(left, 5), foundAt(right, 5), foundAt(right, -4.7)]).toEqual([[0], [], [2], []]);
  new Grid({ width: 900, height: 900, capacity: 50_000, smallRadius: 0.5 }, right.colliders);
  expect(foundAt(right, 5)).toEqual([2]);
  left.grid.separate(left.contacts);
  expect([left.colliders.forceX, right.colliders.forceX]).toEqual([
    [5, -5],
    [0, 0, 0],
  ]);
});

test('a body on no layer is not pushed, whatever is beside it', () => {
  const { grid, colliders, contacts } = gridOf([
    { x: 0.1, y: 0, radius: 0.5, layer: 1, mask: 2 },
    { x: 0.4, y: 0, radius: 0.5, layer: 0, mask: 0 },
  ]);
  grid.separate(contacts);
  expect([colliders.forceX, contacts.length]).toEqual([[0, 0], 0]);
});
