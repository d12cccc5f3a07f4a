import type { Slot } from '../core/handle.ts';
import { type Colliders, type Contacts, meets, overlapShare } from './contacts.ts';
import { MISS, sweepCircle } from './geometry.ts';
import { type Probe, type SlotList, slotList } from './probe.ts';

/** How many bodies in a row of three cells one body is paired against. It keeps a pile from costing its square. */
export const PILE_LIMIT = 64;

/** How many bodies are paired between checks that the list of contacts has room. */
const BATCH = 64;

/** The row or column at a distance in cells from the low edge. The outermost ones stay empty. */
function lane(distance: number, lanes: number): number {
  return Math.max(1, Math.min(lanes - 2, ((distance | 0) + 1) | 0));
}

/** A uniform grid for bodies up to one size. Each lies in one cell, and its data is copied into cell order. */
export class Tier {
  count = 0;
  /** The bodies that were too large for this tier. */
  readonly passed: SlotList;
  passedCount = 0;
  candidates = 0;
  private largestRadius = 0;
  private cellsPerUnit = 0;
  private columns = 0;
  private rows = 0;
  /** x, y and radius of each body. */
  private readonly circles: Float64Array;
  /** The x and y of the pushes that a body has had so far, at the same places as in `circles`. */
  private readonly pushes: Float64Array;
  /** Slot, layers and cell of each body. */
  private readonly tags: Int32Array;
  /** The first body of each cell. */
  private readonly starts: Int32Array;
  /** The part of `starts` that is in use: the occupied rows, and the one above them. The rest holds zeros. */
  private firstCell = 0;
  private endCell = 0;
  private readonly cells: Int32Array;
  private readonly halfWidth: number;
  private readonly halfHeight: number;

