import { component } from '../../core/component.ts';
import { NO_SLOT } from '../../core/handle.ts';
import { cos, length, sin, TAU } from '../../core/math.ts';
import { query } from '../../core/query.ts';
import { part } from '../../core/template.ts';
import type { Arena } from '../arena.ts';
import { steer } from '../bodies/body.ts';
import { end } from '../bodies/lifetime.ts';
import { behaviour } from '../content/behaviour.ts';
import { distance, signed, speed } from '../content/numbers.ts';
import { SECONDS_PER_STEP } from '../time.ts';
import { OCCUPIED } from './occupied.ts';

export const Orbit = component('orbit', { distance: 0, radiansPerSecond: 0, speed: 0 });

/** Holds a place in a ring around the owner, evenly spaced with its kind. One that also seeks leaves to do so. */
export const orbit = behaviour(
  'orbit',
  { distance, turnsPerSecond: signed, speed: speed.default(25).describe('Its top speed on the way back.') },
  {
    parts: ({ distance, turnsPerSecond, speed }) => [
      part(Orbit, { distance, speed, radiansPerSecond: turnsPerSecond * TAU }),
    ],
  },
);

const ORBITERS = query([Orbit], { without: OCCUPIED });
const CLOSING_PER_SECOND = 8;
const RESPONSE = 30;

export function keepFormation(arena: Arena): void {
  const { store, orbit, origin, transform, body, actor } = arena;
  const { sizes, placed } = arena.formations;
  const { slots, count } = store.select(ORBITERS);
  for (let i = 0; i < count; i++) sizes[origin.definition[slots[i]]] = placed[origin.definition[slots[i]]] = 0;
  for (let i = 0; i < count; i++) sizes[origin.definition[slots[i]]]++;
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    const share = placed[origin.definition[slot]]++ / sizes[origin.definition[slot]];
    const owner = store.slotOf(origin.owner[slot]);
    if (owner === NO_SLOT) end(arena, slot);
    if (owner === NO_SLOT || (arena.seek.members.has(slot) && store.slotOf(actor.target[slot]) !== NO_SLOT)) continue;
    const turning = orbit.radiansPerSecond[slot];
    const angle = share * TAU + turning * arena.clock.now * SECONDS_PER_STEP;
    const placeX = cos(angle) * orbit.distance[slot];
    const placeY = sin(angle) * orbit.distance[slot];
    const gapX = transform.x[owner] + placeX - transform.x[slot];
    const gapY = transform.y[owner] + placeY - transform.y[slot];
    const closing = Math.min(CLOSING_PER_SECOND, orbit.speed[slot] / (length(gapX, gapY) + 1e-9));
    const wantX = body.vx[owner] - placeY * turning + gapX * closing;
    const wantY = body.vy[owner] + placeX * turning + gapY * closing;
    steer(body, slot, wantX, wantY, RESPONSE);
  }
}
