import * as z from 'zod';
import { component, oneOf } from '../../core/component.ts';
import { NO_ENTITY, NO_SLOT, type Slot } from '../../core/handle.ts';
import { options, wordsOf } from '../../core/names.ts';
import { part } from '../../core/template.ts';
import type { Arena } from '../arena.ts';
import { wayBetween } from '../bodies/body.ts';
import { nearestFoe, nearestPickup, POLL_STEPS } from '../combat/targeting.ts';
import { behaviour } from '../content/behaviour.ts';
import { distance } from '../content/numbers.ts';

const Quarry = options('foes', 'pickups');

export const Hunt = component('hunt', { range: 0, leash: 0, quarry: oneOf(Quarry) });

/** Makes the nearest foe or pickup the target of the entity's other behaviours. */
export const hunt = behaviour(
  'hunt',
  {
    range: distance,
    leash: distance.default(1000).describe('It gives up when it is this far from its owner.'),
    quarry: z.enum(wordsOf(Quarry)).default('foes'),
  },
  { parts: ({ range, leash, quarry }) => [part(Hunt, { range, leash, quarry: Quarry[quarry] })] },
);

function isPastLeash(arena: Arena, slot: Slot): boolean {
  const owner = arena.store.slotOf(arena.origin.owner[slot]);
  return owner !== NO_SLOT && wayBetween(arena, slot, owner).distance > arena.hunt.leash[slot];
}

export function chooseQuarry(arena: Arena): void {
  if (arena.clock.now % POLL_STEPS !== 0) return;
  const { store, hunt, actor, origin } = arena;
  const { slots, count } = store.having(Hunt);
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    if (isPastLeash(arena, slot)) actor.target[slot] = NO_ENTITY;
    else if (hunt.quarry[slot] === Quarry.pickups || store.slotOf(actor.target[slot]) === NO_SLOT) {
      const find = hunt.quarry[slot] === Quarry.foes ? nearestFoe : nearestPickup;
      const found = find(arena, slot, hunt.range[slot]);
      actor.target[slot] = found === NO_SLOT ? NO_ENTITY : origin.handle[found];
    }
  }
}
