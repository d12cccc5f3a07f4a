import type { Slot } from '../core/handle.ts';
import { slotList } from './probe.ts';

/** The columns that the grid works on. */
export interface Colliders {
  x: Record<Slot, number>;
  y: Record<Slot, number>;
  radius: Record<Slot, number>;
  /** From `layersOf`. */
  layers: Record<Slot, number>;
  forceX: Record<Slot, number>;
  forceY: Record<Slot, number>;
}

/** Packs what a body is and what it meets, 16 bits of each. */
export function layersOf(layer: number, mask: number): number {
  return layer | (mask << 16);
}

/** Two bodies meet only if each accepts the other. */
export const meets = (a: number, b: number): boolean => (a & (b >>> 16)) !== 0 && (b & (a >>> 16)) !== 0;

/** How far two circles overlap, as a multiple of the distance between their centres, or 0. */
export const overlapShare = (squaredDistance: number, reach: number): number => {
  const distance = Math.sqrt(squaredDistance);
  const depth = reach - distance;
  return (depth + Math.abs(depth)) / (2 * distance);
};

/**
 * The overlaps of one step. Most are between two of a crowd, with the very same layers, and only push: the grid does
 * that where it finds them. It lists every other pair here, for the game to decide.
 */
export class Contacts {
  /** The listed pairs, two by two. */
  slots = slotList(1024);
  /** Twice their number. */
  length = 0;
  /** How many pairs were pushed and not listed. */
  pushed = 0;
  /** The force between two bodies for each unit of overlap. */
  readonly stiffness: number;
  /** A body on one of these layers is never one of a crowd. */
  readonly singularLayers: number;

  constructor(stiffness: number, singularLayers: number) {
    this.stiffness = stiffness;
    this.singularLayers = singularLayers;
  }

  /** Makes room for this many more pairs. */
  reserve(pairs: number): void {
    const needed = this.length + 2 * pairs;
    if (needed <= this.slots.length) return;
    const larger = slotList(2 * needed);
    larger.set(this.slots);
    this.slots = larger;
  }

  add(a: Slot, b: Slot): void {
    this.slots[this.length++] = a;
    this.slots[this.length++] = b;
  }
}
