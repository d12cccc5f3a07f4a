import { expect, test } from 'vitest';
import { RandomStream, seedFrom } from './random.ts';

const draw = (stream, count) => Array.from({ length: count }, () => stream.next());

test('a stream follows from its seed and its name alone', () => {
  const numbers = draw(new RandomStream(7, 'drops'), 50);
  expect(draw(new RandomStream(7, 'drops'), 50)).toEqual(numbers);
  for (const other of [new RandomStream(8, 'drops'), new RandomStream(7, 'offers')]) {
    expect(draw(other, 50).filter((number) => numbers.includes(number))).toEqual([]);
  }
});

test('pairs of draws fill the unit square evenly', () => {
  const stream = new RandomStream(0, 'any');
  const cells = Array(100).fill(0);
  for (let i = 0; i < 100_000; i++) cells[Math.floor(stream.next() * 10) * 10 + Math.floor(stream.next() * 10)]++;
  const chiSquared = cells.reduce((sum, seen) => sum + (seen - 1000) ** 2 / 1000, 0);
  // With 99 degrees of freedom, one fair sample in a thousand exceeds 148.
  expect(chiSquared).toBeLessThan(148);
});

test('a weighted pick follows the weights, and never takes a weight of 0', () => {
  const stream = new RandomStream(3, 'any');
  const picks = Array.from({ length: 4000 }, () => stream.weighted([0, 1, 3], (weight) => weight));
  expect(picks).not.toContain(0);
  expect(picks.filter((pick) => pick === 3).length / picks.length).toBeCloseTo(0.75, 1);
  expect(stream.weighted([0], (weight) => weight)).toBeUndefined();
});

test('a typed seed is the same however it is cased, spaced or composed', () => {
  expect(seedFrom(' Café ')).toBe(seedFrom('cafe\u0301'));
  expect(seedFrom('cafe')).not.toBe(seedFrom('café'));
  expect(seedFrom('4294967295')).toBe(4294967295);
  expect(seedFrom('4294967296')).toBeLessThan(2 ** 32);
});
