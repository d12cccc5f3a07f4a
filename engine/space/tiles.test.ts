import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TileBox, TileMap } from './tiles.ts';
import { moveBox } from './tiles-move.ts';

const SIDE = 10;
const seeded = { seed: 7, numRuns: 1500 };
const real = (min, max) => fc.double({ min, max, noNaN: true });
const fraction = fc.integer({ min: 0, max: 9973 }).map((n) => n / 9973);
const speed = fc.oneof(
  fraction.map((n) => 20 * n - 10),
  fraction.map((n) => 400 * n - 200),
  real(-1e12, 1e12),
);
const row = fc.string({ unit: fc.constantFrom('#', '.', '.'), minLength: SIDE - 2, maxLength: SIDE - 2 });

/** A walled room of random tiles of any size, and a box anywhere in it. */
const scene = fc
  .record({
    rows: fc.array(row, { minLength: SIDE - 2, maxLength: SIDE - 2 }),
    tile: fc.tuple(fc.integer({ min: 3, max: 70 }), fc.integer({ min: 3, max: 70 })),
    size: fc.tuple(fc.constantFrom(0.1, 0.7, 0.75, 1), fc.constantFrom(0.1, 0.7, 0.875, 1)),
    at: fc.tuple(fraction, fraction),
  })
  .map(({ rows, tile: [width, height], size, at }) => ({
    tiles: new TileMap(['#'.repeat(SIDE), ...rows.map((text) => `#${text}#`), '#'.repeat(SIDE)], width, height),
    start: {
      x: (1 + at[0] * (SIDE - 2)) * width,
      y: (1 + at[1] * (SIDE - 2)) * height,
      halfWidth: (size[0] * width) / 2,
      halfHeight: (size[1] * height) / 2,
      correction: Math.min(width, height) / 4,
    },
  }));

const boxWith = (...fields) => Object.assign(new TileBox(), ...fields);

/** Whether the straight way between two places, which differ along one axis, is free of tiles. */
function isClearBetween(tiles, from, to) {
  const halfWidth = from.halfWidth + Math.abs(to.x - from.x) / 2;
  const halfHeight = from.halfHeight + Math.abs(to.y - from.y) / 2;
  return !tiles.overlaps(boxWith({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, halfWidth, halfHeight }));
}

test('no speed carries a box through a tile, and only a tile stops it', () => {
  const property = fc.property(scene, fc.array(fc.tuple(speed, speed), { minLength: 1 }), ({ tiles, start }, moves) => {
    const box = boxWith(start);
    fc.pre(!tiles.overlaps(box));
    for (const [dx, dy] of moves) {
      const from = { ...box };
      moveBox(tiles, Object.assign(box, { dx, dy }));
      const corner = { ...from, x: box.x };
      expect(isClearBetween(tiles, from, corner) && isClearBetween(tiles, corner, box)).toBe(true);
      const way = box.ground ? 1 : box.ceiling ? -1 : 0;
      expect(box.wall ? tiles.overlaps(boxWith(corner, { x: box.x + box.wall / 100 })) : box.x === from.x + dx).toBe(
        true,
      );
      expect(way ? tiles.overlaps(boxWith(box, { y: box.y + way / 100 })) : box.y === from.y + dy).toBe(true);
    }
  });
  fc.assert(property, seeded);
});

test('a nudge is short, and leaves the box in the room and outside every tile', () => {
  const property = fc.property(scene, speed, ({ tiles, start }, dy) => {
    const box = boxWith(start, { dy: -Math.abs(dy), nudge: start.halfWidth });
    fc.pre(!tiles.overlaps(box));
    moveBox(tiles, box);
    expect(tiles.overlaps(box)).toBe(false);
    expect(tiles.topRow(box)).toBeGreaterThan(0);
    expect(Math.abs(box.x - start.x)).toBeLessThanOrEqual(start.halfWidth);
  });
  fc.assert(property, seeded);
});

test('no starting place sticks, and each correction is bounded', () => {
  const property = fc.property(scene, speed, speed, ({ tiles, start }, dx, dy) => {
    const box = boxWith(start, { dx, dy });
    for (let steps = 0; tiles.overlaps(box); steps++) {
      const { x, y } = box;
      moveBox(tiles, box);
      if (Math.hypot(box.x - x, box.y - y) > box.correction + 1e-9 || steps > 1000) return false;
    }
    return box.x > 0 && box.x < SIDE * tiles.tileWidth && box.y < SIDE * tiles.tileHeight;
  });
  fc.assert(property, seeded);
});

test('a box that is partly in a thin wall leaves on the side that it is on', () => {
  const tiles = new TileMap(new Array(9).fill('..#..'), 16, 16);
  const exits = [28, 39, 41, 52].map((x) => {
    const box = boxWith({ x, y: 72, halfWidth: 6, halfHeight: 7, correction: 4 });
    while (tiles.overlaps(box)) moveBox(tiles, box);
    return box.x;
  });
  expect(exits).toEqual([26, 26, 54, 54]);
});

test('a box that is buried deep rises to the surface', () => {
  const tiles = new TileMap(new Array(20).fill('#'.repeat(20)), 16, 16);
  const box = boxWith({ x: 160, y: 300, halfWidth: 6, halfHeight: 7, correction: 4 });
  for (let step = 0; step < 100; step++) moveBox(tiles, box);
  expect([box.x, box.y]).toEqual([160, -7]);
});
