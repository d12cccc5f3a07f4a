import { NO_SLOT, type Slot } from '../../core/handle.ts';
import { length } from '../../core/math.ts';
import type { Probe } from '../../space/probe.ts';
import type { Arena } from '../arena.ts';
import { searchBodies } from '../bodies/hull.ts';
import { Pickup } from '../progression/pickup.ts';
import { FOES, layerOf } from './faction.ts';
import type { Shot } from './shot.ts';

/** Whatever finds no target looks again on the next multiple of this, so that few steps need an early grid. */
export const POLL_STEPS = 12;

export const nextPoll = (now: number): number => now + POLL_STEPS - (now % POLL_STEPS);

/** The probe, set to a still circle. The caller fills in where, how large and for what. */
export function areaProbe({ index }: Arena): Probe {
  const { probe } = index.grid;
  probe.dx = probe.dy = 0;
  return probe;
}

/** Fills the probe with the bodies in its circle. Their `times` are their distances, for `bringForward`. */
export function bodiesInArea(arena: Arena): Probe {
  const probe = searchBodies(arena);
  const { x, y } = arena.transform;
  for (let i = 0; i < probe.count; i++) {
    probe.times[i] = length(x[probe.slots[i]] - probe.x, y[probe.slots[i]] - probe.y);
  }
  return probe;
}

/** As `bodiesInArea`, for shots or pickups, which are not in the grid. */
export function looseInArea(arena: Arena, kind: typeof Shot | typeof Pickup): Probe {
  const { store, transform, actor } = arena;
  const { probe } = arena.index.grid;
  const { slots, count } = store.having(kind);
  probe.count = 0;
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    const dx = transform.x[slot] - probe.x;
    const dy = transform.y[slot] - probe.y;
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (distance > probe.radius || store.isDoomed(slot) || (layerOf(actor.faction[slot]) & probe.mask) === 0) continue;
    probe.slots[probe.count] = slot;
    probe.times[probe.count++] = distance;
  }
  return probe;
}

/** The probe, set to look for some layers around an entity. The caller gives it a radius. */
export function centreProbe(arena: Arena, slot: Slot, mask: number): Probe {
  const probe = areaProbe(arena);
  probe.x = arena.transform.x[slot];
  probe.y = arena.transform.y[slot];
  probe.mask = mask;
  return probe;
}

/** The nearest of the probe's results, other than one. Of two at the same distance, the lower slot wins. */
function nearestResult(probe: Probe, except: Slot): Slot {
  for (let i = 0; i < probe.count; i++) {
    probe.bringForward(i);
    if (probe.slots[i] !== except) return probe.slots[i];
  }
  return NO_SLOT;
}

export function nearestFoe(arena: Arena, slot: Slot, range: number, except: Slot = NO_SLOT): Slot {
  centreProbe(arena, slot, FOES[arena.actor.faction[slot]]).radius = range;
  return nearestResult(bodiesInArea(arena), except);
}

export function nearestPickup(arena: Arena, slot: Slot, range: number): Slot {
  centreProbe(arena, slot, -1).radius = range;
  const probe = looseInArea(arena, Pickup);
  for (let i = 0; i < probe.count; i++) {
    probe.bringForward(i);
    if (arena.pickup.magnetic[probe.slots[i]] && !arena.pickup.drawn[probe.slots[i]]) return probe.slots[i];
  }
  return NO_SLOT;
}
