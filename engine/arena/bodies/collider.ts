import { component, integer } from '../../core/component.ts';
import type { Slot } from '../../core/handle.ts';
import { layersOf } from '../../space/contacts.ts';
import type { Grid } from '../../space/grid.ts';
import type { Arena } from '../arena.ts';
import { Faction, Layer, layerOf } from '../combat/faction.ts';
import { Body, Heading } from './body.ts';

/** Puts a body in the spatial index, where it can be pushed, hit and picked as a target. */
export const Collider = component('collider', { layers: integer() }, [Body]);

/** Gives a body its definition's polygon in place of a circle. The polygon turns with the heading. */
export const Hull = component('hull', {}, [Collider, Heading]);

/** Bodies up to this radius go in the grid's finest tier. */
export const CROWD_RADIUS = 0.5;

/** Sets what a body is and what it meets, from its faction and its state. */
export function assignLayers({ collider, actor, anchor, hull, charge, attached }: Arena, slot: Slot): void {
  const faction = actor.faction[slot];
  const blocks = anchor.members.has(slot) || hull.members.has(slot);
  let mask = Layer.all;
  if (faction === Faction.player) mask &= ~Layer.friendly;
  if (faction === Faction.friendly) mask &= ~(Layer.player | Layer.friendly);
  if (attached.members.has(slot)) mask = 0;
  if (charge.members.has(slot) && charge.phases[slot]) mask = Layer.blocker;
  collider.layers[slot] = layersOf(layerOf(faction) | (blocks ? Layer.blocker : 0), mask);
}

/**
 * The grid, and whether bodies have moved, come or gone since it was built. Systems that run before the step's
 * rebuild get a fresh grid too, so what they find depends on the state alone and is the same after a restore.
 */
export class SpatialIndex {
  isStale = true;
  readonly grid: Grid;

  constructor(grid: Grid) {
    this.grid = grid;
  }
}

export function freshGrid(arena: Arena): Grid {
  if (arena.index.isStale) rebuildIndex(arena);
  return arena.index.grid;
}

export function rebuildIndex({ index, store }: Arena): void {
  index.grid.build(store.having(Collider));
  index.isStale = false;
}
