import { expect, test } from 'vitest';
import { RandomStream } from '../../engine/core/random.ts';
import { race } from './race.ts';
import { estimateRatio } from './statistics.ts';

/** A machine with 2% of jitter, on which one process in ten is half as slow again. */
function raceOn(seed: number, slowdown: number, mostPairs = 60) {
  const random = new RandomStream(seed, 'machine');
  let laps = 0;
  const lap = (ms: number) => async () => {
    laps++;
    return ms * random.between(0.98, 1.02) * (random.chance(0.1) ? 1.5 : 1);
  };
  return race({ accepted: lap(1), today: lap(slowdown), tolerance: 0.05, isLate: () => laps >= 2 * mostPairs });
}

test.each([
  [1, 0],
  [1.1, 200],
])('of 200 races at %d times the time on a noisy machine, %i fail', async (slowdown, failures) => {
  const timings = await Promise.all(Array.from({ length: 200 }, (_, seed) => raceOn(seed, slowdown)));
  expect(timings.filter(({ ratio }) => ratio > 1.05).length).toBe(failures);
});

test('a race that runs out of time says that it is uncertain', async () => {
  expect(await raceOn(1, 1.05, 3)).toMatchObject({ pairs: 3, uncertain: true });
});

test("the interval is Student's", () => {
  const { ratio, interval } = estimateRatio([-2, -1, 0, 1, 2].map(Math.exp));
  expect(ratio).toBeCloseTo(1);
  // t is 4.604 at four degrees of freedom, and the standard error is the root of a half.
  expect(Math.log(interval[1]) / Math.SQRT1_2).toBeCloseTo(4.604, 2);
  // And 3.355 at eight, where the standard error is a third.
  expect(Math.log(estimateRatio([-1, -1, -1, -1, 0, 1, 1, 1, 1].map(Math.exp)).interval[1]) * 3).toBeCloseTo(3.355, 2);
});
