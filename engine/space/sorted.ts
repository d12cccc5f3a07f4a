import { slotList } from './probe.ts';

/** Bodies copied into the order of their cells, tier after tier, and what it takes to sort them. */
function allocate(bodies: number, cells: number) {
  return {
    slot: slotList(bodies),
    x: new Float64Array(bodies),
    y: new Float64Array(bodies),
    radius: new Float64Array(bodies),
    layers: new Int32Array(bodies),
    cell: new Int32Array(bodies),
    /** The pushes that a body has had so far. They are zero outside `Tier.separate`. */
    pushX: new Float64Array(bodies),
    pushY: new Float64Array(bodies),
    /** The first body of each cell. */
    starts: new Int32Array(cells),
    /** The bodies of the tier that is being built, and their cells, as they came. */
    waitingSlot: slotList(bodies),
    waitingCell: new Int32Array(bodies),
    /** The bodies that were too large for the tier that was built last. */
    passed: slotList(bodies),
    /** Stands for the grid whose bodies these are. */
    owner: Symbol() as symbol,
  };
}

/**
 * All grids take turns with one set of arrays. While `sorted` has been assigned only once, V8 compiles their addresses
 * into the grid's loops, which then run half the instructions that they would on arrays of their own.
 */
export const shared = {} as { sorted: ReturnType<typeof allocate> };

/** Enough for any game of ordinary size, so that the arrays are seldom replaced. */
const LEAST = 1 << 15;

export function makeRoom(bodies: number, cells: number): void {
  const [hasBodies, hasCells] = shared.sorted ? [shared.sorted.x.length, shared.sorted.starts.length] : [0, 0];
  if (bodies <= hasBodies && cells <= hasCells) return;
  shared.sorted = allocate(Math.max(bodies, hasBodies, LEAST), Math.max(cells, hasCells, 4 * LEAST));
}
