import type { Slot } from './handle.ts';

/** A set of slots. */
export class Bitset {
  readonly words: Int32Array;
  size = 0;
  /** Changes whenever the set does, so that a query can tell when it is stale. */
  version = 0;

  constructor(capacity: number) {
    this.words = new Int32Array((capacity + 31) >> 5);
  }

  has(slot: Slot): boolean {
    return ((this.words[slot >> 5] >>> slot) & 1) === 1;
  }

  add(slot: Slot): void {
    if (!this.has(slot)) this.flip(slot, 1);
  }

  delete(slot: Slot): void {
    if (this.has(slot)) this.flip(slot, -1);
  }

  private flip(slot: Slot, change: number): void {
    this.words[slot >> 5] ^= 1 << slot;
    this.size += change;
    this.version++;
  }
}
