import type { Component } from '../core/component.ts';
import { NO_SLOT, type Slot } from '../core/handle.ts';
import type { Arena } from './arena.ts';
import { Body } from './bodies/body.ts';
import { CATEGORY_TAGS, population } from './bodies/budgets.ts';
import { Health, Shield } from './combat/defences.ts';
import { Windup } from './combat/windup.ts';
import { archetypeOf } from './content/archetype.ts';
import { Front, Swept } from './environment/front.ts';
import { shipSlot } from './ship/ship.ts';

function countWhere(arena: Arena, component: Component, holds: (slot: Slot) => boolean): number {
  const { slots, count } = arena.store.having(component);
  let total = 0;
  for (let i = 0; i < count; i++) if (holds(slots[i])) total++;
  return total;
}

const none = (arena: Arena, component: Component, breaks: (slot: Slot) => boolean): boolean =>
  countWhere(arena, component, breaks) === 0;

/** What holds between any two steps of any run. */
export const INVARIANTS: Record<string, (arena: Arena) => boolean> = {
  'every body is inside the arena': (arena) => {
    const { x, y } = arena.transform;
    const { halfWidth, halfHeight } = arena.bounds;
    return none(arena, Body, (slot) => !(Math.abs(x[slot]) <= halfWidth && Math.abs(y[slot]) <= halfHeight));
  },
  'the living have health, and no more than their most': (arena) => {
    const { current, most } = arena.health;
    return none(arena, Health, (slot) => !(current[slot] > 0 && current[slot] <= most[slot] * (1 + 1e-12)));
  },
  'no shield has a negative charge': (arena) => none(arena, Shield, (slot) => !(arena.shield.charge[slot] >= 0)),
  'only essential entities exceed a budget': (arena) =>
    CATEGORY_TAGS.every((tag, category) => {
      const limit = arena.budgets.limits[category];
      const isOrdinary = (slot: Slot): boolean => !arena.essential.members.has(slot);
      return population(arena, category) <= limit || countWhere(arena, tag, isOrdinary) <= limit;
    }),
  'telegraphs keep to their limit': (arena) =>
    countWhere(arena, Windup, (slot) => !archetypeOf(arena, slot).isBoss) <= arena.book.tuning.mostTelegraphs,
  'a body remembers only fronts that are still travelling': (arena) => {
    const fronts = arena.store.having(Front).toArray();
    const lanes = fronts.reduce((bits: number, slot) => bits | arena.front.lane[slot], 0);
    return none(arena, Swept, (slot) => (arena.swept.lanes[slot] & ~lanes) !== 0);
  },
  'no hit or spawn waits between steps': ({ hits, spawns }) => hits.count === 0 && spawns.count === 0,
  'a reward has its offer, with nothing in it twice': ({ world, offers }) =>
    !world.flow.reward || (offers.isDealt && new Set(offers.items).size === offers.items.length),
  'a run that has lost its ship is over': (arena) =>
    arena.setup.ship === null || shipSlot(arena) !== NO_SLOT || arena.world.flow.isOver,
};
