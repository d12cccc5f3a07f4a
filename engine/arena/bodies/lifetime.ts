import { component, integer } from '../../core/component.ts';
import type { Slot } from '../../core/handle.ts';
import type { Arena } from '../arena.ts';
import { EventType } from '../event-types.ts';

export const Lifetime = component('lifetime', { endsAt: integer() });

/** Removes an entity that expired or was spent, which sets off its `ended` effects. */
export function end({ store, events }: Arena, slot: Slot): void {
  if (store.isDoomed(slot)) return;
  store.remove(slot);
  events.emit(EventType.ended, slot);
}

export function expireLifetimes(arena: Arena): void {
  const { endsAt } = arena.lifetime;
  const { now } = arena.clock;
  const { slots, count } = arena.store.having(Lifetime);
  for (let i = 0; i < count; i++) if (endsAt[slots[i]] <= now) end(arena, slots[i]);
}
