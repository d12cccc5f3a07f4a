import { component, integer } from '../../core/component.ts';
import { NO_SLOT, type Slot } from '../../core/handle.ts';
import { query } from '../../core/query.ts';
import { part } from '../../core/template.ts';
import type { Arena } from '../arena.ts';
import { Attached } from '../bodies/attach.ts';
import { assignLayers, Collider } from '../bodies/collider.ts';
import { archetypeOf } from '../content/archetype.ts';
import { behaviour } from '../content/behaviour.ts';
import { EventType } from '../event-types.ts';
import { stepsIn } from '../time.ts';
import { Faction } from './faction.ts';
import { Delivery, requestHit } from './hit.ts';

export const Latch = component('latch', { readyAt: integer() }, [Collider]);

/** Clings to the ship on contact, and deals the definition's hit again and again until the ship dashes. */
export const latch = behaviour('latch', {}, { parts: () => [part(Latch)] });

const CLINGING = query([Latch, Attached]);
const BITE_STEPS = stepsIn(0.5);
const DAZE_STEPS = stepsIn(1.5);

export function latchOn(arena: Arena, slot: Slot, host: Slot): void {
  const { attached, transform } = arena;
  if (arena.actor.faction[host] !== Faction.player || arena.clock.now < arena.latch.readyAt[slot]) return;
  arena.store.attach(Attached, slot);
  attached.host[slot] = arena.origin.handle[host];
  attached.offsetX[slot] = transform.x[slot] - transform.x[host];
  attached.offsetY[slot] = transform.y[slot] - transform.y[host];
  assignLayers(arena, slot);
  arena.events.emit(EventType.latched, slot, host);
}

export function biteHosts(arena: Arena): void {
  const { store, latch, attached, clock } = arena;
  const { slots, count } = store.select(CLINGING);
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    const host = store.slotOf(attached.host[slot]);
    if (host === NO_SLOT || clock.now < latch.readyAt[slot]) continue;
    latch.readyAt[slot] = clock.now + BITE_STEPS;
    requestHit(arena, archetypeOf(arena, slot).hit, slot, host, Delivery.lingering);
  }
}

/** Leaves behind everything that clings to the ship. */
export function shakeOff(arena: Arena): void {
  const { slots, count } = arena.store.select(CLINGING);
  for (let i = 0; i < count; i++) {
    arena.attached.members.delete(slots[i]);
    arena.latch.readyAt[slots[i]] = arena.clock.now + DAZE_STEPS;
    assignLayers(arena, slots[i]);
  }
}
