import { component } from '../../core/component.ts';
import type { Slot } from '../../core/handle.ts';
import { part } from '../../core/template.ts';
import type { Arena } from '../arena.ts';
import { behaviour } from '../content/behaviour.ts';
import { fraction } from '../content/numbers.ts';
import { EventType } from '../event-types.ts';
import { assignLayers } from './collider.ts';

/** Holds a body still, by keeping its top speed at zero. */
export const Anchor = component('anchor', { breaksAtHealth: 0, freeTopSpeed: 0 });

export const anchor = behaviour(
  'anchor',
  { breaksAtHealth: fraction.default(0).describe('The share of its health at which the anchor breaks.') },
  {
    parts: ({ breaksAtHealth }) => [part(Anchor, { breaksAtHealth })],
    start({ anchor, body }, slot) {
      anchor.freeTopSpeed[slot] = body.topSpeed[slot];
      body.topSpeed[slot] = body.vx[slot] = body.vy[slot] = 0;
    },
  },
);

export function breakAnchor(arena: Arena, slot: Slot): void {
  const { anchor, body } = arena;
  if (!anchor.members.has(slot)) return;
  anchor.members.delete(slot);
  body.topSpeed[slot] = anchor.freeTopSpeed[slot];
  assignLayers(arena, slot);
  arena.events.emit(EventType.anchorBroken, slot);
}
