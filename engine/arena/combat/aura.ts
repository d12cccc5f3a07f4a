import { component, integer } from '../../core/component.ts';
import { part } from '../../core/template.ts';
import type { Arena } from '../arena.ts';
import { searchBodies } from '../bodies/hull.ts';
import { archetypeOf } from '../content/archetype.ts';
import { behaviour } from '../content/behaviour.ts';
import { duration } from '../content/numbers.ts';
import { Stat } from '../ship/stats.ts';
import { stepsIn } from '../time.ts';
import { HARMS, isAllied } from './faction.ts';
import { Delivery, requestHit } from './hit.ts';
import { centreProbe } from './targeting.ts';

export const Aura = component('aura', { periodSteps: integer(1) });

/** Deals the definition's hit, again and again, to everything that its body covers. */
export const aura = behaviour(
  'aura',
  { everySeconds: duration.min(0.05) },
  {
    parts: ({ everySeconds }) => [part(Aura, { periodSteps: stepsIn(everySeconds) })],
    start({ actor, body, stats }, slot) {
      if (isAllied(actor.faction[slot])) body.radius[slot] *= stats[Stat.area];
    },
  },
);

export function pulseAuras(arena: Arena): void {
  const { aura, origin, clock } = arena;
  const { slots, count } = arena.store.having(Aura);
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    if ((clock.now - origin.bornAt[slot]) % aura.periodSteps[slot] !== 1) continue;
    centreProbe(arena, slot, HARMS[arena.actor.faction[slot]]).radius = arena.body.radius[slot];
    const probe = searchBodies(arena);
    const { hit } = archetypeOf(arena, slot);
    for (let k = 0; k < probe.count; k++) requestHit(arena, hit, slot, probe.slots[k], Delivery.area);
  }
}