  /** `finestRadius` is the least that `sizeCells` will be given. */
  constructor(capacity: number, width: number, height: number, finestRadius: number) {
    this.halfWidth = width / 2;
    this.halfHeight = height / 2;
    this.sizeCells(finestRadius);
    this.starts = new Int32Array(this.columns * this.rows + 1);
    this.circles = new Float64Array(3 * capacity);
    this.pushes = new Float64Array(3 * capacity);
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

  build(slots: SlotList, total: number, colliders: Colliders): void {
    this.count = this.passedCount = 0;
    if (total === 0) return;
    const { starts } = this;
    starts.fill(0, this.firstCell, this.endCell);
    this.countByCell(slots, total, colliders);
    for (let cell = this.firstCell, end = this.endCell, sum = 0; cell < end; cell++) {
      sum = (sum + starts[cell]) | 0;
      starts[cell] = sum;
    }
    this.copyInCellOrder(slots, total, colliders);
    this.count = total - this.passedCount;
  }

  private countByCell(slots: SlotList, total: number, { x, y, radius }: Colliders): void {
    const { starts, cells, columns, rows, largestRadius, cellsPerUnit, halfWidth, halfHeight } = this;
    let lowest = rows;
    let highest = 0;
    for (let i = 0; i < total; i++) {
      const slot = slots[i];
      if (radius[slot] > largestRadius) {
        this.passed[this.passedCount++] = slot;
        cells[i] = -1;
      } else {
        const row = lane((y[slot] + halfHeight) * cellsPerUnit, rows);
        const cell = (Math.imul(row, columns) + lane((x[slot] + halfWidth) * cellsPerUnit, columns)) | 0;
        cells[i] = cell;
        starts[cell]++;
        lowest = Math.min(lowest, row);
        highest = Math.max(highest, row);
      }
    }
    this.firstCell = lowest * columns;
    this.endCell = (highest + 2) * columns + 1;
  }

  private copyInCellOrder(slots: SlotList, total: number, { x, y, radius, layers }: Colliders): void {
    const { starts, cells, circles, tags } = this;
    for (let i = total - 1; i >= 0; i--) {
      const cell = cells[i];
      if (cell < 0) continue;
      const slot = slots[i];
      const at = Math.imul(3, --starts[cell]);
      circles[at] = x[slot];
      circles[at + 1] = y[slot];
      circles[at + 2] = radius[slot];
      tags[at] = slot;
      tags[at + 1] = layers[slot];
      tags[at + 2] = cell;
    }
  }

  slotAt(index: number): Slot {
    return this.tags[3 * index] as Slot;
  }

  /** Pushes or lists each overlapping pair once: a body looks along the rest of its row, and at the row above. */
  separate(contacts: Contacts, colliders: Colliders): void {
    for (let first = 0; first < this.count; first += BATCH) {
      contacts.reserve(2 * PILE_LIMIT * BATCH);
      this.separateBatch(first, Math.min(this.count, first + BATCH), contacts, colliders);
    }
  }

  private separateBatch(first: number, end: number, contacts: Contacts, { forceX, forceY }: Colliders): void {
    const { starts, circles, pushes, tags, columns } = this;
    const { stiffness, singularLayers } = contacts;
    let candidates = 0;
    let pushed = 0;
    for (let i = first; i < end; i++) {
      const own = Math.imul(3, i);
      const x = circles[own];
      const y = circles[own + 1];
      const radius = circles[own + 2];
      const layers = tags[own + 1];
      const cell = tags[own + 2];
      const crowd = meets(layers, layers) && (layers & singularLayers) === 0 ? layers : 0;
      const beside = Math.min(starts[cell + 2] - i - 1, PILE_LIMIT);
      const firstAbove = starts[cell + columns - 1];
      const total = beside + Math.min(starts[cell + columns + 2] - firstAbove, PILE_LIMIT);
      const jump = firstAbove - beside - i - 1;
      let pushX = pushes[own];
      let pushY = pushes[own + 1];
      candidates += total;
      // One loop covers both runs, and a pair that does not overlap gets a push of zero: neither choice is a branch
      // for the processor to guess.
      for (let k = 0; k < total; k++) {
        const at = Math.imul(3, (i + 1 + k + (jump & ((beside - 1 - k) >> 31))) | 0);
        const dx = circles[at] - x;
        const dy = circles[at + 1] - y;
        const reach = circles[at + 2] + radius;
        const squared = dx * dx + dy * dy;
        if (tags[at + 1] !== crowd || squared === 0) {
          if (meets(layers, tags[at + 1]) && squared < reach * reach) contacts.add(tags[own] as Slot, tags[at] as Slot);
          continue;
        }
        const share = overlapShare(squared, reach);
        pushed = (pushed + +(squared < reach * reach)) | 0;
        pushX -= dx * share;
        pushY -= dy * share;
        pushes[at] += dx * share;
        pushes[at + 1] += dy * share;
      }
      const slot = tags[own] as Slot;
      forceX[slot] += pushX * stiffness;
      forceY[slot] += pushY * stiffness;
      pushes[own] = pushes[own + 1] = 0;
    }
    contacts.pushed += pushed;
    this.candidates += candidates;
  }

  /** Adds this tier's bodies to the probe's results. */
  search(probe: Probe): void {
    const { starts, circles, tags, columns, rows, cellsPerUnit } = this;
    const { x, y, dx, dy, radius, mask } = probe;
    const middleX = x + dx / 2;
    const middleY = y + dy / 2;
    const reachX = Math.abs(dx) / 2 + radius + this.largestRadius;
    const reachY = Math.abs(dy) / 2 + radius + this.largestRadius;
    const left = lane((middleX + this.halfWidth - reachX) * cellsPerUnit, columns);
    const right = lane((middleX + this.halfWidth + reachX) * cellsPerUnit, columns) + 1;
    const bottom = lane((middleY + this.halfHeight - reachY) * cellsPerUnit, rows) * columns;
    const top = lane((middleY + this.halfHeight + reachY) * cellsPerUnit, rows) * columns;
    const bound = reachX + Math.abs(dy) / 2 + 1e-9;
    let candidates = 0;
    const last = Math.min(top, this.endCell - 2 * columns);
    for (let row = Math.max(bottom, this.firstCell); row <= last; row += columns) {
      const first = starts[row + left];
      const end = starts[row + right];
      candidates += end - first;
      for (let at = 3 * first; at < 3 * end; at += 3) {
        const offX = circles[at] - middleX;
        const offY = circles[at + 1] - middleY;
        if (offX * offX + offY * offY > bound * bound || (tags[at + 1] & mask) === 0) continue;
        const time = sweepCircle(x - circles[at], y - circles[at + 1], dx, dy, radius + circles[at + 2]);
        if (time === MISS) continue;
        probe.slots[probe.count] = tags[at] as Slot;
        probe.times[probe.count++] = time;
      }
    }
    this.candidates += candidates;
  }
}
