import { combine, hashText } from './hash.ts';
import type { Selection } from './query.ts';
import type { Shelf, Store } from './store.ts';

interface HashedColumn {
  key: number;
  words: Int32Array;
  /** For a word field, the hash of each word that it can hold. */
  vocabulary: Int32Array | undefined;
  wide: boolean;
}

// One multiply and one rotation for each value. Without the rotation, two flipped sign bits would cancel.
function absorb(lane: number, word: number): number {
  const product = Math.imul(lane ^ word, 0x9e3779b1);
  return (product << 15) | (product >>> 17);
}

function hashIntegers(words: Int32Array, { slots, count }: Selection): number {
  let lane = 1;
  for (let i = 0; i < count; i++) lane = absorb(lane, words[slots[i]]);
  return lane;
}

function hashWords(words: Int32Array, vocabulary: Int32Array, { slots, count }: Selection): number {
  let lane = 1;
  for (let i = 0; i < count; i++) lane = absorb(lane, vocabulary[words[slots[i]]]);
  return lane;
}

/** Digests the entities of one store, by the names of components and fields and not by their order. */
export class StoreChecksum {
  /** Whether the last `compute` met a NaN or an infinity. */
  sawNonFinite = false;
  private readonly store: Store;
  private readonly shelves: { shelf: Shelf; key: number; columns: HashedColumn[] }[];

  constructor(store: Store) {
    this.store = store;
    this.shelves = store.shelves.map((shelf) => ({
      shelf,
      key: hashText(shelf.component.name),
      columns: shelf.component.fields.map(({ name, kind, names = store.names }) => ({
        key: hashText(name),
        words: new Int32Array(shelf.table[name].buffer),
        vocabulary: kind === 'word' ? names.hashes : undefined,
        wide: shelf.table[name] instanceof Float64Array,
      })),
    }));
  }

  compute(): number {
    this.sawNonFinite = false;
    let total = 0;
    for (const { shelf, key, columns } of this.shelves) {
      const { members } = shelf.table;
      if (members.size === 0) continue;
      const selection = this.store.having(shelf.component);
      let sum = 1;
      const lastWord = selection.slots[selection.count - 1] >> 5;
      for (let word = 0; word <= lastWord; word++) sum = absorb(sum, members.words[word]);
      for (const column of columns) sum = (sum + combine(column.key, this.hashColumn(column, selection))) | 0;
      total = (total + combine(key, sum)) | 0;
    }
    return total;
  }

  private hashColumn({ words, vocabulary, wide }: HashedColumn, selection: Selection): number {
    if (wide) return this.hashDoubles(words, selection);
    return vocabulary ? hashWords(words, vocabulary, selection) : hashIntegers(words, selection);
  }

  private hashDoubles(words: Int32Array, { slots, count }: Selection): number {
    let low = 1;
    let high = 1;
    let overflow = 0;
    for (let i = 0; i < count; i++) {
      const at = slots[i] << 1;
      const upper = words[at | 1];
      low = absorb(low, words[at]);
      high = absorb(high, upper);
      // An exponent of all ones carries into the sign bit.
      overflow |= (upper & 0x7ff00000) + 0x00100000;
    }
    if (overflow < 0) this.sawNonFinite = true;
    return combine(low, high);
  }
}
