import { type Component, component } from '../../core/component.ts';
import { NO_SLOT, type Slot } from '../../core/handle.ts';
import { options, wordsOf } from '../../core/names.ts';
import type { Arena } from '../arena.ts';

export const Category = options('ship', 'enemy', 'structure', 'familiar', 'projectile', 'effect', 'drop', 'warning');
export type CategoryName = keyof typeof Category;

/** One empty component for each category, so that its entities can be counted and selected. */
export const CATEGORY_TAGS: readonly Component[] = wordsOf(Category).map((name) => component(name, {}));

/** Marks what a budget must not take away: a boss and its attacks, whatever was warned of, a promised reward. */
export const Essential = component('essential', {});

/** A stronger enemy, which drops more. */
export const Elite = component('elite', {});

/** Room in the store beyond the budgets, for essential entities that find nothing to replace. */
export const RESERVE = 1024;

/** How many entities of each category there may be, and how many are queued in this step. */
export class Budgets {
  readonly limits: Int32Array;
  readonly queued = new Int32Array(CATEGORY_TAGS.length);
  /** Set for a category in which this step has found nothing left to evict, so that it does not look again. */
  readonly exhausted = new Int32Array(CATEGORY_TAGS.length);

  constructor(limits: Record<CategoryName, number>) {
    this.limits = Int32Array.from(wordsOf(Category), (name) => limits[name]);
  }
}

export function population({ categories }: Arena, category: number): number {
  return categories[category].size;
}

export function hasRoom(arena: Arena, category: number): boolean {
  return population(arena, category) + arena.budgets.queued[category] < arena.budgets.limits[category];
}

/** Whether the reserve has a place left. */
export function hasReserve(arena: Arena): boolean {
  const { limits, queued } = arena.budgets;
  let used = 0;
  for (let category = 0; category < limits.length; category++) {
    used += Math.max(0, population(arena, category) + queued[category] - limits[category]);
  }
  return used < RESERVE;
}

/** Frees a place in a full category by removing its oldest entity that is not essential. Says whether it could. */
export function evictOldest(arena: Arena, category: number): boolean {
  const { store, origin, essential, windup } = arena;
  if (arena.budgets.exhausted[category]) return false;
  const { slots, count } = store.having(CATEGORY_TAGS[category]);
  let oldest: Slot = NO_SLOT;
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    if (essential.members.has(slot) || windup.members.has(slot) || store.isDoomed(slot)) continue;
    if (oldest === NO_SLOT || origin.handle[slot] < origin.handle[oldest]) oldest = slot;
  }
  if (oldest === NO_SLOT) {
    arena.budgets.exhausted[category] = 1;
    return false;
  }
  store.remove(oldest);
  // The place is free as soon as the removal is committed, which is before any spawn is.
  arena.budgets.queued[category]--;
  if (category === Category.drop) arena.progress.looseShards += arena.actor.power[oldest];
  return true;
}
