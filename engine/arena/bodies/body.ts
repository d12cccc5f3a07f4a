import { type Columns, component } from '../../core/component.ts';
import type { Slot } from '../../core/handle.ts';
import { cos, radians, sin } from '../../core/math.ts';
import type { Table } from '../../core/store.ts';
import type { Arena } from '../arena.ts';
import { SECONDS_PER_STEP } from '../time.ts';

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

/** The fields of a component that turns a heading by a fixed angle each step. */
export const TURNING = { turnCosine: 1, turnSine: 0 };

export function turningAt(degreesPerSecond: number): typeof TURNING {
  const angle = radians(degreesPerSecond) * SECONDS_PER_STEP;
  return angle === 0 ? TURNING : { turnCosine: cos(angle), turnSine: sin(angle) };
}

/** Gives a heading one step's turn, or with a `sense` of -1 the opposite turn. */
export function turnHeading({ heading }: Arena, by: Columns<typeof TURNING>, slot: Slot, sense = 1): void {
  const x = heading.x[slot];
  const y = heading.y[slot];
  heading.x[slot] = x * by.turnCosine[slot] - y * by.turnSine[slot] * sense;
  heading.y[slot] = y * by.turnCosine[slot] + x * by.turnSine[slot] * sense;
}

/** Adds the force that eases a body towards a velocity, at `response` times the difference each second. */
export function steer(body: Table<typeof Body>, slot: Slot, wantX: number, wantY: number, response: number): void {
  const gain = response * body.inertia[slot];
  body.forceX[slot] += (wantX - body.vx[slot]) * gain;
  body.forceY[slot] += (wantY - body.vy[slot]) * gain;
}

/**
 * A reusable unit vector, with a length. Its methods read its fields and take no numbers, because a double passed to
 * a call that is not inlined would allocate.
 */
export class Direction {
  x = 1;
  y = 0;
  distance = 0;
  angle = 0;

  followAngle(): void {
    this.x = cos(this.angle);
    this.y = sin(this.angle);
  }

  /** Splits the vector in `x` and `y` into a unit vector and its length. The zero vector points to the right. */
  normalise(): this {
    const { x, y } = this;
    const distance = Math.sqrt(x * x + y * y);
    this.distance = distance;
    this.x = distance > 0 ? x / distance : 1;
    this.y = distance > 0 ? y / distance : 0;
    return this;
  }
}

/** A push along a unit vector. */
export class Impulse {
  directionX = 0;
  directionY = 0;
  impulse = 0;
}

export function applyImpulse(body: Table<typeof Body>, slot: Slot, { directionX, directionY, impulse }: Impulse): void {
  body.vx[slot] += (directionX * impulse) / body.inertia[slot];
  body.vy[slot] += (directionY * impulse) / body.inertia[slot];
}

const direction = new Direction();

/** The way from one entity to another. The result is reused. */
export function wayBetween({ transform }: Arena, from: Slot, to: Slot): Direction {
  direction.x = transform.x[to] - transform.x[from];
  direction.y = transform.y[to] - transform.y[from];
  return direction.normalise();
}

/** The way that a body moves, and its speed as the distance. The result is reused. */
export function course({ body }: Arena, slot: Slot): Direction {
  direction.x = body.vx[slot];
  direction.y = body.vy[slot];
  return direction.normalise();
}

/** The way that an entity faces. The result is reused. */
export function facing(arena: Arena, slot: Slot): Direction {
  const { heading } = arena;
  if (!heading.members.has(slot)) return course(arena, slot);
  direction.x = heading.x[slot];
  direction.y = heading.y[slot];
  return direction;
}
