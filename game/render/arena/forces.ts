import { Beam, Faction, Field, Front, FrontShape, isActive, isAllied } from '../../../engine/arena/index.ts';
import type { Slot } from '../../../engine/core/handle.ts';
import { scramble } from '../../../engine/core/hash.ts';
import { TAU } from '../../../engine/core/math.ts';
import { unitOf } from '../../../engine/core/random.ts';
import { HALO } from '../atlas.ts';
import { arc, dashedCircle } from '../figures.ts';
import { mixColours, WHITE } from '../palette.ts';
import type { Colour } from '../pen.ts';
import type { Frame } from './frame.ts';

/** The floor bends around rings only, so a straight front is a ring about a centre this far behind it. */
const FAR_BEHIND = 2000;
const WIND_STREAKS = 60;

function colourOf({ arena, scene: { palette } }: Frame, slot: Slot): Colour {
  const faction = arena.actor.faction[slot];
  return isAllied(faction) ? palette.friendly : faction === Faction.hostile ? palette.hostileShot : palette.field;
}

function drawBeam(frame: Frame, slot: Slot): void {
  const { pen, layers } = frame.scene;
  const { heading, beam, body, actor } = frame.arena;
  const [x, y] = [frame.x(slot), frame.y(slot)];
  const [endX, endY] = [x + heading.x[slot] * beam.reach[slot], y + heading.y[slot] * beam.reach[slot]];
  const allied = isAllied(actor.faction[slot]);
  const width = 2 * body.radius[slot];
  const colour = colourOf(frame, slot);
  pen
    .on(allied ? layers.shots : layers.hostileShots)
    .ink(colour, allied ? 0.4 : 0.75)
    .line(x, y, endX, endY, width);
  pen.ink(mixColours(colour, WHITE, 0.8), allied ? 0.8 : 1, 0.5).line(x, y, endX, endY, width * 0.3);
  pen.ink(colour, 0.8, 1, 1, 0).shape(HALO, endX, endY, 0.5 + width * 1.5);
}

/** Motes that ride the field show which way it pushes, and dashes show how far it reaches. */
function drawField(frame: Frame, slot: Slot): void {
  const { arena, scene } = frame;
  const { pen, layers, floor, view } = scene;
  const { field, heading } = arena;
  const [x, y, reach] = [frame.x(slot), frame.y(slot), field.reach[slot]];
  const strength = isActive(arena, slot) ? 1 : 0.35;
  const colour = mixColours(
    isAllied(arena.actor.faction[slot]) ? scene.palette.friendly : scene.palette.field,
    WHITE,
    0.2,
  );
  const [pull, swirl] = [Math.sign(field.pull[slot]), Math.sign(field.swirl[slot])];
  pen.on(layers.fields);
  if (field.push[slot] !== 0) {
    const [wayX, wayY] = [heading.x[slot], heading.y[slot]];
    const { minX, minY, maxX, maxY } = view.visible;
    floor.bend(
      view.x - wayX * FAR_BEHIND,
      view.y - wayY * FAR_BEHIND,
      FAR_BEHIND + ((frame.motion * 14) % 70) - 35,
      5,
      1.5 * strength,
      0,
      0.5 * strength,
    );
    for (let i = 0; i < WIND_STREAKS; i++) {
      const cycle = frame.motion * 0.9 + i * 0.37;
      const bits = scramble(i * 7919 + Math.floor(cycle));
      const travel = ((cycle % 1) - 0.5) * 14;
      const atX = minX + unitOf(bits) * (maxX - minX) + wayX * travel;
      const atY = minY + unitOf(bits << 16) * (maxY - minY) + wayY * travel;
      pen
        .ink(colour, 0.75 * strength * Math.sin((cycle % 1) * Math.PI), 0.7)
        .line(atX - wayX * 3.5, atY - wayY * 3.5, atX, atY, 0, 0);
    }
  }
  if (pull === 0 && swirl === 0) return;
  floor.bend(x, y, 0, reach * 0.5, pull * reach * 0.22 * strength, swirl * reach * 0.36 * strength, 0.45 * strength);
  if (!frame.costumes.of(slot)) {
    const turn = frame.motion * 0.8 * swirl;
    pen.ink(colour, 0.4 * strength, 0.2, 1, 0).shape(HALO, x, y, field.core[slot] * 2.5);
    pen
      .ink(colour, 0.8 * strength)
      .shape(scene.atlas.mark('shape:effect/well'), x, y, field.core[slot], Math.cos(turn), Math.sin(turn));
  }
  dashedCircle(pen.ink(colour, 0.25, 0.3), x, y, reach, Math.ceil(6 + reach * 2), frame.motion * 0.1 * swirl);
  for (let i = Math.ceil(Math.min(60, reach * reach * 0.12 + 4)); i > 0; i--) {
    const share = (frame.motion * 0.22 + unitOf(scramble(i))) % 1;
    const place = (at: number): [number, number] => {
      const radius = reach * (pull < 0 ? at : pull > 0 ? 1 - at : (i * 0.382) % 1);
      const angle = i * 2.4 + at * swirl * TAU * 0.45;
      return [x + Math.cos(angle) * radius, y + Math.sin(angle) * radius];
    };
    pen
      .ink(colour, 0.85 * strength * Math.sin(share * Math.PI), 0.9)
      .line(...place(share - 0.045), ...place(share), 0, 0);
  }
}

