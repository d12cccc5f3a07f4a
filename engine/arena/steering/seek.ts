import { component } from '../../core/component.ts';
import { NO_ENTITY, NO_SLOT } from '../../core/handle.ts';
import { query } from '../../core/query.ts';
import { part } from '../../core/template.ts';
import type { Arena } from '../arena.ts';
import { steer } from '../bodies/body.ts';
import { behaviour } from '../content/behaviour.ts';
import { speed } from '../content/numbers.ts';
import { OCCUPIED, response } from './occupied.ts';

export const Seek = component('seek', { speed: 0, response: 0 });

/** Heads straight for the target. */
export const seek = behaviour(
  'seek',
  { speed, response },
  { parts: ({ speed, response }) => [part(Seek, { speed, response })] },
);

const SEEKERS = query([Seek], { without: OCCUPIED });

export function seekTargets({ store, seek, actor, body, transform }: Arena): void {
  const { slots, count } = store.select(SEEKERS);
  // A crowd shares its target, so the last look-up usually serves again.
  let handle = NO_ENTITY;
  let target = NO_SLOT;
  let toX = 0;
  let toY = 0;
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    if (actor.target[slot] !== handle) {
      handle = actor.target[slot];
      target = store.slotOf(handle);
      toX = target === NO_SLOT ? 0 : transform.x[target];
      toY = target === NO_SLOT ? 0 : transform.y[target];
    }
    if (target === NO_SLOT) continue;
    const dx = toX - transform.x[slot];
    const dy = toY - transform.y[slot];
    const scale = (seek.speed[slot] * body.pace[slot]) / Math.sqrt(dx * dx + dy * dy + 1e-12);
    steer(body, slot, dx * scale, dy * scale, seek.response[slot]);
  }
}
