import { component, integer } from '../../core/component.ts';
import type { Slot } from '../../core/handle.ts';
import { query } from '../../core/query.ts';
import type { Arena } from '../arena.ts';
import { Category } from '../bodies/budgets.ts';
import { isAllied } from '../combat/faction.ts';
import { Stun } from '../combat/statuses.ts';
import { nextPoll } from '../combat/targeting.ts';
import { archetypeOf } from '../content/archetype.ts';
import { Stat } from '../ship/stats.ts';
import { NEVER } from '../time.ts';
import { castFrom } from './cast.ts';
import { attempt } from './effect.ts';
import { Trigger } from './triggers.ts';

/** When each of an entity's timed or rationed effects may next fire. */
export const Timers = component('timers', { first: integer(), second: integer(), third: integer() });
export const MOST_TIMERS = Timers.fields.length;

export function timerColumn({ timers }: Arena, clock: number): Record<Slot, number> {
  return clock === 0 ? timers.first : clock === 1 ? timers.second : timers.third;
}

/** A timer first fires one period after its entity is made. */
export function windTimers(arena: Arena, slot: Slot): void {
  const { timed } = archetypeOf(arena, slot);
  for (let i = 0; i < timed.length; i++) timerColumn(arena, timed[i].clock)[slot] = arena.clock.now + timed[i].steps;
}

const TICKING = query([Timers], { without: [Stun] });

export function fireTimers(arena: Arena): void {
  const { now } = arena.clock;
  const { slots, count } = arena.store.select(TICKING);
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    const { timed, category } = archetypeOf(arena, slot);
    for (let k = 0; k < timed.length; k++) {
      const effect = timed[k];
      const readyAt = timerColumn(arena, effect.clock);
      if (now < readyAt[slot]) continue;
      const serves = isAllied(arena.actor.faction[slot]) && category <= Category.familiar;
      const period = Math.round(effect.steps / (serves ? arena.stats[Stat.familiarRate] : 1));
      const fired = attempt(arena, effect, castFrom(arena, slot));
      if (effect.trigger === Trigger.start) readyAt[slot] = NEVER;
      else readyAt[slot] = fired ? now + period : nextPoll(now);
    }
  }
}
