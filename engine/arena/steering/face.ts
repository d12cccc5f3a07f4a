import { component } from '../../core/component.ts';
import { NO_SLOT, type Slot } from '../../core/handle.ts';
import { angleOf, clamp, cos, normaliseAngle, radians, sin } from '../../core/math.ts';
import { query } from '../../core/query.ts';
import { part } from '../../core/template.ts';
import type { Arena } from '../arena.ts';
import { Heading } from '../bodies/body.ts';
import { behaviour } from '../content/behaviour.ts';
import { amount } from '../content/numbers.ts';
import { SECONDS_PER_STEP } from '../time.ts';
import { OCCUPIED } from './occupied.ts';

export const Face = component('face', { radiansPerStep: 0 }, [Heading]);

/** Turns towards the target, no faster than a set rate. */
export const face = behaviour(
  'face',
  { degreesPerSecond: amount },
  {
    parts: ({ degreesPerSecond }) => [part(Face, { radiansPerStep: radians(degreesPerSecond) * SECONDS_PER_STEP })],
  },
);

const FACERS = query([Face], { without: OCCUPIED });

export function setHeading({ heading }: Arena, slot: Slot, angle: number): void {
  heading.x[slot] = cos(angle);
  heading.y[slot] = sin(angle);
}

export function faceTargets(arena: Arena): void {
  const { store, face, actor, heading, transform } = arena;
  const { slots, count } = store.select(FACERS);
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    const target = store.slotOf(actor.target[slot]);
    if (target === NO_SLOT) continue;
    const now = angleOf(heading.x[slot], heading.y[slot]);
    const wanted = angleOf(transform.x[target] - transform.x[slot], transform.y[target] - transform.y[slot]);
    const most = face.radiansPerStep[slot];
    setHeading(arena, slot, now + clamp(normaliseAngle(wanted - now), -most, most));
  }
}
