import type { Slot } from '../../../core/handle.ts';
import type { Arena } from '../../arena.ts';
import { Armour, cosineOfHalf, Guard, GuardStyle, guardShape, Immunity, Shield } from '../../combat/defences.ts';
import { Faction } from '../../combat/faction.ts';
import { amount, degrees, duration, ranked } from '../../content/numbers.ts';
import { EventType } from '../../event-types.ts';
import { SECONDS_PER_STEP, stepsIn } from '../../time.ts';
import { operation } from '../operation.ts';

/** Restores health, and says whether any was missing. */
export function restoreHealth({ health, events }: Arena, slot: Slot, points: number): boolean {
  const healed = health.members.has(slot) ? Math.min(points, health.most[slot] - health.current[slot]) : 0;
  if (healed <= 0 || health.current[slot] <= 0) return false;
  health.current[slot] += healed;
  events.emit(EventType.healed, slot).amount = healed;
  return true;
}

export function makeImmune({ store, immunity, clock }: Arena, slot: Slot, steps: number): void {
  store.attach(Immunity, slot);
  immunity.endsAt[slot] = Math.max(immunity.endsAt[slot], clock.now + steps);
}

export const heal = operation(
  'heal',
  'self',
  { points: ranked(amount) },
  ({ points }) =>
    (arena, _, target) =>
      restoreHealth(arena, target, points),
);

/** Fills a shield to at least `points`. The ship's own capacity and recharge come from its stats. */
export const shield = operation(
  'shield',
  'self',
  { points: ranked(amount), perSecond: ranked(amount).default(0) },
  ({ points, perSecond }) =>
    ({ store, shield, health, actor, events }, cast, target) => {
      if (!health.members.has(target)) return false;
      const isShip = actor.faction[target] === Faction.player;
      // A shield that recharges is given once, and then left to recharge.
      if (shield.members.has(target) && (isShip ? shield.charge : shield.capacity)[target] >= points) return false;
      store.attach(Shield, target);
      shield.charge[target] = points;
      if (!isShip) {
        shield.capacity[target] = points;
        shield.chargePerStep[target] = perSecond * SECONDS_PER_STEP;
      }
      events.emit(EventType.shielded, cast.source, target, cast.cause).amount = points;
      return true;
    },
);

export const armour = operation(
  'armour',
  'self',
  { points: ranked(amount), upTo: ranked(amount) },
  ({ points, upTo }) =>
    ({ store, armour, health, events }, cast, target) => {
      if (!health.members.has(target)) return false;
      store.attach(Armour, target);
      const added = Math.min(points, upTo - armour.plating[target]);
      if (added <= 0) return false;
      armour.plating[target] += added;
      events.emit(EventType.plated, cast.source, target, cast.cause).amount = added;
      return true;
    },
);

export const guard = operation(
  'guard',
  'self',
  { ...guardShape, arcDegrees: ranked(degrees), seconds: ranked(duration) },
  ({ arcDegrees, style, seconds }) => {
    const leastCosine = cosineOfHalf(arcDegrees);
    return ({ store, guard, heading, clock }, _, target) => {
      if (!heading.members.has(target)) return false;
      store.attach(Guard, target);
      guard.leastCosine[target] = leastCosine;
      guard.style[target] = GuardStyle[style];
      guard.endsAt[target] = clock.now + stepsIn(seconds);
      return true;
    };
  },
);

export const immunity = operation('immunity', 'self', { seconds: ranked(duration) }, ({ seconds }) => {
  const steps = stepsIn(seconds);
  return (arena, _, target) => {
    makeImmune(arena, target, steps);
    return true;
  };
});
