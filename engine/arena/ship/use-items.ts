import { component } from '../../core/component.ts';
import { NO_SLOT, type Slot } from '../../core/handle.ts';
import { part } from '../../core/template.ts';
import type { Arena } from '../arena.ts';
import { Heading } from '../bodies/body.ts';
import { shakeOff } from '../combat/latch.ts';
import { nextPoll } from '../combat/targeting.ts';
import { behaviour } from '../content/behaviour.ts';
import { perform } from '../effects/action.ts';
import { type Cast, castFrom } from '../effects/cast.ts';
import { attempt } from '../effects/effect.ts';
import { Trigger } from '../effects/triggers.ts';
import { EventType } from '../event-types.ts';
import { NEVER, stepsIn } from '../time.ts';
import type { HeldEffect } from './build.ts';
import { shipSlot } from './ship.ts';
import { Stat } from './stats.ts';

export const Mimic = component('mimic', {}, [Heading]);

/** Fires the ship's aimed weapon whenever the ship does, and the same way. */
export const mimic = behaviour('mimic', {}, { parts: () => [part(Mimic)] });

/** A press this long before an ability is ready still counts. */
const PRESS_BUFFER_STEPS = stepsIn(0.15);

export function castOfItem(arena: Arena, ship: Slot, { held, item }: HeldEffect): Cast {
  const cast = castFrom(arena, ship);
  cast.cause = item.name;
  cast.held = held;
  return cast;
}

/** The steps from one use of an effect to the next, after the stat that hastens it. */
export function cooldownOf({ stats }: Arena, { item, effect }: HeldEffect): number {
  let rate = item.isWeapon ? stats[Stat.fireRate] : 1;
  if (effect.trigger === Trigger.movement) rate = stats[Stat.dashRate];
  if (effect.trigger === Trigger.ability) rate = stats[Stat.abilityRate];
  return Math.max(1, Math.round(effect.steps / rate));
}

function isWanted({ controls, clock }: Arena, ship: Slot, trigger: number): boolean {
  if (trigger === Trigger.firing) return controls.firing[ship] === 1;
  if (trigger === Trigger.movement) return clock.now - controls.dashPressedAt[ship] <= PRESS_BUFFER_STEPS;
  if (trigger === Trigger.ability) return clock.now - controls.abilityPressedAt[ship] <= PRESS_BUFFER_STEPS;
  return true;
}

/** Fires the build's weapons, abilities and timed effects. */
export function useItems(arena: Arena): void {
  const ship = shipSlot(arena);
  if (ship === NO_SLOT) return;
  const { clocked } = arena.loadout;
  const { now } = arena.clock;
  for (let i = 0; i < clocked.length; i++) {
    const entry = clocked[i];
    const { held, effect } = entry;
    if (now < held.readyAt[effect.clock] || !isWanted(arena, ship, effect.trigger)) continue;
    if (attempt(arena, effect, castOfItem(arena, ship, entry))) {
      held.readyAt[effect.clock] = effect.trigger === Trigger.start ? NEVER : now + cooldownOf(arena, entry);
      announce(arena, ship, entry);
    } else if (effect.trigger === Trigger.timer) held.readyAt[effect.clock] = nextPoll(now);
  }
}

function announce(arena: Arena, ship: Slot, entry: HeldEffect): void {
  const { events, controls } = arena;
  const { trigger } = entry.effect;
  let type = entry.item.isWeapon ? EventType.fired : EventType.triggered;
  if (trigger === Trigger.movement) {
    type = EventType.dashed;
    controls.dashPressedAt[ship] = -NEVER;
    shakeOff(arena);
  }
  if (trigger === Trigger.ability) {
    type = EventType.usedAbility;
    controls.abilityPressedAt[ship] = -NEVER;
  }
  const event = events.emit(type, ship, NO_SLOT, entry.item.name);
  // A ship that has just teleported began its move where the cast did.
  event.x = arena.cast.x;
  event.y = arena.cast.y;
  if (trigger === Trigger.movement && !arena.charge.members.has(ship)) events.emit(EventType.dashEnded, ship);
  if (trigger === Trigger.firing) echoFire(arena, ship, entry);
}

function echoFire(arena: Arena, ship: Slot, { effect }: HeldEffect): void {
  const { heading } = arena;
  const { slots, count } = arena.store.having(Mimic);
  for (let i = 0; i < count; i++) {
    heading.x[slots[i]] = heading.x[ship];
    heading.y[slots[i]] = heading.y[ship];
    perform(arena, effect.action, castFrom(arena, slots[i]));
  }
}
