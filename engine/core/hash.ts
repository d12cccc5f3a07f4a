/** Scrambles 32 bits, so that each bit of the input affects every bit of the result. It is one-to-one. */
export function scramble(word: number): number {
  let bits = Math.imul(word ^ (word >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return bits ^ (bits >>> 16);
}

/** Folds a word into a running hash. Order matters. */
export function combine(hash: number, word: number): number {
  return scramble((Math.imul(hash, 0x9e3779b1) + 0x632be5ab) ^ word);
}

export function hashText(text: string): number {
  let hash = text.length;
  for (let i = 0; i < text.length; i++) hash = combine(hash, text.charCodeAt(i));
  return hash;
}

const real = new Float64Array(1);
const words = new Int32Array(real.buffer);

/** Hashes a number by its bits, so that 0 and -0 differ. Every NaN hashes alike: its bits vary between engines. */
export function hashNumber(value: number): number {
  if (Number.isNaN(value)) return 0x7ff80000;
  real[0] = value;
  return combine(words[0], words[1]);
}

/** A checksum meets the same few keys at every step. */
const keyHashes = new Map<string, number>();
const MOST_KEYS = 4096;

function hashKey(key: string): number {
  let hash = keyHashes.get(key);
  if (hash === undefined) {
    hash = hashText(key);
    if (keyHashes.size < MOST_KEYS) keyHashes.set(key, hash);
  }
  return hash;
}

/** Hashes plain data. The order of an object's keys does not matter, and a key set to undefined counts as absent. */
export function hashData(value: unknown): number {
  if (typeof value === 'number') return hashNumber(value);
  if (typeof value === 'string') return hashText(value);
  if (typeof value !== 'object' || value === null) return value === true ? 1 : value === false ? 2 : 3;
  if (Array.isArray(value)) {
    let hash = 4;
    for (const item of value) hash = combine(hash, hashData(item));
    return hash;
  }
  let sum = 5;
  for (const key in value) {
    const item = (value as Record<string, unknown>)[key];
    if (item !== undefined) sum = (sum + combine(hashKey(key), hashData(item))) | 0;
  }
  return sum;
}
