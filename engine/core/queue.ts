import { allocateColumns, type Column, type Columns, type Component } from './component.ts';

/** Typed records that live for one step: events, contacts, requests. It grows as needed, and then allocates no more. */
export class Queue<C extends Component> {
  count = 0;
  /** Replaced when the queue grows, so read it after `add`. */
  columns: Columns<C['schema'], number>;
  private capacity = 64;
  private readonly record: C;

  constructor(record: C) {
    this.record = record;
    this.columns = allocateColumns(record, this.capacity) as unknown as typeof this.columns;
  }

  /** The row of a new record. Its fields hold stale values, so the caller writes every one. */
  add(): number {
    if (this.count === this.capacity) this.grow();
    return this.count++;
  }

  private grow(): void {
    this.capacity *= 2;
    const larger = allocateColumns(this.record, this.capacity);
    for (const { name } of this.record.fields) larger[name].set(this.columns[name] as unknown as Column);
    this.columns = larger as unknown as typeof this.columns;
  }
}
