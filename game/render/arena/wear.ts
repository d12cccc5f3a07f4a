import { facing, STEPS_PER_SECOND } from '../../../engine/arena/index.ts';
import type { Slot } from '../../../engine/core/handle.ts';
import type { Costume } from './costumes.ts';
import type { Frame } from './frame.ts';

/** A shape spins, or else faces the way that its body does. */
export function wear(
  frame: Frame,
  slot: Slot,
  { mark, scale, radiansPerSecond }: Costume,
  x: number,
  y: number,
  radius: number,
): void {
  const { pen } = frame.scene;
  if (radiansPerSecond === 0) {
    const way = facing(frame.arena, slot);
    pen.shape(mark, x, y, radius * scale, way.x, way.y);
  } else {
    const angle = (frame.arena.origin.lineage[slot] & 0xff) + frame.motion * radiansPerSecond;
    pen.shape(mark, x, y, radius * scale, Math.cos(angle), Math.sin(angle));
  }
}

export function drawTail(
  { scene, arena }: Frame,
  slot: Slot,
  x: number,
  y: number,
  seconds: number,
  width: number,
): void {
  if (!scene.effects.calm)
    scene.pen.line(x - arena.body.vx[slot] * seconds, y - arena.body.vy[slot] * seconds, x, y, width, 0);
}

export const ageOf = ({ arena }: Frame, slot: Slot): number =>
  (arena.clock.now - arena.origin.bornAt[slot]) / STEPS_PER_SECOND;
