import { component } from '../../core/component.ts';
import { NO_SLOT } from '../../core/handle.ts';
import { query } from '../../core/query.ts';
import { part } from '../../core/template.ts';
import type { Arena } from '../arena.ts';
import { Heading, TURNING, turnHeading, turningAt, wayBetween } from '../bodies/body.ts';
import { behaviour } from '../content/behaviour.ts';
import { amount } from '../content/numbers.ts';
import { OCCUPIED } from './occupied.ts';

export const Face = component('face', TURNING, [Heading]);

/** Turns towards the target, no faster than a set rate. */
export const face = behaviour(
  'face',
  { degreesPerSecond: amount.max(10_000) },
  { parts: ({ degreesPerSecond }) => [part(Face, turningAt(degreesPerSecond))] },
);

const FACERS = query([Face], { without: OCCUPIED });

export function faceTargets(arena: Arena): void {
  const { store, face, actor, heading } = arena;
  const { slots, count } = store.select(FACERS);
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    const target = store.slotOf(actor.target[slot]);
    if (target === NO_SLOT) continue;
    const { x, y } = wayBetween(arena, slot, target);
    if (heading.x[slot] * x + heading.y[slot] * y < face.turnCosine[slot]) {
      turnHeading(arena, face, slot, heading.x[slot] * y < heading.y[slot] * x ? -1 : 1);
    } else {
      heading.x[slot] = x;
      heading.y[slot] = y;
    }
  }
}
