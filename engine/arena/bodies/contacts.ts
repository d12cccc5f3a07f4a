import type { Slot } from '../../core/handle.ts';
import { overlapShare } from '../../space/contacts.ts';
import type { Arena } from '../arena.ts';
import { Layer } from '../combat/faction.ts';
import { touchFoe } from '../combat/touch.ts';
import { overlapWith } from './hull.ts';
import { keepInside } from './motion.ts';

/** Pushes overlapping bodies apart. A pair that is more than two of a crowd also blocks or hurts. */
export function separateBodies(arena: Arena): void {
  const { contacts } = arena;
  arena.index.grid.separate(contacts);
  const { slots, length, stiffness } = contacts;
  const { x, y } = arena.transform;
  const { radius, forceX, forceY } = arena.body;
  arena.work.overlaps += contacts.pushed + (length >> 1);
  for (let i = 0; i < length; i += 2) {
    const a = slots[i];
    const b = slots[i + 1];
    if (!meet(arena, a, b)) continue;
    let dx = x[b] - x[a];
    let dy = y[b] - y[a];
    if (dx === 0 && dy === 0) {
      // Bodies on the very same spot part in a direction that their slots give.
      dx = (((a * 7 + b * 3) & 15) - 7.5) * 1e-6;
      dy = (((a * 5 + b * 11) & 31) - 15.5) * 5e-7;
    }
    const force = stiffness * overlapShare(dx * dx + dy * dy, radius[a] + radius[b]);
    forceX[a] -= dx * force;
    forceY[a] -= dy * force;
    forceX[b] += dx * force;
    forceY[b] += dy * force;
  }
}

/** Handles a contact between unlike bodies, and says whether they should still push each other. */
function meet(arena: Arena, a: Slot, b: Slot): boolean {
  const { layers } = arena.collider;
  const aBlocks = (layers[a] & Layer.blocker) !== 0;
  const bBlocks = (layers[b] & Layer.blocker) !== 0;
  if (aBlocks && bBlocks) return false;
  if ((aBlocks && !block(arena, a, b)) || (bBlocks && !block(arena, b, a))) return false;
  touchFoe(arena, a, b);
  touchFoe(arena, b, a);
  return !aBlocks && !bBlocks;
}

/** Moves a body out of a blocker and stops it going further in. Says whether they touched. */
function block(arena: Arena, blocker: Slot, slot: Slot): boolean {
  const { transform, body } = arena;
  const { normalX, normalY, depth } = overlapWith(arena, blocker, slot);
  if (depth <= 0) return false;
  transform.x[slot] += normalX * depth;
  transform.y[slot] += normalY * depth;
  keepInside(arena, slot);
  const inward = Math.min(0, body.vx[slot] * normalX + body.vy[slot] * normalY);
  body.vx[slot] -= normalX * inward;
  body.vy[slot] -= normalY * inward;
  return true;
}
