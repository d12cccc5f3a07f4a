import type { Slot } from '../../core/handle.ts';
import { MISS, Overlap, overlapPolygon, sweepPolygon } from '../../space/geometry.ts';
import type { Probe } from '../../space/results.ts';
import type { Arena } from '../arena.ts';
import { archetypeOf } from '../content/archetype.ts';
import { wayBetween } from './body.ts';
import { freshGrid } from './collider.ts';

const overlap = new Overlap();

/** How a body, taken as a circle, overlaps a solid of either shape. The result is reused. */
export function overlapWith(arena: Arena, solid: Slot, slot: Slot): Overlap {
  const { transform, heading, body } = arena;
  if (!arena.hull.members.has(solid)) {
    const way = wayBetween(arena, solid, slot);
    overlap.normalX = way.x;
    overlap.normalY = way.y;
    overlap.depth = body.radius[solid] + body.radius[slot] - way.distance;
    return overlap;
  }
  const cos = heading.x[solid];
  const sin = heading.y[solid];
  const x = transform.x[slot] - transform.x[solid];
  const y = transform.y[slot] - transform.y[solid];
  overlapPolygon(archetypeOf(arena, solid).hull, x * cos + y * sin, y * cos - x * sin, body.radius[slot], overlap);
  const { normalX, normalY } = overlap;
  overlap.normalX = normalX * cos - normalY * sin;
  overlap.normalY = normalX * sin + normalY * cos;
  return overlap;
}

/** Answers the question in the grid's probe, by the true shape of each body, and leaves out the doomed. */
export function searchBodies(arena: Arena): Probe {
  const probe = freshGrid(arena).search();
  const { slots, times } = probe;
  let kept = 0;
  for (let i = 0; i < probe.count; i++) {
    const slot = slots[i];
    if (arena.hull.members.has(slot)) retimeByHull(arena, probe, i);
    if (times[i] === MISS || arena.store.isDoomed(slot)) continue;
    times[kept] = times[i];
    slots[kept++] = slot;
  }
  probe.count = kept;
  return probe;
}

function retimeByHull(arena: Arena, probe: Probe, index: number): void {
  const slot = probe.slots[index];
  const cos = arena.heading.x[slot];
  const sin = arena.heading.y[slot];
  const x = probe.x - arena.transform.x[slot];
  const y = probe.y - arena.transform.y[slot];
  const dx = probe.dx * cos + probe.dy * sin;
  const dy = probe.dy * cos - probe.dx * sin;
  const { hull } = archetypeOf(arena, slot);
  probe.times[index] = sweepPolygon(hull, x * cos + y * sin, y * cos - x * sin, dx, dy, probe.radius);
}
