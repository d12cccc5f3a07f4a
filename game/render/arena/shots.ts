import type { Slot } from '../../../engine/core/handle.ts';
import { DISC } from '../atlas.ts';
import { mixColours, WHITE } from '../palette.ts';
import type { Costume } from './costumes.ts';
import type { Frame } from './frame.ts';
import { ageOf, drawTail, wear } from './wear.ts';

/** However small a hostile shot is, it is drawn large enough to see. */
const LEAST_HOSTILE_RADIUS = 0.2;

export function drawShot(frame: Frame, slot: Slot, costume: Costume, x: number, y: number, alpha: number): void {
  const { pen, layers, palette } = frame.scene;
  const radius = frame.arena.body.radius[slot];
  pen.on(layers.shots).ink(palette[costume.role], alpha * 0.7, 1);
  drawTail(frame, slot, x, y, Math.min(0.09 * alpha, ageOf(frame, slot)), Math.min(radius * 0.6, 0.2));
  pen.ink(mixColours(palette[costume.role], WHITE, 0.45), alpha, alpha);
  wear(frame, slot, costume, x, y, radius);
}

/** A dark rim and a white core set it apart from anything that it passes over. */
export function drawHostileShot(frame: Frame, slot: Slot, costume: Costume, x: number, y: number): void {
  const { pen, layers, palette, floor } = frame.scene;
  const radius = Math.max(LEAST_HOSTILE_RADIUS, frame.arena.body.radius[slot]);
  const colour = palette[costume.role];
  pen.on(layers.hostileShots).ink(colour, 0.6, 1);
  drawTail(frame, slot, x, y, Math.min(0.06, ageOf(frame, slot)), Math.min(radius, 0.2));
  pen.ink(floor.ground, 0.85, 0, 1, 0).shape(DISC, x, y, radius * costume.scale + 0.09);
  pen.ink(colour, 1, 1, 1.5, 1.3);
  wear(frame, slot, costume, x, y, radius);
  pen.ink(WHITE, 1, 0, 1, 0).shape(DISC, x, y, Math.min(radius * 0.5, 0.16));
}
