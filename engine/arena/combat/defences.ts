import * as z from 'zod';
import { component, integer, oneOf } from '../../core/component.ts';
import { cos, radians } from '../../core/math.ts';
import { options, wordsOf } from '../../core/names.ts';
import { part } from '../../core/template.ts';
import type { Arena } from '../arena.ts';
import { Heading } from '../bodies/body.ts';
import { behaviour } from '../content/behaviour.ts';
import { amount, degrees } from '../content/numbers.ts';
import { NEVER, SECONDS_PER_STEP } from '../time.ts';

export const Health = component('health', { current: 1, most: 1 });

/** Takes no hits until `endsAt`. Each hit that lands grants `stepsAfterHit` more. */
export const Immunity = component('immunity', { endsAt: integer(), stepsAfterHit: integer() });

/** Takes damage before health, and recharges when left alone. */
export const Shield = component('shield', { charge: 0, capacity: 0, chargePerStep: 0, restsUntil: integer() }, [
  Health,
]);

/** Takes damage after the shield, and is gone for good once broken. */
export const Armour = component('armour', { plating: 0 }, [Health]);

export const GuardStyle = options('block', 'deflect', 'reflect');

/** Stops shots and blows that come from the front. */
export const Guard = component('guard', { leastCosine: 1, style: oneOf(GuardStyle), endsAt: integer(NEVER) }, [
  Heading,
]);

export const guardShape = {
  arcDegrees: degrees,
  style: z
    .enum(wordsOf(GuardStyle))
    .default('block')
    .describe('A deflected shot glances off. A reflected one flies back and changes sides, if it was aimed.'),
};

export const cosineOfHalf = (arcDegrees: number): number => cos(radians(arcDegrees / 2));

export const guard = behaviour('guard', guardShape, {
  parts: ({ arcDegrees, style }) => [part(Guard, { leastCosine: cosineOfHalf(arcDegrees), style: GuardStyle[style] })],
});

export const shield = behaviour(
  'shield',
  { capacity: amount, perSecond: amount },
  {
    parts: ({ capacity, perSecond }) => [
      part(Shield, { charge: capacity, capacity, chargePerStep: perSecond * SECONDS_PER_STEP }),
    ],
  },
);

export const armour = behaviour('armour', { plating: amount }, { parts: ({ plating }) => [part(Armour, { plating })] });

export function rechargeShields({ store, shield, clock }: Arena): void {
  const { slots, count } = store.having(Shield);
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    if (clock.now < shield.restsUntil[slot] || shield.charge[slot] >= shield.capacity[slot]) continue;
    shield.charge[slot] = Math.min(shield.capacity[slot], shield.charge[slot] + shield.chargePerStep[slot]);
  }
}

export function lowerGuards({ store, guard, clock }: Arena): void {
  const { slots, count } = store.having(Guard);
  for (let i = 0; i < count; i++) if (clock.now >= guard.endsAt[slots[i]]) guard.members.delete(slots[i]);
}
