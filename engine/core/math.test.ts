import fc from 'fast-check';
import { expect, test } from 'vitest';
import { angleOf, cos, exp, log, normaliseAngle, PI, pow, sin } from './math.ts';

const between = (min, max) => fc.double({ min, max, noNaN: true });
function holds(...parts) {
  const claim = parts.pop();
  fc.assert(
    fc.property(...parts, (...values) => void claim(...values)),
    { seed: 1, numRuns: 2000 },
  );
}

test('sine and cosine are within 1e-12 of the true values over a thousand radians', () => {
  holds(between(-1000, 1000), (angle) => {
    expect(sin(angle)).toBeCloseTo(Math.sin(angle), 12);
    expect(cos(angle)).toBeCloseTo(Math.cos(angle), 12);
  });
});

test('the angle of a vector points along it, and lies in [-PI, PI)', () => {
  holds(between(-PI, PI), between(1e-6, 1e6), (angle, size) => {
    const found = angleOf(Math.cos(angle) * size, Math.sin(angle) * size);
    expect(Math.abs(normaliseAngle(found - angle))).toBeLessThan(1e-13);
    expect(found >= -PI && found < PI).toBe(true);
  });
  expect([angleOf(0, 0), angleOf(-1, 0), angleOf(-1, -0), angleOf(-1, 1e-300)]).toEqual([0, -PI, -PI, -PI]);
});

test('exponentials, logarithms and powers are right to twelve digits', () => {
  holds(between(-300, 300), (x) => expect(exp(x) / Math.exp(x)).toBeCloseTo(1, 12));
  holds(between(1e-100, 1e100), (x) => expect(log(x)).toBeCloseTo(Math.log(x), 12));
  holds(between(0.01, 100), between(-8, 8), (x, y) => expect(pow(x, y) / x ** y).toBeCloseTo(1, 12));
  expect([pow(0, 0), pow(0, 2), exp(-1000), exp(1000), log(0), log(-1)]).toEqual([1, 0, 0, Infinity, -Infinity, NaN]);
});
