import { type Arena, Faction, isAllied } from '../../../engine/arena/index.ts';
import type { Slot } from '../../../engine/core/handle.ts';
import type { Colour } from '../pen.ts';
import type { Scene } from '../scene.ts';
import type { Costumes } from './costumes.ts';

/** What each part of the arena's picture is given. */
export class Frame {
  blend = 1;
  /** The cosmetic clock, in seconds. */
  time = 0;
  /** 1 while the crowd is thin, and less as it grows. */
  sparseness = 1;
  /** How much the things that matter need a dark backing to stand out, from 0 to 1. It hides their glow. */
  backing = 0;
  readonly scene: Scene;
  readonly arena: Arena;
  readonly costumes: Costumes;
  /** When the body in each slot last began to flash from a hit. */
  readonly flashedAt: Float64Array;

  constructor(scene: Scene, arena: Arena, costumes: Costumes) {
    this.scene = scene;
    this.arena = arena;
    this.costumes = costumes;
    this.flashedAt = new Float64Array(arena.store.capacity).fill(-1);
  }

  x(slot: Slot): number {
    const { x, previousX } = this.arena.transform;
    return previousX[slot] + (x[slot] - previousX[slot]) * this.blend;
  }

  y(slot: Slot): number {
    const { y, previousY } = this.arena.transform;
    return previousY[slot] + (y[slot] - previousY[slot]) * this.blend;
  }

  /** For a force, which has no look of its own. */
  colourOfSide(slot: Slot): Colour {
    const { palette } = this.scene;
    const faction = this.arena.actor.faction[slot];
    return isAllied(faction) ? palette.friendly : faction === Faction.hostile ? palette.hostileShot : palette.field;
  }

  /** The clock for decoration that turns or pulses. It stands still under reduced effects. */
  get motion(): number {
    return this.scene.effects.calm ? 0 : this.time;
  }
}
