import { isActive, isAllied } from '../../../engine/arena/index.ts';
import type { Slot } from '../../../engine/core/handle.ts';
import { scramble } from '../../../engine/core/hash.ts';
import { TAU } from '../../../engine/core/math.ts';
import { unitOf } from '../../../engine/core/random.ts';
import { HALO } from '../atlas.ts';
import { dashedCircle } from '../figures.ts';
import { FAR_BEHIND } from '../floor.ts';
import { mixColours, WHITE } from '../palette.ts';
import type { Colour } from '../pen.ts';
import type { Frame } from './frame.ts';

const WIND_STREAKS = 60;

/** Streaks and a wave in the floor cross the whole view. */
function drawWind({ arena, scene, motion }: Frame, slot: Slot, colour: Colour, strength: number): void {
  const { pen, floor, view } = scene;
  const [wayX, wayY] = [arena.heading.x[slot], arena.heading.y[slot]];
  const { minX, minY, maxX, maxY } = view.visible;
  const ring = FAR_BEHIND + ((motion * 14) % 70) - 35;
  floor.bend(view.x - wayX * FAR_BEHIND, view.y - wayY * FAR_BEHIND, ring, 5, 1.5 * strength, 0, 0.5 * strength);
  for (let i = 0; i < WIND_STREAKS; i++) {
    const cycle = motion * 0.9 + i * 0.37;
    const bits = scramble(i * 7919 + Math.floor(cycle));
    const travel = ((cycle % 1) - 0.5) * 14;
    const atX = minX + unitOf(bits) * (maxX - minX) + wayX * travel;
    const atY = minY + unitOf(bits << 16) * (maxY - minY) + wayY * travel;
    pen.ink(colour, 0.75 * strength * Math.sin((cycle % 1) * Math.PI), 0.7);
    pen.line(atX - wayX * 3.5, atY - wayY * 3.5, atX, atY, 0, 0);
  }
}

/** Motes that ride it show which way it pushes, and dashes show how far it reaches. */
function drawWell(frame: Frame, slot: Slot, colour: Colour, strength: number): void {
  const { pen, floor, atlas } = frame.scene;
  const { field } = frame.arena;
  const [x, y, reach] = [frame.x(slot), frame.y(slot), field.reach[slot]];
  const [pull, swirl] = [Math.sign(field.pull[slot]), Math.sign(field.swirl[slot])];
  floor.bend(x, y, 0, reach * 0.5, pull * reach * 0.22 * strength, swirl * reach * 0.36 * strength, 0.45 * strength);
  if (!frame.costumes.of(slot)) {
    const turn = frame.motion * 0.8 * swirl;
    pen.ink(colour, 0.4 * strength, 0.2, 1, 0).shape(HALO, x, y, field.core[slot] * 2.5);
    pen.ink(colour, 0.8 * strength);
    pen.shape(atlas.mark('shape:effect/well'), x, y, field.core[slot], Math.cos(turn), Math.sin(turn));
  }
  dashedCircle(pen.ink(colour, 0.25, 0.3), x, y, reach, Math.ceil(6 + reach * 2), frame.motion * 0.1 * swirl);
  for (let i = Math.ceil(Math.min(60, reach * reach * 0.12 + 4)); i > 0; i--) {
    const share = (frame.motion * 0.22 + unitOf(scramble(i))) % 1;
    const place = (at: number): [number, number] => {
      const radius = reach * (pull < 0 ? at : pull > 0 ? 1 - at : (i * 0.382) % 1);
      const angle = i * 2.4 + at * swirl * TAU * 0.45;
      return [x + Math.cos(angle) * radius, y + Math.sin(angle) * radius];
    };
    pen.ink(colour, 0.85 * strength * Math.sin(share * Math.PI), 0.9);
    pen.line(...place(share - 0.045), ...place(share), 0, 0);
  }
}

/** A field that is still only a warning is faint. */
export function drawField(frame: Frame, slot: Slot): void {
  const { arena, scene } = frame;
  const { pen, layers, palette } = scene;
  const { field, actor } = arena;
  const strength = isActive(arena, slot) ? 1 : 0.35;
  const colour = mixColours(isAllied(actor.faction[slot]) ? palette.friendly : palette.field, WHITE, 0.2);
  pen.on(layers.fields);
  if (field.push[slot] !== 0) drawWind(frame, slot, colour, strength);
  if (field.pull[slot] !== 0 || field.swirl[slot] !== 0) drawWell(frame, slot, colour, strength);
}
