import type { Slot } from '../core/handle.ts';

export type SlotList = Record<number, Slot>;

export const slotList = (size: number) =>
  new Int32Array(size) as unknown as SlotList & Pick<Int32Array, 'length' | 'set'>;

/**
 * A question to the grid, and its answer: which bodies does this circle touch as it moves by (dx, dy)? The question
 * is set in fields because a call with doubles for arguments would allocate.
 */
export class Probe {
  x = 0;
  y = 0;
  dx = 0;
  dy = 0;
  radius = 0;
  /** The layers to look for. */
  mask = 0;
  count = 0;
  readonly slots: SlotList;
  /** When each body is first touched, from 0 to 1. */
  readonly times: Float64Array;

  constructor(capacity: number) {
    this.slots = slotList(capacity);
    this.times = new Float64Array(capacity);
  }

  /** Moves the earliest result from `index` on to `index`. The lower slot wins a tie. */
  bringForward(index: number): void {
    const { slots, times } = this;
    let best = index;
    for (let i = index + 1; i < this.count; i++) {
      if (times[i] < times[best] || (times[i] === times[best] && slots[i] < slots[best])) best = i;
    }
    const slot = slots[best];
    const time = times[best];
    slots[best] = slots[index];
    times[best] = times[index];
    slots[index] = slot;
    times[index] = time;
  }
}
