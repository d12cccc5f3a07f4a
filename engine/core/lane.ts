import type { Bitset } from './bitset.ts';
import type { Column } from './component.ts';
import { combine, hashText } from './hash.ts';

/** Columns are hashed this many slots at a time. */
export const PAGE = 512;
const SET_WORDS = PAGE / 32;

// A page is hashed from a copy in these arrays. V8 compiles the address of a module's own array into a loop, which
// saves more time than the copy takes. Views of one length need one check of bounds between them.
function realPage(): [Float64Array, low: Int32Array, high: Int32Array] {
  const reals = new Float64Array(PAGE);
  return [reals, new Int32Array(reals.buffer, 0, 2 * PAGE - 1), new Int32Array(reals.buffer, 4, 2 * PAGE - 1)];
}
const [firstReals, firstLow, firstHigh] = realPage();
const [secondReals, secondLow, secondHigh] = realPage();
const integers = new Int32Array(PAGE);
/** The members on the page, each as twice its place. */
const places = new Int32Array(PAGE);

/** How many of the first places are known to be 0, 2, 4 and so on. A crowd fills page after page alike. */
let inOrder = 0;

/** Lists a set's members on a page, for the lanes to hash, and returns their number. */
export function listMembers({ words }: Bitset, page: number): number {
  const first = page * SET_WORDS;
  const end = Math.min(words.length, first + SET_WORDS);
  let full = 0;
  while (first + full < end && words[first + full] === -1) full++;
  let count = Math.min(inOrder, 32 * full);
  for (let word = count >> 5; first + word < end; word++) {
    for (let bits = words[first + word]; bits !== 0; bits &= bits - 1) {
      places[count++] = ((word << 5) + 31 - Math.clz32(bits & -bits)) << 1;
    }
  }
  inOrder = 32 * full;
  return count;
}

/** One multiply and one rotation for each value. Without the rotation, two flipped sign bits would cancel. */
export const absorb = (hash: number, low: number, high: number): number => {
  const product = Math.imul(hash ^ low, 0x9e3779b1) ^ high;
  return (product << 15) | (product >>> 17);
};

/** One column, and its hash so far. */
export class Lane {
  private hash = 1;
  private readonly key: number;
  private readonly column: Column;
  /** For a word field, the hash of each word that it can hold. */
  private readonly vocabulary: Int32Array | undefined;
  private readonly pages: (Column | undefined)[];

  constructor(name: string, column: Column, vocabulary: Int32Array | undefined) {
    this.key = hashText(name);
    this.column = column;
    this.vocabulary = vocabulary;
    this.pages = Array.from({ length: Math.ceil(column.length / PAGE) });
  }

  hashIntegers(page: number, count: number): void {
    const { vocabulary } = this;
    let hash = this.hash | 0;
    integers.set(this.page(page));
    if (vocabulary) for (let i = 0; i < count; i++) hash = absorb(hash, vocabulary[integers[places[i] >>> 1]], 0);
    else for (let i = 0; i < count; i++) hash = absorb(hash, integers[places[i] >>> 1], 0);
    this.hash = hash;
  }

  /**
   * Hashes this column and another in one pass, each by itself, because one alone leaves the multiplier waiting. Says
   * whether they hold a NaN or an infinity.
   */
  hashReals(other: Lane, page: number, count: number): boolean {
    let first = this.hash | 0;
    let second = other.hash | 0;
    let carries = 0;
    firstReals.set(this.page(page));
    secondReals.set(other.page(page));
    for (let i = 0; i < count; i++) {
      const at = places[i] >>> 0;
      const a = firstHigh[at];
      const b = secondHigh[at];
      first = absorb(first, firstLow[at], a);
      second = absorb(second, secondLow[at], b);
      // Adding one to an exponent of all ones flips the sign bit.
      carries |= ((a + 0x100000) ^ a) | ((b + 0x100000) ^ b);
    }
    this.hash = first;
    other.hash = second;
    return carries < 0;
  }

  /** Gives the hash, and starts again. */
  finish(): number {
    const { hash } = this;
    this.hash = 1;
    return combine(this.key, hash);
  }

  private page(index: number): Column {
    this.pages[index] ??= this.column.subarray(index * PAGE, (index + 1) * PAGE);
    return this.pages[index];
  }
}