function drawFront(frame: Frame, slot: Slot): void {
  const { arena, scene } = frame;
  const { pen, layers, floor, atlas, view } = scene;
  const { front, heading } = arena;
  const [x, y, reach, travelled] = [frame.x(slot), frame.y(slot), front.reach[slot], front.travelled[slot]];
  const allied = isAllied(arena.actor.faction[slot]);
  const active = isActive(arena, slot);
  const colour = colourOf(frame, slot);
  const alpha = allied ? 0.8 * (1 - travelled / reach) + 0.1 : 0.95;
  pen.on(allied ? layers.shots : layers.telegraphs);
  if (front.shape[slot] === FrontShape.ring) {
    if (!active) dashedCircle(pen.ink(colour, 0.7), x, y, Math.min(reach, 3), 12, frame.motion);
    arc(pen.ink(colour, alpha * 0.2, 0.6), x, y, travelled - 0.3, Math.min(0.6, travelled));
    arc(pen.ink(mixColours(colour, WHITE, 0.4), alpha, 1, 1, 1.3), x, y, travelled);
    floor.bend(x, y, travelled, 1.6, 1.6 * alpha, 0, alpha * (allied ? 0.4 : 1));
    return;
  }
  const [wayX, wayY] = [heading.x[slot], heading.y[slot]];
  const across = (at: number, width: number): void =>
    pen.line(
      x + wayX * at - wayY * reach * 2,
      y + wayY * at + wayX * reach * 2,
      x + wayX * at + wayY * reach * 2,
      y + wayY * at - wayX * reach * 2,
      width,
    );
  pen.ink(colour, 0.18, 0.8);
  across(travelled - 0.6, 1.2);
  pen.ink(mixColours(colour, WHITE, 0.5), alpha, 1, 1, 1.6);
  across(travelled, 0);
  floor.bend(x - wayX * FAR_BEHIND, y - wayY * FAR_BEHIND, FAR_BEHIND + travelled, 2.5, 3, 0, 1.4);
  // Until it comes into view, a row of chevrons shows which way it will push.
  if (travelled > (view.x - x) * wayX + (view.y - y) * wayY - 8) return;
  pen.on(layers.fields).ink(mixColours(colour, WHITE, 0.4), 0.9, 1, 1, 1.6);
  for (let side = -3; side <= 3; side++) {
    pen.shape(
      atlas.mark('shape:mark/chevron'),
      view.x - wayX * 8 - wayY * side * 3,
      view.y - wayY * 8 + wayX * side * 3,
      0.6,
      wayX,
      wayY,
    );
  }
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
