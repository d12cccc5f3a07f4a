import { type Colliders, type Contacts, meets, overlapShare } from './contacts.ts';
import { MISS, sweepCircle } from './geometry.ts';
import type { Probe, SlotList } from './probe.ts';
import { shared } from './sorted.ts';

/** How many bodies in a row of three cells one body is paired against. It keeps a pile from costing its square. */
export const PILE_LIMIT = 64;

/** How many bodies are paired between checks that the list of contacts has room. */
const BATCH = 64;

/** The row or column at a distance in cells from the low edge. The outermost ones stay empty. */
const lane = (distance: number, lanes: number): number =>
  Math.max(1, Math.min((lanes - 2) | 0, ((distance | 0) + 1) | 0));

/** A uniform grid for bodies up to one size. Each lies in one cell, and its data is copied into cell order. */
export class Tier {
  /** Where its bodies are among the sorted ones. */
  first = 0;
  end = 0;
  /** How many bodies were too large for it. */
  passedCount = 0;
  candidates = 0;
  /** Its cells are those from `firstCell` up to this. */
  readonly endCell: number;
  private readonly firstCell: number = 0;
  private largestRadius = 0;
  private cellsPerUnit = 0;
  private columns = 0;
  private rows = 0;
  /** The lowest and highest rows with a body. Only these and the next have their starts set. */
  private lowest = 0;
  private highest = 0;
  private readonly halfWidth: number = 0;
  private readonly halfHeight: number = 0;

  /** `finestRadius` is the least that `sizeCells` will be given. */
  constructor(width: number, height: number, finestRadius: number, firstCell: number) {
    this.halfWidth = width / 2;
    this.halfHeight = height / 2;
    this.sizeCells(finestRadius);
    this.firstCell = firstCell;
    this.endCell = firstCell + this.columns * this.rows + 1;
  }

  /** Makes cells one diameter wide, inside a ring of empty ones so that no neighbour is out of range. */
  sizeCells(largestRadius: number): void {
    this.largestRadius = largestRadius;
    this.cellsPerUnit = 0.5 / largestRadius;
    this.columns = Math.ceil(2 * this.halfWidth * this.cellsPerUnit) + 2;
    this.rows = Math.ceil(2 * this.halfHeight * this.cellsPerUnit) + 2;
  }

  /** Sorts the bodies that fit into the places from `first` on, and passes on the rest. */
  build(slots: SlotList, total: number, colliders: Colliders, first: number): void {
    this.passedCount = 0;
    if (total > 0) this.findCells(slots, total, colliders);
    this.first = first;
    this.end = first + total - this.passedCount;
    if (this.end === first) return;
    this.findEnds();
    this.copyInCellOrder(colliders);
  }

  private findCells(slots: SlotList, total: number, { x, y, radius }: Colliders): void {
    const { waitingSlot, waitingCell, passed } = shared.sorted;
    // Without the conversions, V8 would unpack each of these again for every body.
    const columns = this.columns | 0;
    const rows = this.rows | 0;
    const firstCell = this.firstCell | 0;
    const cellsPerUnit = +this.cellsPerUnit;
    const largestRadius = +this.largestRadius;
    const halfWidth = +this.halfWidth;
    const halfHeight = +this.halfHeight;
    let lowest = rows;
    let highest = 0;
    let count = 0;
    for (let i = 0; i < total; i++) {
      const slot = slots[i];
      if (radius[slot] > largestRadius) {
        passed[i - count] = slot;
        continue;
      }
      const row = lane((y[slot] + halfHeight) * cellsPerUnit, rows);
      const column = lane((x[slot] + halfWidth) * cellsPerUnit, columns);
      waitingSlot[count] = slot;
      waitingCell[count++] = firstCell + Math.imul(row, columns) + column;
      if (row < lowest) lowest = row;
      if (row > highest) highest = row;
    }
    this.passedCount = total - count;
    this.lowest = lowest;
    this.highest = highest;
  }

  /** Sets each cell's start to where its bodies will end. */
  private findEnds(): void {
    const { starts, waitingCell } = shared.sorted;
    const from = this.firstCell + this.lowest * this.columns;
    const to = this.firstCell + (this.highest + 2) * this.columns + 1;
    starts.fill(0, from, to);
    for (let i = 0, count = this.end - this.first; i < count; i++) starts[waitingCell[i]]++;
    for (let cell = from, sum = this.first | 0; cell < to; cell++) {
      sum = (sum + starts[cell]) | 0;
      starts[cell] = sum;
    }
  }

  private copyInCellOrder({ x, y, radius, layers }: Colliders): void {
    const { sorted } = shared;
    for (let i = this.end - this.first - 1; i >= 0; i--) {
      const slot = sorted.waitingSlot[i];
      const cell = sorted.waitingCell[i];
      const at = (sorted.starts[cell] - 1) | 0;
      sorted.starts[cell] = at;
      sorted.slot[at] = slot;
      sorted.cell[at] = cell;
      sorted.x[at] = x[slot];
      sorted.y[at] = y[slot];
      sorted.radius[at] = radius[slot];
      sorted.layers[at] = layers[slot];
    }
  }

