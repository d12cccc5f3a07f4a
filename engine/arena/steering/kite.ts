import { component } from '../../core/component.ts';
import { NO_SLOT } from '../../core/handle.ts';
import { clamp } from '../../core/math.ts';
import { query } from '../../core/query.ts';
import { part } from '../../core/template.ts';
import type { Arena } from '../arena.ts';
import { steer, wayBetween } from '../bodies/body.ts';
import { behaviour } from '../content/behaviour.ts';
import { distance, fraction, speed } from '../content/numbers.ts';
import { OCCUPIED, response } from './occupied.ts';

export const Kite = component('kite', { speed: 0, response: 0, distance: 0, strafe: 0 });

/** Keeps a distance from the target, and circles it there. */
export const kite = behaviour(
  'kite',
  { speed, response, distance, strafe: fraction.default(0.4).describe('The share of its speed spent circling.') },
  { parts: (params) => [part(Kite, params)] },
);

const KITERS = query([Kite], { without: OCCUPIED });

export function keepDistance(arena: Arena): void {
  const { store, kite, actor, body, origin } = arena;
  const { slots, count } = store.select(KITERS);
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    const target = store.slotOf(actor.target[slot]);
    if (target === NO_SLOT) continue;
    const { x, y, distance } = wayBetween(arena, slot, target);
    const speed = kite.speed[slot] * body.pace[slot];
    const closing = clamp(distance - kite.distance[slot], -1, 1);
    const circling = kite.strafe[slot] * (1 - Math.abs(closing)) * (origin.lineage[slot] & 1 ? 1 : -1);
    steer(body, slot, (x * closing - y * circling) * speed, (y * closing + x * circling) * speed, kite.response[slot]);
  }
}
