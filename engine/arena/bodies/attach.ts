import * as z from 'zod';
import { component, entity, integer } from '../../core/component.ts';
import { NO_SLOT } from '../../core/handle.ts';
import { part } from '../../core/template.ts';
import type { Arena } from '../arena.ts';
import { behaviour } from '../content/behaviour.ts';
import { facing } from './body.ts';
import { end } from './lifetime.ts';
import { keepInside } from './motion.ts';

/** Rides on another entity. */
export const Attached = component('attached', { host: entity(), offsetX: 0, offsetY: 0, turns: integer() });

export const attach = behaviour(
  'attach',
  { turns: z.boolean().default(false).describe('Whether it also faces the way that its host does.') },
  {
    parts: ({ turns }) => [part(Attached, { turns: +turns })],
    start({ attached, origin }, slot) {
      attached.host[slot] = origin.owner[slot];
    },
  },
);

/** Keeps riders on their hosts. A rider ends with its host. */
export function carryAttached(arena: Arena): void {
  const { store, attached, transform, heading } = arena;
  const { slots, count } = store.having(Attached);
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    const host = store.slotOf(attached.host[slot]);
    if (host === NO_SLOT) {
      end(arena, slot);
      continue;
    }
    transform.x[slot] = transform.x[host] + attached.offsetX[slot];
    transform.y[slot] = transform.y[host] + attached.offsetY[slot];
    keepInside(arena, slot);
    if (!attached.turns[slot] || !heading.members.has(slot)) continue;
    const way = facing(arena, host);
    heading.x[slot] = way.x;
    heading.y[slot] = way.y;
  }
}
