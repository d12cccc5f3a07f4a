import { component, integer } from '../../core/component.ts';
import type { Arena } from '../arena.ts';
import { steer } from '../bodies/body.ts';
import { assignLayers } from '../bodies/collider.ts';
import { EventType } from '../event-types.ts';

/** A rush along a fixed line: a dash, a ram, a dart's attack. One that `phases` passes through all but blockers. */
export const Charge = component('charge', { vx: 0, vy: 0, endsAt: integer(), phases: integer() });

const RESPONSE = 50;

export function driveCharges(arena: Arena): void {
  const { charge, body, clock } = arena;
  const { slots, count } = arena.store.having(Charge);
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    if (clock.now < charge.endsAt[slot]) {
      steer(body, slot, charge.vx[slot], charge.vy[slot], RESPONSE);
      continue;
    }
    charge.members.delete(slot);
    assignLayers(arena, slot);
    arena.events.emit(arena.controls.members.has(slot) ? EventType.dashEnded : EventType.chargeEnded, slot);
  }
}
