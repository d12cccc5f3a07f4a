import { component, integer } from '../../core/component.ts';
import type { Slot } from '../../core/handle.ts';
import { part } from '../../core/template.ts';
import type { Arena } from '../arena.ts';
import { Heading, TURNING, turnHeading, turningAt } from '../bodies/body.ts';
import { searchBodies } from '../bodies/hull.ts';
import { archetypeOf } from '../content/archetype.ts';
import { behaviour } from '../content/behaviour.ts';
import { count, distance, signed } from '../content/numbers.ts';
import { Stat } from '../ship/stats.ts';
import { stepsIn } from '../time.ts';
import { Faction, HARMS, isAllied } from './faction.ts';
import { Delivery, requestHit } from './hit.ts';

/** A capsule along the heading, as wide as the body. `reach` is how far it got before something stopped it. */
export const Beam = component('beam', { length: 0, reach: 0, pierces: integer(), ...TURNING }, [Heading]);

/** Deals the definition's hit along a line, ten times a second. */
export const beam = behaviour(
  'beam',
  { length: distance, pierces: count.default(0), degreesPerSecond: signed.default(0) },
  {
    parts: ({ length, pierces, degreesPerSecond }) => [part(Beam, { length, pierces, ...turningAt(degreesPerSecond) })],
    start({ beam, actor, stats }, slot) {
      if (isAllied(actor.faction[slot])) beam.pierces[slot] += stats[Stat.pierces];
    },
  },
);

const PULSE_STEPS = stepsIn(0.1);

export function sweepBeams(arena: Arena): void {
  const { beam, clock, origin } = arena;
  const { slots, count } = arena.store.having(Beam);
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    turnHeading(arena, beam, slot);
    // A hostile beam strikes every step, since it could sweep past the ship between pulses. Immunity paces it.
    const pulses = (clock.now - origin.bornAt[slot]) % PULSE_STEPS === 1;
    shine(arena, slot, pulses, !isAllied(arena.actor.faction[slot]));
  }
}

function shine(arena: Arena, slot: Slot, pulses: boolean, hostile: boolean): void {
  const { beam, heading, transform, actor } = arena;
  const { probe } = arena.index.grid;
  probe.x = transform.x[slot];
  probe.y = transform.y[slot];
  probe.dx = heading.x[slot] * beam.length[slot];
  probe.dy = heading.y[slot] * beam.length[slot];
  probe.radius = arena.body.radius[slot];
  probe.mask = HARMS[actor.faction[slot]];
  searchBodies(arena);
  let share = 1;
  for (let k = 0, isStopped = false; k < probe.count && !isStopped; k++) {
    probe.bringForward(k);
    const target = probe.slots[k];
    isStopped = k >= beam.pierces[slot] || actor.faction[target] === Faction.neutral;
    if (isStopped) share = probe.times[k];
    if (!pulses && !(hostile && actor.faction[target] === Faction.player)) continue;
    const request = requestHit(arena, archetypeOf(arena, slot).hit, slot, target, Delivery.contact);
    request.directionX = heading.x[slot];
    request.directionY = heading.y[slot];
  }
  beam.reach[slot] = beam.length[slot] * share;
}
