import type { Slot } from '../../core/handle.ts';
import { clamp } from '../../core/math.ts';
import type { Arena } from '../arena.ts';
import { strikeEdge } from '../combat/shot.ts';
import { EventType } from '../event-types.ts';
import { SECONDS_PER_STEP } from '../time.ts';
import { Body } from './body.ts';

export function integrate(arena: Arena): void {
  const { body, transform } = arena;
  const { halfWidth, halfHeight } = arena.bounds;
  const { slots, count } = arena.store.having(Body);
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    const gain = SECONDS_PER_STEP / body.inertia[slot];
    const kept = body.glide[slot];
    let velocityX = (body.vx[slot] + body.forceX[slot] * gain) * kept;
    let velocityY = (body.vy[slot] + body.forceY[slot] * gain) * kept;
    const speedSquared = velocityX * velocityX + velocityY * velocityY;
    const limit = body.topSpeed[slot];
    if (speedSquared > limit * limit) {
      const scale = limit / Math.sqrt(speedSquared);
      velocityX *= scale;
      velocityY *= scale;
    }
    const fromX = transform.x[slot];
    const fromY = transform.y[slot];
    const toX = fromX + velocityX * SECONDS_PER_STEP;
    const toY = fromY + velocityY * SECONDS_PER_STEP;
    transform.previousX[slot] = fromX;
    transform.previousY[slot] = fromY;
    transform.x[slot] = toX;
    transform.y[slot] = toY;
    body.vx[slot] = velocityX;
    body.vy[slot] = velocityY;
    body.forceX[slot] = body.forceY[slot] = 0;
    const size = body.radius[slot];
    if (Math.abs(toX) + size > halfWidth || Math.abs(toY) + size > halfHeight) meetEdge(arena, slot);
  }
  arena.index.isStale = true;
}

/** Moves a body the least way that puts all of it inside the arena. */
export function keepInside({ transform, body, bounds }: Arena, slot: Slot): void {
  const reachX = Math.max(0, bounds.halfWidth - body.radius[slot]);
  const reachY = Math.max(0, bounds.halfHeight - body.radius[slot]);
  transform.x[slot] = clamp(transform.x[slot], -reachX, reachX);
  transform.y[slot] = clamp(transform.y[slot], -reachY, reachY);
}

function meetEdge(arena: Arena, slot: Slot): void {
  const { transform, body } = arena;
  const x = transform.x[slot];
  const y = transform.y[slot];
  keepInside(arena, slot);
  const rebound = arena.shot.members.has(slot) && strikeEdge(arena, slot) ? -1 : 0;
  if (x !== transform.x[slot] && x * body.vx[slot] > 0) body.vx[slot] *= rebound;
  if (y !== transform.y[slot] && y * body.vy[slot] > 0) body.vy[slot] *= rebound;
}

/** Puts a body somewhere else, with no travel in between for a sweep or the client to see. */
export function teleport(arena: Arena, slot: Slot, x: number, y: number): void {
  const { transform } = arena;
  const event = arena.events.emit(EventType.teleported, slot);
  transform.x[slot] = x;
  transform.y[slot] = y;
  keepInside(arena, slot);
  event.x = transform.previousX[slot] = transform.x[slot];
  event.y = transform.previousY[slot] = transform.y[slot];
  arena.index.isStale = true;
}
