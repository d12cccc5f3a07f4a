import type { Bitset } from './bitset.ts';
import { combine, hashText } from './hash.ts';
import { absorb, Lane, listMembers, PAGE } from './lane.ts';
import type { Shelf, Store } from './store.ts';

interface HashedShelf {
  members: Bitset;
  key: number;
  reals: Lane[];
  integers: Lane[];
}

function hashedShelf({ component, table }: Shelf, store: Store): HashedShelf {
  const hashed: HashedShelf = { members: table.members, key: hashText(component.name), reals: [], integers: [] };
  for (const { name, kind, names = store.names } of component.fields) {
    const column = table[name];
    const lane = new Lane(name, column, kind === 'word' ? names.hashes : undefined);
    (column instanceof Float64Array ? hashed.reals : hashed.integers).push(lane);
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
    for (const hashed of this.shelves) {
      if (hashed.members.size > 0) total = (total + combine(hashed.key, this.hashShelf(hashed))) | 0;
    }
    return total;
  }

  private hashShelf({ members, reals, integers }: HashedShelf): number {
    const { words } = members;
    let lastWord = (this.store.slotLimit - 1) >> 5;
    while (words[lastWord] === 0) lastWord--;
    let sum = 1;
    for (let word = 0; word <= lastWord; word++) sum = absorb(sum, words[word], 0);
    if (reals.length + integers.length === 0) return sum;
    for (let page = 0; page * PAGE <= lastWord * 32; page++) {
      const count = listMembers(members, page);
      if (count === 0) continue;
      for (let i = 0; i < reals.length; i += 2) {
        if (reals[i].hashReals(reals[Math.min(i + 1, reals.length - 1)], page, count)) this.sawNonFinite = true;
      }
      for (const lane of integers) lane.hashIntegers(page, count);
    }
    for (const lane of reals) sum = (sum + lane.finish()) | 0;
    for (const lane of integers) sum = (sum + lane.finish()) | 0;
    return sum;
  }
}
