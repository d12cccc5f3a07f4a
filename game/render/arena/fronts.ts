import { FrontShape, isActive, isAllied } from '../../../engine/arena/index.ts';
import type { Slot } from '../../../engine/core/handle.ts';
import { arc, dashedCircle } from '../figures.ts';
import { FAR_BEHIND } from '../floor.ts';
import { mixColours, WHITE } from '../palette.ts';
import type { Colour } from '../pen.ts';
import type { Frame } from './frame.ts';

/** How far before the middle of the view a wall's chevrons stand. */
const CHEVRON_DISTANCE = 8;

function drawRing(frame: Frame, slot: Slot, colour: Colour, alpha: number, light: number): void {
  const { arena, scene } = frame;
  const { pen, floor } = scene;
  const [x, y, travelled] = [frame.x(slot), frame.y(slot), arena.front.travelled[slot]];
  if (!isActive(arena, slot))
    dashedCircle(pen.ink(colour, 0.7), x, y, Math.min(arena.front.reach[slot], 3), 12, frame.motion);
  arc(pen.ink(colour, alpha * 0.2, 0.6), x, y, travelled - 0.3, Math.min(0.6, travelled));
  arc(pen.ink(mixColours(colour, WHITE, 0.4), alpha, 1, 1, 1.3), x, y, travelled);
  floor.bend(x, y, travelled, 1.6, 1.6 * alpha, 0, alpha * light);
}

function drawWall(frame: Frame, slot: Slot, colour: Colour, alpha: number): void {
  const { pen, layers, floor, atlas, view } = frame.scene;
  const { front, heading } = frame.arena;
  const [x, y, travelled] = [frame.x(slot), frame.y(slot), front.travelled[slot]];
  const [wayX, wayY] = [heading.x[slot], heading.y[slot]];
  const [sideX, sideY] = [-wayY * front.reach[slot] * 2, wayX * front.reach[slot] * 2];
  const across = (at: number, width: number): void =>
    pen.line(x + wayX * at + sideX, y + wayY * at + sideY, x + wayX * at - sideX, y + wayY * at - sideY, width);
  pen.ink(colour, 0.18, 0.8);
  across(travelled - 0.6, 1.2);
  pen.ink(mixColours(colour, WHITE, 0.5), alpha, 1, 1, 1.6);
  across(travelled, 0);
  floor.bend(x - wayX * FAR_BEHIND, y - wayY * FAR_BEHIND, FAR_BEHIND + travelled, 2.5, 3, 0, 1.4);
  // Until it comes into view, a row of chevrons shows which way it will push.
  if (travelled > (view.x - x) * wayX + (view.y - y) * wayY - CHEVRON_DISTANCE) return;
  const [rowX, rowY] = [view.x - wayX * CHEVRON_DISTANCE, view.y - wayY * CHEVRON_DISTANCE];
  pen.on(layers.fields).ink(mixColours(colour, WHITE, 0.4), 0.9, 1, 1, 1.6);
  for (let side = -3; side <= 3; side++)
    pen.shape(atlas.mark('shape:mark/chevron'), rowX - wayY * side * 3, rowY + wayX * side * 3, 0.6, wayX, wayY);
}

/** One of the player's own fades as it spreads. */
export function drawFront(frame: Frame, slot: Slot): void {
  const { pen, layers } = frame.scene;
  const { front, actor } = frame.arena;
  const allied = isAllied(actor.faction[slot]);
  const colour = frame.colourOfSide(slot);
  const alpha = allied ? 0.8 * (1 - front.travelled[slot] / front.reach[slot]) + 0.1 : 0.95;
  pen.on(allied ? layers.shots : layers.telegraphs);
  if (front.shape[slot] === FrontShape.ring) drawRing(frame, slot, colour, alpha, allied ? 0.4 : 1);
  else drawWall(frame, slot, colour, alpha);
}
