import { component, integer } from '../../core/component.ts';
import type { Slot } from '../../core/handle.ts';
import { part } from '../../core/template.ts';
import type { Arena } from '../arena.ts';
import { wayBetween } from '../bodies/body.ts';
import { Collider } from '../bodies/collider.ts';
import { archetypeOf } from '../content/archetype.ts';
import { behaviour } from '../content/behaviour.ts';
import { stepsIn } from '../time.ts';
import { FOES, layerOf } from './faction.ts';
import { Delivery, requestHit } from './hit.ts';
import { latchOn } from './latch.ts';
import { Status } from './statuses.ts';

export const Touch = component('touch', { readyAt: integer() }, [Collider]);

/** Deals the definition's hit to a foe that it runs into. */
export const touch = behaviour('touch', {}, { parts: () => [part(Touch)] });

const RECOVERY_STEPS = stepsIn(0.25);

export function touchFoe(arena: Arena, slot: Slot, other: Slot): void {
  const { touch, actor, clock } = arena;
  if ((FOES[actor.faction[slot]] & layerOf(actor.faction[other])) === 0) return;
  if (arena.statuses[Status.stun].members.has(slot)) return;
  if (arena.latch.members.has(slot)) latchOn(arena, slot, other);
  if (!touch.members.has(slot) || clock.now < touch.readyAt[slot]) return;
  touch.readyAt[slot] = clock.now + RECOVERY_STEPS;
  strike(arena, slot, other);
}

/** Deals an entity's own hit to another, as a blow from where it stands. */
export function strike(arena: Arena, slot: Slot, other: Slot): void {
  const request = requestHit(arena, archetypeOf(arena, slot).hit, slot, other, Delivery.contact);
  const way = wayBetween(arena, slot, other);
  request.directionX = way.x;
  request.directionY = way.y;
}
