import { component } from '../../core/component.ts';
import type { Slot } from '../../core/handle.ts';
import { cos, length, sin } from '../../core/math.ts';
import type { Table } from '../../core/store.ts';
import type { Arena } from '../arena.ts';

export const Body = component('body', {
  vx: 0,
  vy: 0,
  forceX: 0,
  forceY: 0,
  radius: 0,
  /** Mass, raised by resistance. Every force and impulse is divided by it. */
  inertia: 1,
  /** The share of its velocity that the body keeps each step. */
  glide: 1,
  topSpeed: 0,
  /** Scales the speed that the body steers for. Slowing lowers it. */
  pace: 1,
});

/** The unit vector that an entity faces or aims along. One without it faces where it moves. */
export const Heading = component('heading', { x: 1, y: 0 });

/** Adds the force that eases a body towards a velocity, at `response` times the difference each second. */
export function steer(body: Table<typeof Body>, slot: Slot, wantX: number, wantY: number, response: number): void {
  const gain = response * body.inertia[slot];
  body.forceX[slot] += (wantX - body.vx[slot]) * gain;
  body.forceY[slot] += (wantY - body.vy[slot]) * gain;
}

export function applyImpulse(body: Table<typeof Body>, slot: Slot, x: number, y: number): void {
  body.vx[slot] += x / body.inertia[slot];
  body.vy[slot] += y / body.inertia[slot];
}

/** A reusable unit vector, and the length of the vector that it was made from. */
export class Direction {
  x = 1;
  y = 0;
  distance = 0;
  angle = 0;

  /** Points along `angle`, which is a field because a double passed to a call that is not inlined would allocate. */
  followAngle(): void {
    this.x = cos(this.angle);
    this.y = sin(this.angle);
  }

  /** The zero vector gives the direction to the right. */
  along(x: number, y: number): this {
    const distance = length(x, y);
    this.distance = distance;
    this.x = distance > 0 ? x / distance : 1;
    this.y = distance > 0 ? y / distance : 0;
    return this;
  }
}

const direction = new Direction();

/** The way from one entity to another. The result is reused. */
export function wayBetween({ transform }: Arena, from: Slot, to: Slot): Direction {
  return direction.along(transform.x[to] - transform.x[from], transform.y[to] - transform.y[from]);
}

/** The way that a body moves, and its speed as the distance. The result is reused. */
export function course({ body }: Arena, slot: Slot): Direction {
  return direction.along(body.vx[slot], body.vy[slot]);
}

/** The way that an entity faces. The result is reused. */
export function facing(arena: Arena, slot: Slot): Direction {
  const { heading } = arena;
  return heading.members.has(slot) ? direction.along(heading.x[slot], heading.y[slot]) : course(arena, slot);
}