  /** Pushes or lists each overlapping pair once: a body looks along the rest of its row, and at the row above. */
  separate(contacts: Contacts, colliders: Colliders): void {
    for (let first = this.first; first < this.end; first += BATCH) {
      contacts.reserve(2 * PILE_LIMIT * BATCH);
      this.separateBatch(first, Math.min(this.end, first + BATCH), contacts, colliders);
    }
  }

  private separateBatch(first: number, end: number, contacts: Contacts, { forceX, forceY }: Colliders): void {
    const { starts, slot, cell, x, y, radius, layers, pushX, pushY } = shared.sorted;
    const columns = this.columns | 0;
    const stiffness = +contacts.stiffness;
    const singularLayers = contacts.singularLayers | 0;
    let candidates = 0;
    let pushed = 0;
    for (let own = first | 0; own < (end | 0); own++) {
      const ownX = x[own];
      const ownY = y[own];
      const ownRadius = radius[own];
      const ownLayers = layers[own];
      const isCrowd = meets(ownLayers, ownLayers) && (ownLayers & singularLayers) === 0;
      // Two on one spot have no direction to be pushed in, so they are listed like any pair that is not of a crowd.
      const listedWithin = isCrowd ? 0 : Infinity;
      const above = (cell[own] + columns) | 0;
      const lastBeside = Math.min((starts[(cell[own] + 2) | 0] - 1) | 0, (own + PILE_LIMIT) | 0);
      const firstAbove = starts[(above - 1) | 0];
      const last = (lastBeside + Math.min((starts[(above + 2) | 0] - firstAbove) | 0, PILE_LIMIT)) | 0;
      const jump = (firstAbove - lastBeside - 1) | 0;
      let sumX = pushX[own];
      let sumY = pushY[own];
      candidates = (candidates + last - own) | 0;
      // One loop covers both runs, and a pair that does not overlap gets a push of zero: neither choice is a branch
      // for the processor to guess.
      for (let next = (own + 1) | 0; next <= last; next = (next + 1) | 0) {
        const at = (next + (jump & ((lastBeside - next) >> 31))) | 0;
        const dx = x[at] - ownX;
        const dy = y[at] - ownY;
        const reach = radius[at] + ownRadius;
        const squared = dx * dx + dy * dy;
        if (layers[at] !== ownLayers || squared <= listedWithin) {
          if (meets(ownLayers, layers[at]) && squared < reach * reach) contacts.add(slot[own], slot[at]);
          continue;
        }
        const share = overlapShare(squared, reach);
        pushed = (pushed + +(squared < reach * reach)) | 0;
        sumX -= dx * share;
        sumY -= dy * share;
        pushX[at] += dx * share;
        pushY[at] += dy * share;
      }
      forceX[slot[own]] += sumX * stiffness;
      forceY[slot[own]] += sumY * stiffness;
      pushX[own] = pushY[own] = 0;
    }
    contacts.pushed += pushed;
    this.candidates += candidates;
  }

  /** Adds this tier's bodies to the probe's results. */
  search(probe: Probe): void {
    const { sorted } = shared;
    const { columns, rows, cellsPerUnit, firstCell } = this;
    const { x, y, dx, dy, radius, mask } = probe;
    const middleX = x + dx / 2;
    const middleY = y + dy / 2;
    const reachX = Math.abs(dx) / 2 + radius + this.largestRadius;
    const reachY = Math.abs(dy) / 2 + radius + this.largestRadius;
    const left = firstCell + lane((middleX + this.halfWidth - reachX) * cellsPerUnit, columns);
    const right = firstCell + lane((middleX + this.halfWidth + reachX) * cellsPerUnit, columns) + 1;
    const bottom = Math.max(this.lowest, lane((middleY + this.halfHeight - reachY) * cellsPerUnit, rows));
    const top = Math.min(this.highest, lane((middleY + this.halfHeight + reachY) * cellsPerUnit, rows));
    const bound = reachX + Math.abs(dy) / 2 + 1e-9;
    let candidates = 0;
    for (let row = bottom; row <= top; row++) {
      const first = sorted.starts[(Math.imul(row, columns) + left) | 0];
      const end = sorted.starts[(Math.imul(row, columns) + right) | 0];
      candidates = (candidates + end - first) | 0;
      for (let at = first; at < end; at++) {
        const offX = sorted.x[at] - middleX;
        const offY = sorted.y[at] - middleY;
        if (offX * offX + offY * offY > bound * bound || (sorted.layers[at] & mask) === 0) continue;
        const time = sweepCircle(x - sorted.x[at], y - sorted.y[at], dx, dy, radius + sorted.radius[at]);
        if (time === MISS) continue;
        probe.slots[probe.count] = sorted.slot[at];
        probe.times[probe.count++] = time;
      }
    }
    this.candidates += candidates;
  }
}
