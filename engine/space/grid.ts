import type { Selection } from '../core/query.ts';
import { type Colliders, type Contacts, meets } from './contacts.ts';
import { Probe } from './probe.ts';
import { Tier } from './tier.ts';

export interface GridOptions {
  /** The area to index, centred on the origin. Bodies outside it are still found, only more slowly. */
  width: number;
  height: number;
  capacity: number;
  /** The radius of the crowd. Larger bodies go in coarser tiers, so that they do not widen the crowd's cells. */
  smallRadius: number;
}

const TIER_RATIO = 3;

/** The broad phase: finds overlapping circles, and the circles along a sweep. */
export class Grid {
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
    if (passedCount > 0) this.fitLargest();
    tiers[2].build(passed, passedCount, colliders);
  }

  /** Sizes the cells of the last tier for the largest body. */
  private fitLargest(): void {
    const { passed, passedCount } = this.tiers[1];
    const { radius } = this.colliders;
    let largest = passed[0];
    for (let i = 1; i < passedCount; i++) if (radius[passed[i]] > radius[largest]) largest = passed[i];
    this.tiers[2].sizeCells(Math.ceil(Math.max(this.largeRadius, radius[largest])));
  }

  /** Pushes each crowd apart, and lists every other overlapping pair once. It uses the probe. */
  separate(contacts: Contacts): void {
    const { tiers } = this;
    contacts.length = contacts.pushed = 0;
    for (let level = 0; level < tiers.length; level++) {
      tiers[level].separate(contacts, this.colliders);
      if (level > 0) this.pairWithSmaller(level, contacts);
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

  private pairWithSmaller(level: number, contacts: Contacts): void {
    const { probe } = this;
    const tier = this.tiers[level];
    const { x, y, radius, layers } = this.colliders;
    probe.dx = probe.dy = 0;
    for (let at = 0; at < tier.count; at++) {
      const slot = tier.slotAt(at);
      probe.x = x[slot];
      probe.y = y[slot];
      probe.radius = radius[slot];
      probe.mask = layers[slot] >>> 16;
      this.searchBelow(level);
      contacts.reserve(probe.count);
      for (let i = 0; i < probe.count; i++) {
        if (meets(layers[slot], layers[probe.slots[i]])) contacts.add(slot, probe.slots[i]);
      }
    }
  }
}
