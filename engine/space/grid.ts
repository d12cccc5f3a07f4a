import type { Selection } from '../core/query.ts';
import { Pairs, Probe } from './results.ts';
import { type Colliders, meets, Tier } from './tier.ts';

export interface GridOptions {
  /** The area to index, centred on the origin. Bodies outside it are still found, only more slowly. */
  width: number;
  height: number;
  capacity: number;
  /** The radius of the crowd. Larger bodies go in coarser tiers, so that they do not widen the crowd's cells. */
  smallRadius: number;
}

const TIER_RATIO = 3;

/** Packs what a body is and what it meets, 16 bits of each. Two bodies pair only if each accepts the other. */
export function layersOf(layer: number, mask: number): number {
  return layer | (mask << 16);
}

/** The broad phase: finds overlapping circles, and the circles along a sweep. */
export class Grid {
  readonly pairs = new Pairs();
  readonly probe: Probe;
  private readonly tiers: Tier[];
  private readonly colliders: Colliders;
  private readonly largeRadius: number;

  constructor({ width, height, capacity, smallRadius }: GridOptions, colliders: Colliders) {
    this.largeRadius = smallRadius * TIER_RATIO * TIER_RATIO;
    const radii = [smallRadius, smallRadius * TIER_RATIO, this.largeRadius];
    this.tiers = radii.map((radius) => new Tier(capacity, width, height, radius));
    this.probe = new Probe(capacity);
    this.colliders = colliders;
  }

  /** How many bodies have been looked at as possible contacts. */
  get candidates(): number {
    return this.tiers.reduce((total, tier) => total + tier.candidates, 0);
  }

  build({ slots, count }: Selection): void {
    const { tiers, colliders } = this;
    tiers[0].build(slots, count, colliders);
    tiers[1].build(tiers[0].passed, tiers[0].passedCount, colliders);
    const { passed, passedCount } = tiers[1];
    let largest = this.largeRadius;
    for (let i = 0; i < passedCount; i++) largest = Math.max(largest, colliders.radius[passed[i]]);
    tiers[2].sizeCells(largest);
    tiers[2].build(passed, passedCount, colliders);
  }

  /** Fills `pairs` with each overlapping pair, once. It uses the probe. */
  findPairs(): void {
    const { tiers, pairs } = this;
    pairs.length = 0;
    for (let level = 0; level < tiers.length; level++) {
      tiers[level].findPairs(pairs);
      if (level > 0) this.pairWithSmaller(level);
    }
  }

  /** Answers the question in `probe`. */
  search(): Probe {
    this.searchBelow(this.tiers.length);
    return this.probe;
  }

  private searchBelow(level: number): void {
    const { tiers, probe } = this;
    probe.count = 0;
    for (let i = 0; i < level; i++) if (tiers[i].count > 0) tiers[i].search(probe);
  }

  private pairWithSmaller(level: number): void {
    const { probe, pairs } = this;
    const { circles, tags, count } = this.tiers[level];
    probe.dx = probe.dy = 0;
    for (let at = 0; at < 3 * count; at += 3) {
      probe.x = circles[at];
      probe.y = circles[at + 1];
      probe.radius = circles[at + 2];
      probe.mask = tags[at + 1] >>> 16;
      this.searchBelow(level);
      pairs.reserve(probe.count);
      for (let i = 0; i < probe.count; i++) {
        if (!meets(tags[at + 1], this.colliders.layers[probe.slots[i]])) continue;
        pairs.slots[pairs.length++] = tags[at];
        pairs.slots[pairs.length++] = probe.slots[i];
      }
    }
  }
}
