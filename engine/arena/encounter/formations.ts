import { NO_SLOT } from '../../core/handle.ts';
import { clamp, cos, GOLDEN_ANGLE, sin, TAU } from '../../core/math.ts';
import type { Arena } from '../arena.ts';
import { shipSlot } from '../ship/ship.ts';

/** Where one member of a formation stands: `ahead` of the ship along the formation's bearing, and to its `left`. */
class Post {
  index = 0;
  total = 0;
  /** How far the formation's front is from the ship. */
  distance = 0;
  ahead = 0;
  left = 0;
}

const GAP = 1.1;

function inRanks(post: Post, index: number, total: number, widest: number): void {
  const width = Math.min(total, widest);
  post.ahead = post.distance + Math.floor(index / width) * GAP;
  post.left = ((index % width) - (width - 1) / 2) * GAP * 1.3;
}

export const FORMATIONS = {
  ring(post: Post): void {
    const perRing = Math.min(post.total, Math.floor((TAU * post.distance) / GAP));
    const radius = post.distance + Math.floor(post.index / perRing) * GAP;
    post.ahead = cos((TAU * post.index) / perRing) * radius;
    post.left = sin((TAU * post.index) / perRing) * radius;
  },
  line(post: Post): void {
    inRanks(post, post.index, post.total, 32);
  },
  pincer(post: Post): void {
    inRanks(post, post.index >> 1, (post.total + 1) >> 1, 12);
    if (post.index & 1) post.ahead = -post.ahead;
  },
  /** A tight spiral, with the first members at its heart. */
  escort(post: Post): void {
    const radius = GAP * 0.75 * Math.sqrt(post.index);
    post.ahead = post.distance + GAP * 0.75 * Math.sqrt(post.total) + cos(post.index * GOLDEN_ANGLE) * radius;
    post.left = sin(post.index * GOLDEN_ANGLE) * radius;
  },
};
export type Formation = keyof typeof FORMATIONS;

const post = new Post();

/**
 * Places the last `count` spawns in a formation around the ship, at a random bearing. What would fall outside the
 * arena comes from the opposite side.
 */
export function formUp(arena: Arena, formation: Formation, count: number, distance: number): void {
  const { halfWidth, halfHeight } = arena.bounds;
  const ship = shipSlot(arena);
  const centreX = ship === NO_SLOT ? 0 : arena.transform.x[ship];
  const centreY = ship === NO_SLOT ? 0 : arena.transform.y[ship];
  const bearing = arena.random.encounter.next() * TAU;
  const aheadX = cos(bearing);
  const aheadY = sin(bearing);
  post.total = count;
  post.distance = distance;
  for (post.index = 0; post.index < post.total; post.index++) {
    FORMATIONS[formation](post);
    const dx = aheadX * post.ahead - aheadY * post.left;
    const dy = aheadY * post.ahead + aheadX * post.left;
    const spawn = arena.spawns.items[arena.spawns.count - count + post.index];
    spawn.x = clamp(centreX + (Math.abs(centreX + dx) < halfWidth ? dx : -dx), -halfWidth, halfWidth);
    spawn.y = clamp(centreY + (Math.abs(centreY + dy) < halfHeight ? dy : -dy), -halfHeight, halfHeight);
  }
}
