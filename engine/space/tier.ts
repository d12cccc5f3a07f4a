import type { Slot } from '../core/handle.ts';
import { MISS, sweepCircle } from './geometry.ts';
import { type Pairs, type Probe, type SlotList, slotList } from './results.ts';

/** The columns that the grid reads. `layers` has a body's own layers in its low half and its mask in the high half. */
export interface Colliders {
  x: Record<Slot, number>;
  y: Record<Slot, number>;
  radius: Record<Slot, number>;
  layers: Record<Slot, number>;
}

/** How many bodies in a row of three cells one body is paired against. It keeps a pile from costing its square. */
export const PILE_LIMIT = 64;

export const meets = (a: number, b: number): boolean => (a & (b >>> 16)) !== 0 && (b & (a >>> 16)) !== 0;

/** A uniform grid for bodies up to one size. Each lies in one cell, and its data is copied into cell order. */
export class Tier {
  count = 0;
  /** x, y and radius of each body. */
  readonly circles: Float64Array;
  /** Slot, layers and cell of each body. */
  readonly tags: Int32Array;
  /** The bodies that were too large for this tier. */
  readonly passed: SlotList;
  passedCount = 0;
  candidates = 0;
  private largestRadius = 0;
  private cellsPerUnit = 0;
  private columns = 0;
  private rows = 0;
  private readonly starts: Int32Array;
  private readonly cells: Int32Array;
  private readonly halfWidth: number;
  private readonly halfHeight: number;

  /** `finestRadius` is the least that `build` will be given. */
  constructor(capacity: number, width: number, height: number, finestRadius: number) {
    this.halfWidth = width / 2;
    this.halfHeight = height / 2;
    this.sizeCells(finestRadius);
    this.starts = new Int32Array(this.columns * this.rows + 1);
    this.circles = new Float64Array(3 * capacity);
    this.tags = new Int32Array(3 * capacity);
    this.cells = new Int32Array(capacity);
    this.passed = slotList(capacity);
  }

  /** Makes cells one diameter wide, inside a ring of empty ones so that no neighbour is out of range. */
  sizeCells(largestRadius: number): void {
    this.largestRadius = largestRadius;
    this.cellsPerUnit = 0.5 / largestRadius;
    this.columns = Math.ceil(2 * this.halfWidth * this.cellsPerUnit) + 2;
    this.rows = Math.ceil(2 * this.halfHeight * this.cellsPerUnit) + 2;
  }

  build(slots: SlotList, total: number, { x, y, radius, layers }: Colliders): void {
    this.count = this.passedCount = 0;
    if (total === 0) return;
    const { starts, cells, circles, tags, passed, columns, largestRadius } = this;
    const cellCount = columns * this.rows;
    starts.fill(0, 0, cellCount + 1);
    let passedCount = 0;
    for (let i = 0; i < total; i++) {
      const slot = slots[i];
      if (radius[slot] > largestRadius) {
        passed[passedCount++] = slot;
        cells[i] = -1;
      } else {
        const cell = this.rowAt(y[slot]) * columns + this.columnAt(x[slot]);
        cells[i] = cell;
        starts[cell]++;
      }
    }
    for (let cell = 0, sum = 0; cell <= cellCount; cell++) {
      sum = (sum + starts[cell]) | 0;
      starts[cell] = sum;
    }
    for (let i = total - 1; i >= 0; i--) {
      const cell = cells[i];
      if (cell < 0) continue;
      const slot = slots[i];
      const at = 3 * --starts[cell];
      circles[at] = x[slot];
      circles[at + 1] = y[slot];
      circles[at + 2] = radius[slot];
      tags[at] = slot;
      tags[at + 1] = layers[slot];
      tags[at + 2] = cell;
    }
    this.count = total - passedCount;
    this.passedCount = passedCount;
  }

  /** Adds each overlapping pair once: a body looks along the rest of its row, and at the row above. */
  findPairs(pairs: Pairs): void {
    const { starts, circles, tags, columns, count } = this;
    let candidates = 0;
    for (let i = 0; i < count; i++) {
      pairs.reserve(2 * PILE_LIMIT);
      const out = pairs.slots;
      let length = pairs.length;
      const x = circles[3 * i];
      const y = circles[3 * i + 1];
      const radius = circles[3 * i + 2];
      const slot = tags[3 * i];
      const layers = tags[3 * i + 1];
      const cell = tags[3 * i + 2];
      const beside = Math.min(starts[cell + 2] - i - 1, PILE_LIMIT);
      const firstAbove = starts[cell + columns - 1];
      const total = beside + Math.min(starts[cell + columns + 2] - firstAbove, PILE_LIMIT);
      const jump = firstAbove - beside - i - 1;
      candidates += total;
      // One loop covers both runs, and writes every candidate but keeps only overlaps: neither choice is a branch
      // for the processor to guess.
      for (let k = 0; k < total; k++) {
        const at = 3 * (i + 1 + k + (jump & ((beside - 1 - k) >> 31)));
        if (!meets(layers, tags[at + 1])) continue;
        const dx = circles[at] - x;
        const dy = circles[at + 1] - y;
        const reach = circles[at + 2] + radius;
        out[length] = slot;
        out[length + 1] = tags[at];
        length += +(dx * dx + dy * dy < reach * reach) << 1;
      }
      pairs.length = length;
    }
    this.candidates += candidates;
  }

  /** Adds this tier's bodies to the probe's results. */
  search(probe: Probe): void {
    const { starts, circles, tags, columns } = this;
    const { x, y, dx, dy, radius, mask, slots, times } = probe;
    const middleX = x + dx / 2;
    const middleY = y + dy / 2;
    const reachX = Math.abs(dx) / 2 + radius + this.largestRadius;
    const reachY = Math.abs(dy) / 2 + radius + this.largestRadius;
    const left = this.columnAt(middleX - reachX);
    const right = this.columnAt(middleX + reachX) + 1;
    const top = this.rowAt(middleY + reachY) * columns;
    let found = probe.count;
    for (let row = this.rowAt(middleY - reachY) * columns; row <= top; row += columns) {
      const first = starts[row + left];
      const end = starts[row + right];
      this.candidates += end - first;
      for (let at = 3 * first; at < 3 * end; at += 3) {
        if ((tags[at + 1] & mask) === 0) continue;
        const time = sweepCircle(x - circles[at], y - circles[at + 1], dx, dy, radius + circles[at + 2]);
        if (time === MISS) continue;
        slots[found] = tags[at] as Slot;
        times[found++] = time;
      }
    }
    probe.count = found;
  }

  private columnAt(x: number): number {
    return Math.max(1, Math.min(this.columns - 2, (((x + this.halfWidth) * this.cellsPerUnit) | 0) + 1));
  }

  private rowAt(y: number): number {
    return Math.max(1, Math.min(this.rows - 2, (((y + this.halfHeight) * this.cellsPerUnit) | 0) + 1));
  }
}
