import type { Bitset } from './bitset.ts';
import type { Component } from './component.ts';
import type { Slot } from './handle.ts';

/** The entities that have all of some components and none of some others. Declare it once, beside its system. */
export interface Query {
  readonly all: readonly Component[];
  readonly none: readonly Component[];
}

export function query(all: [Component, ...Component[]], { without = [] }: { without?: Component[] } = {}): Query {
  return { all, none: without };
}

/** A query's matches, in slot order. Only the first `count` of `slots` are meaningful. */
export class Selection {
  readonly slots: Record<number, Slot>;
  count = 0;
  private version = 0;
  /** For each word of the sets: its matches at the last refresh, and where they went in `slots`. */
  private readonly layout: Int32Array;
  private wordsLaidOut = 0;
  private readonly sets: readonly Bitset[];
  private readonly excluded: readonly Bitset[];

  constructor(sets: readonly Bitset[], excluded: readonly Bitset[] = []) {
    this.sets = sets;
    this.excluded = excluded;
    this.layout = new Int32Array(sets[0].words.length * 2);
    this.slots = new Int32Array(sets[0].words.length * 32) as unknown as Record<number, Slot>;
  }

  /** Brings the matches up to date. No slot at or past `slotLimit` is in use. */
  refresh(slotLimit: number): void {
    const { sets, excluded, slots } = this;
    if (this.count === 0 && sets[0].size === 0) return;
    let version = 0;
    let smallest = slotLimit;
    for (let i = 0; i < sets.length; i++) {
      version += sets[i].version;
      smallest = Math.min(smallest, sets[i].size);
    }
    for (let i = 0; i < excluded.length; i++) version += excluded[i].version;
    if (version === this.version) return;
    this.version = version;

    const first = sets[0].words;
    const { layout, wordsLaidOut } = this;
    let count = 0;
    let word = 0;
    for (; word << 5 < slotLimit && count < smallest; word++) {
      let bits = first[word];
      for (let i = 1; i < sets.length && bits !== 0; i++) bits &= sets[i].words[word];
      for (let i = 0; i < excluded.length && bits !== 0; i++) bits &= ~excluded[i].words[word];
      if (word + 1 < wordsLaidOut && layout[2 * word] === bits && layout[2 * word + 1] === count) {
        count = layout[2 * word + 3];
        continue;
      }
      layout[2 * word] = bits;
      layout[2 * word + 1] = count;
      for (; bits !== 0; bits &= bits - 1) slots[count++] = ((word << 5) + 31 - Math.clz32(bits & -bits)) as Slot;
    }
    this.wordsLaidOut = word;
    this.count = count;
  }

  /** The matches as a new array, for code that is not run every step. */
  toArray(): Slot[] {
    return Array.from({ length: this.count }, (_, index) => this.slots[index]);
  }
}
