import { expect, test } from 'vitest';
import { FixedStep } from './fixed-step.ts';

test.each([30, 60, 144, 240])('a display at %i Hz gets 120 steps a second', (hertz) => {
  const time = new FixedStep(120);
  let steps = 0;
  for (let frame = 0; frame < 10 * hertz; frame++) steps += time.advance(1 / hertz);
  expect(steps + time.blend).toBeCloseTo(1200, 6);
  expect(time.droppedSeconds).toBe(0);
});

test('a frame of ten minutes runs no burst of steps, and the lost time is counted', () => {
  const time = new FixedStep(120);
  expect(time.advance(600)).toBe(12);
  expect(time.droppedSeconds).toBeCloseTo(599.9);
  expect(time.advance(1 / 60)).toBe(2);
});
