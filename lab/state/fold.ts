const reals = new Float64Array(1024);
const words = new Int32Array(reals.buffer);

/** How many NaNs have been folded in. Counting them here spares a second walk over the state. */
export const folded = { nans: 0 };

/** Folds in one of `reals` by its bits, so that 0 and -0 differ. Every NaN counts alike: its bits vary by engine. */
function foldAt(hash: number, index: number): number {
  const isNumber = !Number.isNaN(reals[index]);
  if (!isNumber) folded.nans++;
  const low = Math.imul(hash ^ (isNumber ? words[2 * index] : 0), 0x7feb352d);
  const high = Math.imul((low ^ (low >>> 15)) + (isNumber ? words[2 * index + 1] : 0x7ff80000) + 1, 0x846ca68b);
  return high ^ (high >>> 16);
}

export function foldNumber(hash: number, value: number): number {
  reals[0] = value;
  return foldAt(hash, 0);
}

/** The same as folding in each. They go through doubles, so that one loop is fast for every type of array. */
export function foldNumbers(start: number, values: Float64Array): number {
  let hash = start;
  for (let at = 0; at < values.length; at += reals.length) {
    const piece = values.subarray(at, at + reals.length);
    reals.set(piece);
    for (let i = 0, count = piece.length; i < count; i++) hash = foldAt(hash, i);
  }
  return hash;
}
