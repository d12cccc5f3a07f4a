import { archetypeOf, STEPS_PER_SECOND } from '../../../engine/arena/index.ts';
import type { Slot } from '../../../engine/core/handle.ts';
import { clamp } from '../../../engine/core/math.ts';
import { DISC, HALO } from '../atlas.ts';
import type { Costume } from './costumes.ts';
import type { Frame } from './frame.ts';
import { ageOf, drawTail, wear } from './wear.ts';

/** A zone swells and fades over this long. */
const ZONE_FADE_SECONDS = 0.25;
/** A wider zone than this is a pool of light with a rim. A smaller one is a thing, such as a mine. */
const POOL_RADIUS = 0.8;

export function drawZone(frame: Frame, slot: Slot, costume: Costume, x: number, y: number): void {
  const { pen, layers, palette } = frame.scene;
  const { body, lifetime, clock } = frame.arena;
  const colour = palette[costume.role];
  const left = lifetime.members.has(slot) ? (lifetime.endsAt[slot] - clock.now) / STEPS_PER_SECOND : Infinity;
  const strength = clamp(left / ZONE_FADE_SECONDS, 0.2, 1);
  const radius = body.radius[slot] * (1 - 0.6 * Math.max(0, 1 - ageOf(frame, slot) / ZONE_FADE_SECONDS) ** 2);
  const isPool = body.radius[slot] > POOL_RADIUS;
  pen.on(layers.fields);
  if (isPool) {
    pen.ink(colour, 0.2 * strength, 0, 1, 0).shape(HALO, x, y, radius * 1.3);
    pen.ink(colour, 0.25 * strength, 0.5, 0, 0.7).shape(DISC, x, y, radius);
  }
  pen.ink(colour, (isPool ? 0.45 : 0.85) * strength, isPool ? 0.35 : 0.8, isPool ? 0.3 : 1, 0.8);
  wear(frame, slot, costume, x, y, isPool ? radius * 0.9 : radius);
}

export function drawPickup(frame: Frame, slot: Slot, costume: Costume, x: number, y: number, shardAlpha: number): void {
  const { pen, layers, palette } = frame.scene;
  const { body, pickup, actor, book } = frame.arena;
  const colour = palette[costume.role];
  const radius = body.radius[slot];
  pen.on(layers.pickups).ink(colour, 0.5, 0.6);
  if (pickup.drawn[slot]) drawTail(frame, slot, x, y, 0.05, 0);
  if (archetypeOf(frame.arena, slot) === book.shard) {
    pen.ink(colour, shardAlpha, shardAlpha, 0.8, 0.7);
    // A shard that holds the worth of many is larger.
    wear(frame, slot, costume, x, y, radius * clamp(actor.power[slot] ** 0.18, 1, 2.2) * (0.6 + 0.4 * shardAlpha));
    return;
  }
  const beat = (frame.motion * 0.8) % 1;
  pen.ink(colour, 0.45, 0.3, 1, 0).shape(HALO, x, y, radius * 4);
  pen.ink(colour, 0.7 * (1 - beat), 0.6, 0, 0.8).shape(DISC, x, y, radius * (1.5 + 1.6 * beat));
  pen.ink(colour, 1, 1, 1, 1.2);
  wear(frame, slot, costume, x, y, radius);
}

/** The enemy to come, faint, inside brackets that close on it. */
export function drawArrival(frame: Frame, slot: Slot, x: number, y: number): void {
  const { arena, scene } = frame;
  const { pen, layers, palette, atlas } = scene;
  const costume = frame.costumes.ofFoe(arena.arrival.definition[slot]);
  if (!costume) return;
  const born = arena.origin.bornAt[slot];
  const progress = Math.min(1, (arena.clock.now - born) / Math.max(1, arena.arrival.dueAt[slot] - born));
  const radius = arena.body.radius[slot];
  const angle = (1 - progress) ** 2 * 1.5;
  pen.on(layers.fields).ink(palette[costume.role], 0.35 + 0.45 * progress, 0.7, 0, 0.8);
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
