import { archetypeOf, Body, Category, facing, STEPS_PER_SECOND } from '../../../engine/arena/index.ts';
import type { Slot } from '../../../engine/core/handle.ts';
import { clamp } from '../../../engine/core/math.ts';
import { DISC, HALO } from '../atlas.ts';
import { fillPolygon, outlinePolygon } from '../figures.ts';
import { mixColours, WHITE } from '../palette.ts';
import type { Colour } from '../pen.ts';
import type { Costume } from './costumes.ts';
import { drawDefences, drawStatuses } from './defences.ts';
import type { Frame } from './frame.ts';

export const FLASH_SECONDS = 0.1;
/** With more of its own shots than this in the air, each of the ship's is dimmer. */
const BRIGHT_SHOTS = 90;
/** With more enemies than this, each of the crowd is dimmer, so that it does not melt into one mass of light. */
const BRIGHT_CROWD = 120;
/** However small a hostile shot is, it is drawn large enough to see. */
const LEAST_HOSTILE_RADIUS = 0.2;

/** Draws every body but the ship, each on its own layer. */
export function drawBodies(frame: Frame): void {
  const { arena, costumes, scene } = frame;
  const { body, beam, front, field, arrival } = arena;
  const shotAlpha = clamp(BRIGHT_SHOTS / arena.categories[Category.projectile].size, 0.4, 1);
  frame.sparseness = Math.min(1, BRIGHT_CROWD / arena.categories[Category.enemy].size);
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
    else if (costume.layer === 'pickups') drawPickup(frame, slot, costume, x, y);
    else if (costume.layer !== 'fields') drawSolid(frame, slot, costume, x, y);
    else if (body.radius[slot] > 0 || !field.members.has(slot)) {
      scene.pen.on(scene.layers.fields).ink(scene.palette[costume.role], 0.6, 0.5);
      wear(frame, slot, costume, x, y, body.radius[slot]);
    }
  }
}

/** A shape spins, or else faces the way that its body does. */
function wear(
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

function drawTail({ scene, arena }: Frame, slot: Slot, x: number, y: number, seconds: number, width: number): void {
  if (!scene.effects.calm)
    scene.pen.line(x - arena.body.vx[slot] * seconds, y - arena.body.vy[slot] * seconds, x, y, width, 0);
}

const ageOf = ({ arena }: Frame, slot: Slot): number =>
  (arena.clock.now - arena.origin.bornAt[slot]) / STEPS_PER_SECOND;

function drawShot(frame: Frame, slot: Slot, costume: Costume, x: number, y: number, alpha: number): void {
  const { pen, layers, palette } = frame.scene;
  const radius = frame.arena.body.radius[slot];
  pen.on(layers.shots).ink(palette[costume.role], alpha * 0.55, 1);
  drawTail(frame, slot, x, y, Math.min(0.05, ageOf(frame, slot)), radius * 0.5);
  pen.ink(mixColours(palette[costume.role], WHITE, 0.45), alpha, alpha);
  wear(frame, slot, costume, x, y, radius);
}

/** A dark rim and a white core set it apart from anything that it passes over. */
function drawHostileShot(frame: Frame, slot: Slot, costume: Costume, x: number, y: number): void {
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

function drawPickup(frame: Frame, slot: Slot, costume: Costume, x: number, y: number): void {
  const { pen, layers, palette } = frame.scene;
  const { body, pickup, actor } = frame.arena;
  const colour = palette[costume.role];
  const radius = body.radius[slot];
  const isShard = pickup.magnetic[slot] === 1 && archetypeOf(frame.arena, slot) === frame.arena.book.shard;
  pen.on(layers.pickups).ink(colour, 0.5, 0.6);
  if (pickup.drawn[slot]) drawTail(frame, slot, x, y, 0.04, 0);
  if (!isShard) pen.ink(colour, 0.4, 0, 1, 0).shape(HALO, x, y, radius * (4 + 0.5 * Math.sin(frame.motion * 4)));
  pen.ink(colour, isShard ? 0.75 : 1, isShard ? 0.55 : 1, 1, isShard ? 0.7 : 1.2);
  // A shard that holds the worth of many is larger.
  wear(frame, slot, costume, x, y, isShard ? radius * clamp(actor.power[slot] ** 0.18, 1, 2.2) : radius);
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
  if (costume.layer === 'enemies') pen.ink(scene.floor.ground, 1, 0, 3, 0).shape(HALO, x, y, radius * 1.9);
  if (costume.layer === 'crowd')
    pen.ink(colour, 0.75 + 0.25 * frame.sparseness, 0.3 + 0.6 * frame.sparseness, 0.45 + flash * 3, 0.9);
  else pen.ink(colour, 1, 1, 1 + flash * (isLarge ? 0.5 : 3), isLarge ? 1.6 : 1.15);
  wear(frame, slot, costume, x, y, radius);
  drawDefences(frame, slot, x, y, radius * costume.scale);
  drawStatuses(frame, slot, x, y, radius * costume.scale);
}

/** The enemy to come, faint, inside brackets that close on it. */
function drawArrival(frame: Frame, slot: Slot, x: number, y: number): void {
  const { arena, scene } = frame;
  const { pen, layers, palette, atlas } = scene;
  const costume = frame.costumes.ofFoe(arena.arrival.definition[slot]);
  if (!costume) return;
  const born = arena.origin.bornAt[slot];
  const progress = Math.min(1, (arena.clock.now - born) / Math.max(1, arena.arrival.dueAt[slot] - born));
  const radius = arena.body.radius[slot];
  const angle = (1 - progress) ** 2 * 1.5;
  pen.on(layers.fields).ink(palette[costume.role], 0.2 + 0.4 * progress, 0.4, 0, 0.8);
  pen.shape(
    atlas.mark('shape:mark/brackets'),
    x,
    y,
    radius * (1.25 + 1.2 * (1 - progress) ** 2),
    Math.cos(angle),
    Math.sin(angle),
  );
  pen.shape(costume.mark, x, y, radius * costume.scale * progress);
}
