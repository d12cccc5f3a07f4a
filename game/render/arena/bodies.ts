import { archetypeOf, Body, Category } from '../../../engine/arena/index.ts';
import type { Slot } from '../../../engine/core/handle.ts';
import { clamp } from '../../../engine/core/math.ts';
import { HALO } from '../atlas.ts';
import { fillPolygon, outlinePolygon } from '../figures.ts';
import { mixColours, WHITE } from '../palette.ts';
import type { Colour } from '../pen.ts';
import type { Costume } from './costumes.ts';
import { drawDefences, drawStatuses } from './defences.ts';
import type { Frame } from './frame.ts';
import { drawArrival, drawPickup, drawZone } from './ground.ts';
import { drawHostileShot, drawShot } from './shots.ts';
import { drawTail, wear } from './wear.ts';

const FLASH_SECONDS = 0.1;
/** With more of its own shots than this in the air, each of the ship's is dimmer. */
const BRIGHT_SHOTS = 90;
/** With more enemies than this, each of the crowd is dimmer, so that it does not melt into one mass of light. */
const BRIGHT_CROWD = 120;
const BRIGHT_SHARDS = 80;
const COOL_DISTANCE = 16;

/** Draws every body but the ship, each on its own layer. */
export function drawBodies(frame: Frame): void {
  const { arena, costumes, scene } = frame;
  const { body, beam, front, field, arrival } = arena;
  const shotAlpha = clamp(BRIGHT_SHOTS / arena.categories[Category.projectile].size, 0.4, 1);
  frame.sparseness = Math.min(1, BRIGHT_CROWD / arena.categories[Category.enemy].size);
  frame.backing = clamp((arena.categories[Category.enemy].size - 40) / 300, 0, 1);
  const shardAlpha = clamp(BRIGHT_SHARDS / arena.categories[Category.drop].size, 0.55, 1);
  const { slots, count } = arena.store.having(Body);
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    const x = frame.x(slot);
    const y = frame.y(slot);
    if (!scene.view.sees(x, y, body.radius[slot] * 2 + 1)) continue;
    const costume = costumes.of(slot);
    if (arrival.members.has(slot)) drawArrival(frame, slot, x, y);
    else if (!costume || costume.layer === 'ship' || beam.members.has(slot) || front.members.has(slot)) continue;
    else if (costume.layer === 'shots') drawShot(frame, slot, costume, x, y, shotAlpha);
    else if (costume.layer === 'hostileShots') drawHostileShot(frame, slot, costume, x, y);
    else if (costume.layer === 'pickups') drawPickup(frame, slot, costume, x, y, shardAlpha);
    else if (costume.layer !== 'fields') drawSolid(frame, slot, costume, x, y);
    else if (body.radius[slot] > 0 || !field.members.has(slot)) drawZone(frame, slot, costume, x, y);
  }
}

/** A thick crowd cools with its distance from the middle of the view, so that the edge that threatens is the bright one. */
function inkForCrowd(frame: Frame, slot: Slot, x: number, y: number, colour: Colour, flash: number): void {
  const { pen, palette, view } = frame.scene;
  const own = (frame.arena.origin.lineage[slot] & 0xff) / 255;
  const far = Math.sqrt((x - view.x) ** 2 + (y - view.y) ** 2) / COOL_DISTANCE;
  const cool = clamp(far + 0.5 * own - 0.45, 0, 1) * (1 - frame.sparseness);
  const glow = (0.5 + 0.5 * frame.sparseness) * (1 - 0.75 * cool);
  pen.ink(
    mixColours(colour, palette.field, 0.4 * cool),
    1 - 0.25 * cool,
    glow,
    0.6 * (1 - cool) + flash * 3,
    1.15 - 0.3 * cool,
  );
}

function drawSolid(frame: Frame, slot: Slot, costume: Costume, x: number, y: number): void {
  const { arena, scene } = frame;
  const { pen, layers, palette, effects } = scene;
  const radius = arena.body.radius[slot];
  const flash = effects.calm ? 0 : Math.max(0, 1 - (frame.time - frame.flashedAt[slot]) / FLASH_SECONDS);
  const colour: Colour =
    flash > 0 ? mixColours(palette[costume.role], WHITE, Math.min(1, flash) * 0.85) : palette[costume.role];
  const isLarge = radius > 1.2 || arena.elite.members.has(slot);
  pen.on(layers[costume.layer]);
  if (arena.hull.members.has(slot)) {
    const { hull } = archetypeOf(arena, slot);
    fillPolygon(pen.ink(colour, 0.25, 0.3), hull, x, y, arena.heading.x[slot], arena.heading.y[slot]);
    outlinePolygon(pen.ink(colour, 1, 1, 1, 1.3), hull, x, y, arena.heading.x[slot], arena.heading.y[slot]);
    return;
  }
  if (arena.charge.members.has(slot)) {
    pen.ink(colour, 0.5);
    drawTail(frame, slot, x, y, 0.12, radius * 0.7);
  }
  if (costume.layer === 'enemies')
    pen.ink(scene.floor.ground, 0.9, 0, 3, 0).shape(HALO, x, y, radius * (1.45 + 0.45 * frame.backing));
  if (costume.layer === 'crowd') inkForCrowd(frame, slot, x, y, colour, flash);
  else pen.ink(colour, 1, 1, 1 + flash * (isLarge ? 0.5 : 3), isLarge ? 1.6 : 1.15);
  wear(frame, slot, costume, x, y, radius);
  drawDefences(frame, slot, x, y, radius * costume.scale);
  drawStatuses(frame, slot, x, y, radius * costume.scale);
}
