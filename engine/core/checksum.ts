import { combine, hashText } from './hash.ts';
import type { Selection } from './query.ts';
import type { Shelf, Store } from './store.ts';

interface HashedColumn {
  key: number;
  words: Int32Array;
  /** For a word field, the hash of each word that it can hold. */
  vocabulary: Int32Array | undefined;
}

interface HashedShelf {
  shelf: Shelf;
  key: number;
  doubles: HashedColumn[];
  integers: HashedColumn[];
}

// One multiply and one rotation for each value. Without the rotation, two flipped sign bits would cancel.
function absorb(lane: number, low: number, high: number): number {
  const product = Math.imul(lane ^ low, 0x9e3779b1) ^ high;
  return (product << 15) | (product >>> 17);
}

function hashIntegers({ key, words, vocabulary }: HashedColumn, { slots, count }: Selection): number {
  let lane = 1;
  if (vocabulary) for (let i = 0; i < count; i++) lane = absorb(lane, vocabulary[words[slots[i]]], 0);
  else for (let i = 0; i < count; i++) lane = absorb(lane, words[slots[i]], 0);
  return combine(key, lane);
}

function hashedShelf(shelf: Shelf, store: Store): HashedShelf {
  const hashed: HashedShelf = { shelf, key: hashText(shelf.component.name), doubles: [], integers: [] };
  for (const { name, kind, names = store.names } of shelf.component.fields) {
    const column = shelf.table[name];
    const vocabulary = kind === 'word' ? names.hashes : undefined;
    const words = new Int32Array(column.buffer, column.byteOffset, column.byteLength / 4);
    (column instanceof Float64Array ? hashed.doubles : hashed.integers).push({
      key: hashText(name),
      words,
      vocabulary,
    });
  }
  return hashed;
}

/** Digests the entities of one store, by the names of components and fields and not by their order. */
export class StoreChecksum {
  /** Whether the last `compute` met a NaN or an infinity. */
  sawNonFinite = false;
  private readonly store: Store;
  private readonly shelves: HashedShelf[];

  constructor(store: Store) {
    this.store = store;
    this.shelves = store.shelves.map((shelf) => hashedShelf(shelf, store));
  }

  compute(): number {
    this.sawNonFinite = false;
    let total = 0;
    for (const { shelf, key, doubles, integers } of this.shelves) {
      const { members } = shelf.table;
      if (members.size === 0) continue;
      const selection = this.store.having(shelf.component);
      let sum = 1;
      const lastWord = selection.slots[selection.count - 1] >> 5;
      for (let word = 0; word <= lastWord; word++) sum = absorb(sum, members.words[word], 0);
      for (let i = 0; i < doubles.length; i += 2) {
        sum = (sum + this.hashDoubles(doubles[i], doubles[Math.min(i + 1, doubles.length - 1)], selection)) | 0;
      }
      for (const column of integers) sum = (sum + hashIntegers(column, selection)) | 0;
      total = (total + combine(key, sum)) | 0;
    }
    return total;
  }

  /** Hashes two columns in one pass, each by itself, because one alone leaves the multiplier waiting. */
  private hashDoubles(first: HashedColumn, second: HashedColumn, { slots, count }: Selection): number {
    const a = first.words;
    const b = second.words;
    let laneA = 1;
    let laneB = 1;
    let overflow = 0;
    for (let i = 0; i < count; i++) {
      const at = slots[i] << 1;
      const highA = a[at | 1];
      const highB = b[at | 1];
      laneA = absorb(laneA, a[at], highA);
      laneB = absorb(laneB, b[at], highB);
      // An exponent of all ones carries into the sign bit.
      overflow |= ((highA & 0x7ff00000) + 0x00100000) | ((highB & 0x7ff00000) + 0x00100000);
    }
    if (overflow < 0) this.sawNonFinite = true;
    return (combine(first.key, laneA) + (second === first ? 0 : combine(second.key, laneB))) | 0;
  }
}
