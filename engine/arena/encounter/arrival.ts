import { component, contentId, integer } from '../../core/component.ts';
import { NO_SLOT } from '../../core/handle.ts';
import { part } from '../../core/template.ts';
import type { Arena } from '../arena.ts';
import { wayBetween } from '../bodies/body.ts';
import { hasRoom } from '../bodies/budgets.ts';
import { queueSpawn, type Spawn } from '../bodies/spawns.ts';
import { type Archetype, archetypeOf } from '../content/archetype.ts';
import { behaviour } from '../content/behaviour.ts';
import { EventType } from '../event-types.ts';
import { shipSlot } from '../ship/ship.ts';

export const Arrival = component('arrival', { definition: contentId(), toughness: 1, size: 1, dueAt: integer() });

/** Marks where an enemy is about to come. The enemy waits while the ship is near, or while its budget is full. */
export const arrival = behaviour(
  'arrival',
  {},
  {
    parts: () => [part(Arrival)],
    start(arena, slot, { heralds, toughness, size }) {
      const { arrival, book } = arena;
      const enemy = book.archetypes[heralds] ?? book.shard;
      arrival.definition[slot] = enemy.name;
      arrival.toughness[slot] = toughness;
      arrival.size[slot] = size;
      arrival.dueAt[slot] = arena.clock.now + Math.max(archetypeOf(arena, slot).warningSteps, enemy.warningSteps);
      arena.body.radius[slot] = enemy.radius * size;
    },
  },
);

/** Queues a mark that will become an enemy. What the caller sets on the spawn passes to that enemy. */
export function herald(arena: Arena, enemy: Archetype): Spawn | undefined {
  const spawn = queueSpawn(arena, arena.book.arrival, enemy.essential);
  if (spawn) spawn.heralds = spawn.cause = enemy.name;
  return spawn;
}

export function landArrivals(arena: Arena): void {
  const { store, arrival, transform, book, clock } = arena;
  const ship = shipSlot(arena);
  const { slots, count } = store.having(Arrival);
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    if (clock.now < arrival.dueAt[slot] || store.isDoomed(slot)) continue;
    const enemy = book.archetypes[arrival.definition[slot]];
    if (!enemy.essential && !hasRoom(arena, enemy.category)) continue;
    const way = wayBetween(arena, slot, ship === NO_SLOT ? slot : ship);
    if (ship !== NO_SLOT && way.distance < book.tuning.arrivalClearance + arena.body.radius[slot]) continue;
    const spawn = queueSpawn(arena, enemy);
    if (!spawn) continue;
    spawn.x = transform.x[slot];
    spawn.y = transform.y[slot];
    spawn.directionX = way.x;
    spawn.directionY = way.y;
    spawn.power = arena.actor.power[slot];
    spawn.toughness = arrival.toughness[slot];
    spawn.size = arrival.size[slot];
    spawn.elite = arena.elite.members.has(slot);
    store.remove(slot);
    arena.events.emit(EventType.arrived, slot, NO_SLOT, enemy.name);
  }
}
