/** More records than any step of ordinary play needs. */
const ALWAYS_KEPT = 32_768;

/** Typed records that live for one step: events, requests, spawns. Under a steady load it allocates nothing. */
export class RecordBuffer<Item> {
  /** Only the first `count` are meaningful. */
  readonly items: Item[];
  count = 0;
  private readonly make: () => Item;

  /** `expected` records are made at once, so that the first busy step does not have to. */
  constructor(make: () => Item, expected = 0) {
    this.items = Array.from({ length: expected }, make);
    this.make = make;
  }

  /** A reused record. Its fields hold stale values, so the caller writes every one. */
  add(): Item {
    if (this.count === this.items.length) this.items.push(this.make());
    return this.items[this.count++];
  }

  /** Empties it, and lets go of most of what one huge step has left, such as the step that fills a world. */
  clear(): void {
    const { items } = this;
    if (items.length > ALWAYS_KEPT && this.count < items.length / 8) items.length = ALWAYS_KEPT;
    this.count = 0;
  }
}
