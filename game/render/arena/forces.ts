import { Beam, Field, Front, isAllied } from '../../../engine/arena/index.ts';
import type { Slot } from '../../../engine/core/handle.ts';
import { HALO } from '../atlas.ts';
import { mixColours, WHITE } from '../palette.ts';
import { drawField } from './fields.ts';
import type { Frame } from './frame.ts';
import { drawFront } from './fronts.ts';

function drawBeam(frame: Frame, slot: Slot): void {
  const { pen, layers } = frame.scene;
  const { heading, beam, body, actor } = frame.arena;
  const [x, y] = [frame.x(slot), frame.y(slot)];
  const [endX, endY] = [x + heading.x[slot] * beam.reach[slot], y + heading.y[slot] * beam.reach[slot]];
  const allied = isAllied(actor.faction[slot]);
  const width = 2 * body.radius[slot];
  const colour = frame.colourOfSide(slot);
  pen
    .on(allied ? layers.shots : layers.hostileShots)
    .ink(colour, allied ? 0.4 : 0.75)
    .line(x, y, endX, endY, width);
  pen.ink(mixColours(colour, WHITE, 0.8), allied ? 0.8 : 1, 0.5).line(x, y, endX, endY, width * 0.3);
  pen.ink(colour, 0.8, 1, 1, 0).shape(HALO, endX, endY, 0.5 + width * 1.5);
}

const DRAWN = [
  [Field, drawField],
  [Front, drawFront],
  [Beam, drawBeam],
] as const;

/** Fields, fronts and beams, which are drawn from what they do and not from a shape. */
export function drawForces(frame: Frame): void {
  for (const [component, draw] of DRAWN) {
    const { slots, count } = frame.arena.store.having(component);
    for (let i = 0; i < count; i++) draw(frame, slots[i]);
  }
}
