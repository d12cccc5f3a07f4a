import * as z from 'zod';
import { component, integer } from '../../core/component.ts';
import { NO_SLOT } from '../../core/handle.ts';
import { part } from '../../core/template.ts';
import type { Arena } from '../arena.ts';
import { steer } from '../bodies/body.ts';
import { behaviour } from '../content/behaviour.ts';
import { EventType } from '../event-types.ts';
import { shipSlot } from '../ship/ship.ts';
import { Stat } from '../ship/stats.ts';

export const Pickup = component('pickup', { magnetic: integer(), drawn: integer(), needsInteraction: integer() });

/** Lets the ship collect the entity, which sets off its `collected` effects. */
export const pickup = behaviour(
  'pickup',
  {
    magnetic: z.boolean().default(false).describe('Whether it flies to a ship that comes near.'),
    needsInteraction: z.boolean().default(false).describe('Whether the player must ask for it.'),
  },
  {
    parts: ({ magnetic, needsInteraction }) => [
      part(Pickup, { magnetic: +magnetic, needsInteraction: +needsInteraction }),
    ],
  },
);

const FLIGHT_SPEED = 30;
const FLIGHT_RESPONSE = 9;
/** How far beyond its own edge a pickup is collected. It is more for one that must be asked for. */
const TOUCH_REACH = 0.7;
export const INTERACT_REACH = 2.5;

export function drawPickups(arena: Arena): void {
  const ship = shipSlot(arena);
  if (ship === NO_SLOT) return;
  const { pickup, body } = arena;
  const { x, y } = arena.transform;
  const reach = arena.book.tuning.magnetRadius * arena.stats[Stat.magnet];
  const { slots, count } = arena.store.having(Pickup);
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    const dx = x[ship] - x[slot];
    const dy = y[ship] - y[slot];
    const squared = dx * dx + dy * dy;
    if (squared < reach * reach) pickup.drawn[slot] = pickup.magnetic[slot];
    if (!pickup.drawn[slot]) continue;
    const scale = FLIGHT_SPEED / Math.sqrt(squared + 1e-12);
    steer(body, slot, dx * scale, dy * scale, FLIGHT_RESPONSE);
  }
}

export function collectPickups(arena: Arena): void {
  const ship = shipSlot(arena);
  if (ship === NO_SLOT) return;
  const { pickup, body, store } = arena;
  const { x, y } = arena.transform;
  const askedReach = arena.controls.interacting[ship] ? INTERACT_REACH : -Infinity;
  const { slots, count } = store.having(Pickup);
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    const reach = body.radius[slot] + (pickup.needsInteraction[slot] ? askedReach : TOUCH_REACH);
    const dx = x[ship] - x[slot];
    const dy = y[ship] - y[slot];
    if (reach < 0 || dx * dx + dy * dy > reach * reach || store.isDoomed(slot)) continue;
    store.remove(slot);
    arena.events.emit(EventType.collected, ship, slot);
  }
}
