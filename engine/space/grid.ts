import type { Selection } from '../core/query.ts';
import { type Colliders, type Contacts, meets } from './contacts.ts';
import { Probe } from './probe.ts';
import { makeRoom, shared } from './sorted.ts';
import { Tier } from './tier.ts';

export interface GridOptions {
  /** The area to index, centred on the origin. Bodies outside it are still found, only more slowly. */
  width: number;
  height: number;
  capacity: number;
  /** The radius of the crowd. Larger bodies go in coarser tiers, so that they do not widen the crowd's cells. */
  smallRadius: number;
}

type Bodies = Pick<Selection, 'slots' | 'count'>;

const TIER_RATIO = 3;

/**
 * The broad phase: finds overlapping circles, and the circles along a sweep. If another grid has been built since this
 * one was, it sorts its bodies again, where they now are, before it answers.
 */
export class Grid {
  readonly probe: Probe;
  private readonly tiers: Tier[] = [];
  private readonly colliders: Colliders;
  private readonly largeRadius: number;
  private readonly identity = Symbol();
  private bodies: Bodies = { slots: [], count: 0 };

  constructor({ width, height, capacity, smallRadius }: GridOptions, colliders: Colliders) {
    this.largeRadius = smallRadius * TIER_RATIO * TIER_RATIO;
    for (const radius of [smallRadius, smallRadius * TIER_RATIO, this.largeRadius]) {
      this.tiers.push(new Tier(width, height, radius, this.tiers.at(-1)?.endCell ?? 0));
    }
    makeRoom(capacity, this.tiers[2].endCell);
    this.probe = new Probe(capacity);
    this.colliders = colliders;
  }

  /** How many bodies have been looked at as possible contacts. */
  get candidates(): number {
    return this.tiers.reduce((total, tier) => total + tier.candidates, 0);
  }

  build(bodies: Bodies): void {
    const { colliders } = this;
    const { sorted } = shared;
    const small = this.tiers[0];
    const medium = this.tiers[1];
    sorted.owner = this.identity;
    this.bodies = bodies;
    small.build(bodies.slots, bodies.count, colliders, 0);
    medium.build(sorted.passed, small.passedCount, colliders, small.end);
    if (medium.passedCount > 0) this.fitLargest(medium.passedCount);
    this.tiers[2].build(sorted.passed, medium.passedCount, colliders, medium.end);
  }

  /** Sizes the cells of the last tier for the largest body. A whole number can be passed without allocating. */
  private fitLargest(count: number): void {
    const { passed } = shared.sorted;
    let largest = Math.ceil(this.largeRadius);
    for (let i = 0; i < count; i++) largest = Math.max(largest, Math.ceil(this.colliders.radius[passed[i]]));
    this.tiers[2].sizeCells(largest);
  }

  private reclaim(): void {
    if (shared.sorted.owner !== this.identity) this.build(this.bodies);
  }

  /** Pushes each crowd apart, and lists every other overlapping pair once. It uses the probe. */
  separate(contacts: Contacts): void {
    const { tiers } = this;
    this.reclaim();
    contacts.length = contacts.pushed = 0;
    for (let level = 0; level < tiers.length; level++) {
      tiers[level].separate(contacts, this.colliders);
      if (level > 0) this.pairWithSmaller(level, contacts);
    }
  }

  /** Answers the question in `probe`. */
  search(): Probe {
    this.reclaim();
    this.searchBelow(this.tiers.length);
    return this.probe;
  }

  private searchBelow(level: number): void {
    const { tiers, probe } = this;
    probe.count = 0;
    for (let i = 0; i < level; i++) if (tiers[i].end > tiers[i].first) tiers[i].search(probe);
  }

  private pairWithSmaller(level: number, contacts: Contacts): void {
    const { probe } = this;
    const tier = this.tiers[level];
    const { x, y, radius, layers } = this.colliders;
    probe.dx = probe.dy = 0;
    for (let at = tier.first; at < tier.end; at++) {
      const slot = shared.sorted.slot[at];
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
