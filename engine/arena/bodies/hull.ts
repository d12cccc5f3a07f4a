import type { Slot } from '../../core/handle.ts';
import { MISS, Overlap, overlapPolygon, sweepPolygon } from '../../space/geometry.ts';
import type { Probe } from '../../space/probe.ts';
import type { Arena } from '../arena.ts';
import { archetypeOf } from '../content/archetype.ts';
import { wayBetween } from './body.ts';
import { freshGrid } from './collider.ts';

const overlap = new Overlap();

/** Takes the circle in `overlap`, and its motion, from the world into a hull's own frame. */
function enterFrame({ heading, transform }: Arena, solid: Slot): void {
  const cos = heading.x[solid];
  const sin = heading.y[solid];
  const x = overlap.x - transform.x[solid];
  const y = overlap.y - transform.y[solid];
  const { dx, dy } = overlap;
  overlap.x = x * cos + y * sin;
  overlap.y = y * cos - x * sin;
  overlap.dx = dx * cos + dy * sin;
  overlap.dy = dy * cos - dx * sin;
}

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
  overlap.x = transform.x[slot];
  overlap.y = transform.y[slot];
  overlap.radius = body.radius[slot];
  enterFrame(arena, solid);
  overlapPolygon(archetypeOf(arena, solid).hull, overlap);
  const cos = heading.x[solid];
  const sin = heading.y[solid];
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
  overlap.x = probe.x;
  overlap.y = probe.y;
  overlap.dx = probe.dx;
  overlap.dy = probe.dy;
  overlap.radius = probe.radius;
  enterFrame(arena, slot);
  sweepPolygon(archetypeOf(arena, slot).hull, overlap);
  probe.times[index] = overlap.time;
}
