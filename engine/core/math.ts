// JavaScript engines disagree in the last bits of Math.sin and its kin. These use only operations that IEEE 754
// defines exactly, so they give the same bits everywhere, within about 1e-14 of the true value.

export const PI = Math.PI;
export const TAU = 2 * PI;
const HALF_PI = PI / 2;
/** The turn between neighbours in a spiral that fills a disc evenly. */
export const GOLDEN_ANGLE = PI * (3 - Math.sqrt(5));

export function clamp(value: number, low: number, high: number): number {
  if (value < low) return low;
  if (value > high) return high;
  return value;
}

export function lerp(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function radians(degrees: number): number {
  return (degrees * PI) / 180;
}

/** The same direction, in [-PI, PI). */
export function normaliseAngle(angle: number): number {
  return angle - TAU * Math.floor(angle / TAU + 0.5);
}

export function sin(angle: number): number {
  const halfTurns = Math.floor(angle / PI + 0.5);
  const x = angle - halfTurns * PI;
  const s = x * x;
  // The Taylor series to x^19, which is enough within a quarter turn of zero.
  const tail =
    1 / 39916800 - s * (1 / 6227020800 - s * (1 / 1307674368e3 - s * (1 / 355687428096e3 - s / 121645100408832e3)));
  const value = x * (1 - s * (1 / 6 - s * (1 / 120 - s * (1 / 5040 - s * (1 / 362880 - s * tail)))));
  return halfTurns & 1 ? -value : value;
}

export function cos(angle: number): number {
  return sin(angle + HALF_PI);
}

/** The direction of a vector, in [-PI, PI). The zero vector points right. */
export function angleOf(x: number, y: number): number {
  const run = Math.abs(x);
  const rise = Math.abs(y);
  if (rise === 0) return x < 0 ? -PI : 0;
  let tangent = run < rise ? run / rise : rise / run;
  // Halving the angle twice brings the tangent under 0.2, where the series converges quickly.
  tangent /= 1 + Math.sqrt(1 + tangent * tangent);
  tangent /= 1 + Math.sqrt(1 + tangent * tangent);
  let series = 0;
  for (let n = 19; n > 0; n -= 2) series = 1 / n - tangent * tangent * series;
  const octant = 4 * tangent * series;
  const quadrant = run < rise ? HALF_PI - octant : octant;
  const half = x < 0 ? PI - quadrant : quadrant;
  return y < 0 || half === PI ? -half : half;
}

export function exp(x: number): number {
  const doublings = Math.round(clamp(x, -750, 750) / Math.LN2);
  const rest = clamp(x, -750, 750) - doublings * Math.LN2;
  let value = 1;
  for (let n = 14; n > 0; n--) value = 1 + (value * rest) / n;
  for (let n = Math.abs(doublings); n > 0; n--) value *= doublings > 0 ? 2 : 0.5;
  return value;
}

/** The natural logarithm. */
export function log(x: number): number {
  if (x === 0) return -Infinity;
  if (x < 0) return Number.NaN;
  if (!Number.isFinite(x)) return x;
  let doublings = 0;
  let mantissa = x;
  for (; mantissa > Math.SQRT2; doublings++) mantissa /= 2;
  for (; mantissa < Math.SQRT1_2; doublings--) mantissa *= 2;
  const ratio = (mantissa - 1) / (mantissa + 1);
  let series = 0;
  for (let n = 21; n > 0; n -= 2) series = 1 / n + ratio * ratio * series;
  return 2 * ratio * series + doublings * Math.LN2;
}

/** `base` must not be negative. */
export function pow(base: number, exponent: number): number {
  return exponent === 0 ? 1 : exp(log(base) * exponent);
}
